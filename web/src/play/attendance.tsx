import type { Entry, Id } from "../api/types";
import { link } from "../state/route";
import { nameOf } from "../ui/words";

interface AttendanceProps {
  members: Entry[];
  absent: Id[];
  onChange(absent: Id[]): void;
}

/** The dead and the absent can sit out what a party does. */
export function Attendance({ members, absent, onChange }: AttendanceProps) {
  const present = members.filter(({ id }) => !absent.includes(id));
  return (
    <fieldset class="attendance">
      <legend class="kicker">Who takes part</legend>
      {members.map((member) => {
        const { id } = member;
        const toggle = () =>
          onChange(absent.includes(id) ? absent.filter((it) => it !== id) : [...absent, id]);
        return (
          <p key={id}>
            <input
              type="checkbox"
              aria-label={`${nameOf(member)} takes part`}
              checked={!absent.includes(id)}
              disabled={present.length === 1 && present[0] === member}
              onChange={toggle}
            />
            <a href={link(`record/${id}`)}>{nameOf(member)}</a>
          </p>
        );
      })}
      {present.length < members.length && (
        <p class="hint">The purse and the calendar take part only when everyone does.</p>
      )}
    </fieldset>
  );
}
