import { apiUrl, change } from "../api/client";
import type { Id, Parts, StoredRecord } from "../api/types";
import { ExportMenu } from "../export/menu";
import { Members } from "../play/party";
import { RecordActions } from "../play/record-actions";
import { Timeline } from "../play/story";
import { notify } from "../state/notices";
import { useReply } from "../state/reply";
import { go, link } from "../state/route";
import { gameOf, isGm, isShared } from "../state/session";
import { useCommand } from "../state/task";
import { HandOver } from "../table/owner";
import { Button } from "../ui/controls";
import { Bench, Missing, Page, Problem, Tabs } from "../ui/page";
import { nameOf } from "../ui/words";
import { deleteRecord } from "./delete";
import { Details } from "./details";
import { Extras } from "./extras";
import { LiveSheet } from "./live-sheet";
import { Moved } from "./moved";
import { NotesAndPortrait } from "./notes";
import { BrokenRules, Overrides } from "./overrides";
import type { PartProps } from "./part";
import { Relatives } from "./relatives";

function Tools({ record, save }: PartProps) {
  const run = useCommand();
  const { id, retired, members } = record;
  const duplicate = async () => {
    const copy = await change<StoredRecord>(`records/${id}/duplicate`);
    go(link(`record/${copy.id}`));
    notify({ done: "This is the copy." });
  };
  return (
    <>
      <Button look="primary" onClick={() => print()}>
        Print
      </Button>
      {members && (
        <a class="button" href={link(`print?ids=${members.map((member) => member.id)}`)}>
          Print their sheets
        </a>
      )}
      {isShared() && isCharacter(record) && <HandOver character={record} />}
      <a class="button" href={apiUrl(`records/${id}/file`)} download>
        Download
      </a>
      <ExportMenu of={isParty(record) ? "party" : "record"} record={id} />
      <Button onClick={() => run(duplicate)}>Duplicate</Button>
      <Button onClick={() => run(() => save({ retired: !retired }))}>
        {retired ? "Bring back" : "Retire"}
      </Button>
      <Button look="quiet" onClick={() => run(() => deleteRecord(record))}>
        Delete
      </Button>
    </>
  );
}

function Reading(props: PartProps) {
  const { record } = props;
  return (
    <Bench panel={<RecordActions record={record} />}>
      <div class="reading stack">
        <p class="hint">Tap a number to see where it comes from, or to roll it.</p>
        <BrokenRules record={record} />
        <LiveSheet {...props} />
      </div>
    </Bench>
  );
}

const beside = (Panel: typeof Extras) => (props: PartProps) => (
  <Bench panel={<Panel {...props} />}>
    <LiveSheet {...props} />
  </Bench>
);

const isCharacter = (record: StoredRecord) => record.kind === "character";
const isParty = (record: StoredRecord) => record.kind === "party";

const TABS = [
  { id: "", text: "Sheet", View: Reading },
  { id: "story", text: "Story", View: Timeline },
  { id: "members", text: "Name and members", View: beside(Members), applies: isParty },
  { id: "edit", text: "Edit", View: Details, applies: (record: StoredRecord) => record.editable },
  { id: "notes", text: "Notes and portrait", View: beside(NotesAndPortrait) },
  { id: "items", text: "One-off items", View: beside(Extras), applies: isCharacter },
  { id: "family", text: "Relatives", View: beside(Relatives), applies: isCharacter },
  { id: "gm", text: "Adjust and waive", View: beside(Overrides), applies: isGm },
];

export function RecordPage({ id, tab = "" }: { id: Id; tab?: string }) {
  const { data: record, error, set } = useReply<StoredRecord>(`records/${id}`);
  if (!record)
    return error ? <Moved error={error} api={`drafts/${id}`} to={`draft/${id}`} /> : null;

  const save = async (parts: Parts) =>
    set(await change(`records/${id}`, { revision: record.revision, ...parts }));
  const tabs = TABS.filter(({ applies }) => !applies || applies(record));
  const View = tabs.find((each) => each.id === tab)?.View;
  if (!View) return <Missing />;
  const links = tabs.map((each) => ({
    text: each.text,
    path: `record/${id}/${each.id}`,
    current: each.id === tab,
  }));
  const about = [
    gameOf(record.game)?.name,
    isGm() && record.owner && `played by ${record.owner}`,
    record.retired && "retired",
  ];
  return (
    <Page
      kicker={about.filter(Boolean).join(" · ")}
      title={nameOf(record)}
      actions={
        isGm() ? (
          <Tools record={record} save={save} />
        ) : (
          <Button onClick={() => print()}>Print</Button>
        )
      }
    >
      <Tabs label="This record" tabs={links} />
      <Problem text={error?.message} />
      <View record={record} save={save} />
    </Page>
  );
}
