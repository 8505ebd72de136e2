import { useState } from "preact/hooks";
import { type Condition, type Fighter, type Intervention, STANDINGS } from "../api/fights";
import { link } from "../state/route";
import { useTask } from "../state/task";
import { Button, Checkbox, Fold, Form, Input, Select } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/page";
import { capitalized, counted, signed } from "../ui/words";
import type { Tracker } from "./tracker";

type Enter = (intervention: Intervention) => void;

export function conditionText({ name, rounds, attack, defence, held }: Condition): string {
  const effects = [
    attack !== 0 && `attack ${signed(attack)}`,
    defence !== 0 && `defence ${signed(defence)}`,
    held && "loses turns",
    rounds && counted(rounds, "round"),
  ].filter(Boolean);
  return effects.length > 0 ? `${name} (${effects.join(", ")})` : name;
}

function HurtForm({ enter }: { enter: Enter }) {
  const [amount, setAmount] = useState("");
  const heal = ({ currentTarget }: { currentTarget: HTMLButtonElement }) =>
    currentTarget.form?.reportValidity() && enter({ damage: -Number(amount) });
  return (
    <Form class="row joined" onSubmit={() => enter({ damage: Number(amount) })}>
      <Input
        label="Hit points"
        type="number"
        required
        autofocus
        min={1}
        value={amount}
        onChange={setAmount}
      />
      <button type="submit" class="primary">
        Damage
      </button>
      <button type="button" onClick={heal}>
        Heal
      </button>
    </Form>
  );
}

function ConditionForm({ fighter, enter }: { fighter: number; enter: Enter }) {
  const [typed, setTyped] = useState({ name: "", rounds: "", attack: "", defence: "" });
  const [held, setHeld] = useState(false);
  const bound = (key: keyof typeof typed) => ({
    value: typed[key],
    onChange: (value: string) => setTyped({ ...typed, [key]: value }),
  });
  const submit = () => {
    const [attack, defence] = [Number(typed.attack), Number(typed.defence)];
    const rounds = Number(typed.rounds) || undefined;
    enter({ condition: { fighter, name: typed.name, rounds, attack, defence, held } });
  };
  return (
    <Form onSubmit={submit}>
      <Input label="Condition" required placeholder="Blessed, blinded…" {...bound("name")} />
      <div class="thirds">
        <Input label="Rounds" type="number" min={1} placeholder="No end" {...bound("rounds")} />
        <Input label="Attack bonus" type="number" placeholder="0" {...bound("attack")} />
        <Input label="Defence bonus" type="number" placeholder="0" {...bound("defence")} />
      </div>
      <div class="row spread">
        <Checkbox checked={held} onChange={setHeld}>
          Loses its turns
        </Checkbox>
        <button type="submit">Put it on</button>
      </div>
    </Form>
  );
}

function StandingForm({ fighter, enter }: { fighter: Fighter; enter: Enter }) {
  const [standing, setStanding] = useState<string>(fighter.standing);
  return (
    <Form class="row standing" onSubmit={() => enter({ standing })}>
      <Select
        label="Is now"
        options={STANDINGS.map((each) => [each, capitalized(each)] as const)}
        value={standing}
        onChange={setStanding}
      />
      <button type="submit" disabled={standing === fighter.standing}>
        Set
      </button>
      <Button look="quiet" onClick={() => enter({ remove: true })}>
        Remove
      </Button>
    </Form>
  );
}

/** What the GM can do to one fighter. */
export function FighterDialog(props: Tracker & { at: number; onClose(): void }) {
  const { fight, rule, at, onClose } = props;
  const task = useTask();
  const fighter = fight.fighters[at];
  if (!fighter) return null;
  const enter: Enter = (intervention) =>
    task.run(async () => {
      await rule({ fighter: at, ...intervention });
      onClose();
    });
  return (
    <Dialog title={fighter.name} onClose={onClose}>
      <p class="hint">
        {fighter.summary} {fighter.record && <a href={link(`record/${fighter.record}`)}>Sheet</a>}
      </p>
      <HurtForm enter={enter} />
      <Problem text={task.problem} />
      <ul class="plain steps">
        {fight.conditions?.map(
          (condition, lift) =>
            condition.fighter === at && (
              <li key={lift}>
                <b>{conditionText(condition)}</b>
                <Button
                  look="quiet"
                  label={`Lift ${condition.name}`}
                  onClick={() => enter({ lift })}
                >
                  Lift
                </Button>
              </li>
            ),
        )}
      </ul>
      <hr />
      <ConditionForm fighter={at} enter={enter} />
      <hr />
      <StandingForm fighter={fighter} enter={enter} />
      {fighter.unused && (
        <Fold summary="Abilities that kiai leaves to the GM">
          <p class="hint">{fighter.unused.join(", ")}.</p>
        </Fold>
      )}
    </Dialog>
  );
}
