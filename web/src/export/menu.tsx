import { useState } from "preact/hooks";
import { apiUrl, ask, withQuery } from "../api/client";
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

function download(path: string) {
  const anchor = document.createElement("a");
  anchor.href = apiUrl(path);
  anchor.download = "";
  anchor.click();
}

function Choices({ of, record, table }: MenuProps) {
  const [report, setReport] = useState<Report>();
  const task = useTask();
  // The report comes first, as a download that is refused could not say why.
  const choose = async ({ format, version }: Offer) => {
    const query = { record, table, format, version };
    setReport(undefined);
    setReport(await ask<Report>(withQuery("exports/report", query)));
    download(withQuery("exports/file", query));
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
