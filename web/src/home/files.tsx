import { apiUrl, change } from "../api/client";
import type { Message } from "../api/types";
import { ExportMenu } from "../export/menu";
import { notify } from "../state/notices";
import { reloadPage } from "../state/session";
import { useTask } from "../state/task";
import { FilePicker } from "../ui/controls";
import { Problem } from "../ui/page";

export function Files() {
  const task = useTask();
  const take = async (file: File) => {
    const { message } = await change<Message>("import", { text: await file.text() });
    reloadPage();
    notify({ done: message });
  };
  return (
    <section class="stack">
      <h2>Backup, import and export</h2>
      <p class="hint">
        The campaign file is a complete backup. An export holds the same as text, and can be
        imported into another campaign, as can a character’s own file.
      </p>
      <div class="row">
        <a class="button" href={apiUrl("campaign/file")} download>
          Download the campaign file
        </a>
        <a class="button" href={apiUrl("export")} download>
          Export
        </a>
        <ExportMenu of="campaign" />
        <FilePicker onPick={(file) => task.run(() => take(file))}>Import a file</FilePicker>
      </div>
      <Problem text={task.problem} />
    </section>
  );
}
