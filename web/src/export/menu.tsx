import { useState } from "preact/hooks";
import { requestBytes, withQuery } from "../api/client";
import type { Id } from "../api/types";
import { useTask } from "../state/task";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/page";
import { OFFERS, type Offer } from "./offers";

interface Report {
  name: string;
  remarks?: string[];
}

interface MenuProps {
  of: keyof typeof OFFERS;
  record?: Id;
  table?: string;
}

const NEWLINE = 10;
/** Long enough for the browser to have taken the file. */
const KEPT_MS = 60_000;

/** The reply is a line of JSON, and then the file. */
async function download(path: string): Promise<Report> {
  const bytes = await requestBytes(path);
  const end = bytes.indexOf(NEWLINE);
  const report: Report = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const file = new Blob([bytes.subarray(end + 1)], { type: "application/octet-stream" });
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = report.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEPT_MS);
  return report;
}

function Choices({ of, record, table }: MenuProps) {
  const [report, setReport] = useState<Report>();
  const task = useTask();
  const choose = async ({ format, version }: Offer) => {
    const query = { record, table, format, version, file: 1 };
    setReport(undefined);
    setReport(await download(withQuery("exports/report", query)));
  };
  return (
    <>
      <ul class="plain exports">
        {OFFERS[of].map((offer) => (
          <li key={offer.label}>
            <Button onClick={() => task.run(() => choose(offer))}>{offer.label}</Button>
            <span class="hint">{offer.about}</span>
          </li>
        ))}
      </ul>
      <div role="status" class="exported">
        {report && <b>Downloading {report.name}</b>}
        {report?.remarks?.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
      </div>
      <Problem text={task.problem} />
    </>
  );
}

/** For the GM alone. */
export function ExportMenu(props: MenuProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Export to…</Button>
      {open && (
        <Dialog title="Export to another program" onClose={() => setOpen(false)}>
          <Choices {...props} />
        </Dialog>
      )}
    </>
  );
}
