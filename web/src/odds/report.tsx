import type { ComponentChildren } from "preact";
import type { Report } from "../api/odds";
import type { Reply } from "../state/reply";
import { Select } from "../ui/controls";
import { Markup } from "../ui/markup";
import { Bench, Problem } from "../ui/page";

interface ChartSelectProps extends Pick<Report, "keys"> {
  value?: string;
  onChange(key: string): void;
}

export function ChartSelect({ keys = [], value = "", onChange }: ChartSelectProps) {
  const options = keys.map(({ key, label = key }) => [key, label] as const);
  return (
    <Select
      label="Chart"
      options={[["", "The first value"], ...options]}
      value={value}
      onChange={onChange}
    />
  );
}

interface ReportedProps {
  reply: Reply<Report | undefined>;
  /** What to say while nothing is asked. */
  empty?: string;
  children: ComponentChildren;
}

/** A question beside its chart and tables. The last answer stays, dimmed, until there is another. */
export function Reported({ reply, empty, children }: ReportedProps) {
  const { data, error, fresh } = reply;
  return (
    <Bench panel={children}>
      <div class="stack">
        <Problem text={error?.message} />
        {data && (
          <div class={error ? "report outdated" : "report"} aria-busy={!fresh && !error}>
            {data.svg && (
              <Markup html={`<figure class="chart">${data.svg}${data.narrow_svg}</figure>`} />
            )}
            <Markup html={data.html} />
          </div>
        )}
        {!data && !error && <p class="empty">{fresh ? empty : "Working it out…"}</p>}
      </div>
    </Bench>
  );
}
