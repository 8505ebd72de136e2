import { useState } from "preact/hooks";
import { change, ruleOf, withQuery } from "../api/client";
import type { Chapter, Pair, StoredRecord, Story, Waiver } from "../api/types";
import { BrokenRules } from "../record/overrides";
import type { PartProps } from "../record/part";
import { useReply } from "../state/reply";
import { go, link, route } from "../state/route";
import { isGm, reloadPage } from "../state/session";
import { explainFailure, useCommand, useTask } from "../state/task";
import { Button, Fold } from "../ui/controls";
import { Findings, Problem } from "../ui/page";
import { moment, nameOf } from "../ui/words";
import { History } from "./history";
import { Lines, undoFor } from "./outcome";
import { type Refusal, Refused } from "./refusal";

const PAGE = 50;

interface Amendment {
  reverse?: boolean;
  pins?: Pair[];
  waivers?: Waiver[];
}

interface ChapterProps {
  record: StoredRecord;
  chapter: Chapter;
}

function useAmending({ record, chapter }: ChapterProps) {
  const [messages, setMessages] = useState<string[]>();
  const [refused, setRefused] = useState<Refusal & { amendment: Amendment }>();
  const run = useCommand();
  const amend = async (amendment: Amendment) => {
    let taken = false;
    await run(async () => {
      setMessages(undefined);
      try {
        const request = { record: record.id, change: chapter.change, ...amendment };
        setMessages((await change<{ messages: string[] }>("amend", request)).messages);
        setRefused(undefined);
        reloadPage();
        taken = true;
      } catch (error) {
        const rule = ruleOf(error);
        setRefused({ message: explainFailure(error), rule, waivable: Boolean(rule), amendment });
      }
    });
    return taken;
  };
  const waive = (waiver: Waiver) =>
    amend({ ...refused?.amendment, waivers: [...(refused?.amendment.waivers ?? []), waiver] });
  return { messages, refused, amend, waive };
}

function Passage(props: ChapterProps) {
  const { record, chapter } = props;
  const { name, at, date, lines, history, misfit, reversed, reversible } = chapter;
  const { messages, refused, amend, waive } = useAmending(props);
  const way = reversed ? "Restore" : "Reverse";
  return (
    <li class={reversed ? "reversed" : undefined}>
      <p class="when">
        {date && <span>{date}</span>} {at && <time dateTime={at}>{moment(at)}</time>}
      </p>
      <div class="passage">
        <div class="row spread">
          <h2>
            <span>{name}</span> {reversed && <em>reversed</em>}
          </h2>
          {reversible && isGm() && (
            <Button
              look="quiet"
              label={`${way}: ${name}`}
              onClick={() => amend({ reverse: !reversed })}
            >
              {way}
            </Button>
          )}
        </div>
        <Lines lines={lines} />
        {misfit && <p class="problem">No longer fits: {misfit}</p>}
        {history && (
          <Fold summary={`Rolls and answers (${history.length})`}>
            <History record={record.id} chapter={chapter} amend={(pin) => amend({ pins: [pin] })} />
          </Fold>
        )}
        {refused && <Refused game={record.game} refusal={refused} waive={waive} />}
        <Findings findings={messages} />
      </div>
    </li>
  );
}

/** What has happened to a record, newest first, and the place to put a mistake right. */
export function Timeline({ record }: PartProps) {
  const offset = Number(route.value.query.get("offset") ?? 0);
  const { data, error } = useReply<Story>(
    withQuery(`records/${record.id}/story`, { offset, limit: PAGE }),
  );
  const task = useTask();
  const total = data?.total ?? 0;
  const turnTo = (offset: number) => {
    go(link(withQuery(`record/${record.id}/story`, { offset })));
    scrollTo(0, 0);
  };
  return (
    <div class="stack story">
      <div class="row spread">
        <p class="hint">
          {isGm()
            ? "Reverse a mistake, or change one of its answers. What came after it is kept."
            : "You can undo your own last change. The GM can put an earlier one right."}
        </p>
        {total > 1 && (
          <Button onClick={() => task.run(() => undoFor(record.id))}>
            Undo the last change of {nameOf(record)}
          </Button>
        )}
      </div>
      <Problem text={task.problem ?? error?.message} />
      <BrokenRules record={record} />
      <ol class="plain timeline">
        {data?.chapters?.map((chapter, index) => (
          <Passage key={chapter.change || `carried ${index}`} record={record} chapter={chapter} />
        ))}
      </ol>
      {(total > PAGE || offset > 0) && (
        <div class="row spread">
          <Button disabled={offset === 0} onClick={() => turnTo(Math.max(offset - PAGE, 0))}>
            Later
          </Button>
          <Button disabled={offset + PAGE >= total} onClick={() => turnTo(offset + PAGE)}>
            Earlier
          </Button>
        </div>
      )}
    </div>
  );
}
