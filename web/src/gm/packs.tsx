import type { Pack } from "../api/types";
import { useCommand } from "../state/task";
import { Button, Checkbox, FilePicker, Fold, TextArea } from "../ui/controls";
import { emptyPack } from "./pack-text";

/** The pack that gathers the changes made on this page. */
const OWN = "house";

function withPack(packs: Pack[], pack: Pack): Pack[] {
  const at = packs.findIndex(({ name }) => name === pack.name);
  return at < 0 ? [...packs, pack] : packs.with(at, pack);
}

/** `offered` may have the group's pack, if it has just been unticked. */
export function withOwnRule(packs: Pack[], offered: Pack[], game: string, toml: string): Pack[] {
  const own = [...packs, ...offered].find(({ name }) => name === OWN);
  return withPack(packs, { ...own, name: OWN, text: (own?.text ?? emptyPack(OWN, game)) + toml });
}

interface PacksProps {
  offered: Pack[];
  packs: Pack[];
  onChange(packs: Pack[]): void;
  onChangeTable(): void;
}

export function Packs({ offered, packs, onChange, onChangeTable }: PacksProps) {
  const run = useCommand();
  const put = (pack: Pack) => onChange(withPack(packs, pack));
  const add = async (file: File) =>
    put({ name: file.name.replace(/\.toml$/, ""), text: await file.text() });
  const listed = new Map([...offered, ...packs].map((pack) => [pack.name, pack]));
  return (
    <>
      <h2>Packs</h2>
      <p class="hint">A pack is a set of house rules that changes the tables or adds to them.</p>
      {[...listed.values()].map((pack) => {
        const others = packs.filter(({ name }) => name !== pack.name);
        const inForce = others.length < packs.length;
        return (
          <div key={pack.name} class="pack">
            <Checkbox checked={inForce} onChange={(on) => (on ? put(pack) : onChange(others))}>
              <b>{pack.name}</b> <small>{pack.about}</small>
            </Checkbox>
            {inForce && pack.text !== undefined && (
              <Fold summary="Read or edit it" open={pack.name === OWN}>
                <TextArea
                  label={`The text of ${pack.name}, in TOML`}
                  rows={10}
                  spellcheck={false}
                  value={pack.text}
                  onChange={(text) => put({ ...pack, text })}
                />
              </Fold>
            )}
          </div>
        );
      })}
      <div class="row">
        <Button onClick={onChangeTable}>Change a table</Button>
        <FilePicker accept=".toml" onPick={(file) => run(() => add(file))}>
          Add a pack from a file
        </FilePicker>
      </div>
    </>
  );
}
