import { useTask } from "../state/task";
import { useEdit } from "../state/typed";
import { Button, FilePicker, TextArea } from "../ui/controls";
import { EditForm } from "../ui/edit-form";
import { Problem } from "../ui/page";
import type { PartProps } from "./part";

/** Enough pixels along a portrait's longer side to print it sharply. */
const PORTRAIT_SIDE = 480;

async function scaledDown(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that can be read. Try a PNG, JPEG or WebP.`);
  });
  const scale = Math.min(1, PORTRAIT_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white"; // JPEG would make the transparent parts black
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.88);
}

export function NotesAndPortrait({ record, save }: PartProps) {
  const edit = useEdit(`records/${record.id}/notes`, record.notes ?? "");
  const task = useTask();
  const pick = (file: File) => task.run(async () => save({ portrait: await scaledDown(file) }));
  return (
    <>
      <EditForm edit={edit} save={(notes) => save({ notes })} theirs={record.notes}>
        <TextArea label="Notes" rows={10} value={edit.value} onChange={edit.set} />
      </EditForm>
      <h2>Portrait</h2>
      <div class="row">
        <FilePicker accept="image/*" onPick={pick}>
          Choose a picture
        </FilePicker>
        {record.portrait && (
          <Button look="quiet" onClick={() => task.run(() => save({ portrait: "" }))}>
            Remove the portrait
          </Button>
        )}
      </div>
      <Problem text={task.problem} />
    </>
  );
}
