import { useState } from "preact/hooks";
import { change, toPairs, type Values } from "../api/client";
import type { Calendar } from "../api/types";
import { useReply } from "../state/reply";
import { link, redirect } from "../state/route";
import { useTask } from "../state/task";
import { Button, Fold, Form, Input, Select } from "../ui/controls";
import { gameOptions } from "../ui/game";
import { Bench, Problem } from "../ui/page";

/** The calendar of twelve plain months, which is no game's. */
const PLAIN = "plain";
const WEEK = "7";

interface CalendarProps {
  calendar: Calendar;
  set(pins: Values, game?: string): void;
}

function DateForm({ calendar, set }: CalendarProps) {
  const { year, month, day } = calendar.today;
  const [date, setDate] = useState({ year: `${year}`, month: `${month}`, day: `${day}` });
  const number = (label: string, key: "day" | "year") => (
    <Input
      label={label}
      type="number"
      required
      min={1}
      value={date[key]}
      onChange={(value) => setDate({ ...date, [key]: value })}
    />
  );
  return (
    <Form onSubmit={() => set(date)}>
      <div class="date">
        {number("Day", "day")}
        <Select
          label="Month"
          options={calendar.months.map(({ name }, index) => [`${index + 1}`, name])}
          value={date.month}
          onChange={(month) => setDate({ ...date, month })}
        />
        {number("Year", "year")}
      </div>
      <div class="row">
        <button type="submit">Set the date</button>
      </div>
      <Select
        label="Whose months"
        options={[[PLAIN, "Plain months"], ...gameOptions()]}
        value={calendar.game ?? PLAIN}
        onChange={(game) => set({}, game)}
      />
    </Form>
  );
}

function Passing({ set }: Pick<CalendarProps, "set">) {
  const [days, setDays] = useState(WEEK);
  return (
    <Form class="row joined" onSubmit={() => set({ days })}>
      <Button look="primary" onClick={() => set({ days: "1" })}>
        Next day
      </Button>
      <Input label="Days" type="number" required value={days} onChange={setDays} />
      <button type="submit">Pass them</button>
    </Form>
  );
}

function Month({ calendar, set, month }: CalendarProps & { month: number }) {
  const { months, today } = calendar;
  const { name, days = 0, about } = months[month - 1] ?? {};
  const events = (calendar.events ?? [])
    .filter((event) => event.month === month)
    .sort((a, b) => a.day - b.day);
  const isToday = (day: number) => month === today.month && day === today.day;
  const neighbour = (by: number) => {
    const index = (month - 1 + by + months.length) % months.length;
    const text = by < 0 ? `‹ ${months[index]?.name}` : `${months[index]?.name} ›`;
    return <a href={link(`gm/calendar/${index + 1}`)}>{text}</a>;
  };
  return (
    <section class="month stack">
      <div class="month-head">
        {neighbour(-1)}
        <h2>{name}</h2>
        {neighbour(1)}
      </div>
      {about && <p class="festivals">{about}</p>}
      <div class="days">
        {Array.from({ length: days }, (_, index) => index + 1).map((day) => (
          <button
            key={day}
            type="button"
            class={events.some((event) => event.day === day) ? "eventful" : undefined}
            aria-label={`Set the date to ${day} ${name}`}
            aria-current={isToday(day) ? "date" : undefined}
            onClick={() => isToday(day) || set({ month: `${month}`, day: `${day}` })}
          >
            {day}
          </button>
        ))}
      </div>
      <ul class="plain events">
        {events.map(({ day, text }, index) => (
          <li key={index} aria-current={isToday(day) ? "date" : undefined}>
            <b>{day || "All month"}</b> <span>{text}</span>
          </li>
        ))}
      </ul>
      <p class="hint">
        Tap a day to make it today.{" "}
        {calendar.year ? (
          <a href={link(`record/${calendar.year}`)}>Open the year, to make an event’s people</a>
        ) : (
          <>
            For events, keep a year from <a href={link("gm/generators")}>the generators</a> and put
            it on the calendar.
          </>
        )}
      </p>
    </section>
  );
}

export function CalendarView({ subject }: { subject: string }) {
  const reply = useReply<Calendar>("calendar");
  const task = useTask();
  const calendar = reply.data;
  if (!calendar) return <Problem text={reply.error?.message} />;

  const set = (pins: Values, game?: string) =>
    task.run(async () => {
      reply.set(await change("calendar", { game, pins: toPairs(pins) }));
      redirect(link("gm/calendar"));
    });
  const month = calendar.months[Number(subject) - 1] ? Number(subject) : calendar.today.month;
  const panel = (
    <>
      <div class="today-is">
        <h2 class="kicker">Today</h2>
        <p class="total" role="status">
          {calendar.date}
        </p>
      </div>
      <Passing set={set} />
      <Problem text={task.problem} />
      <Fold summary="Another date or calendar">
        <DateForm key={calendar.date} calendar={calendar} set={set} />
      </Fold>
    </>
  );
  return (
    <Bench panel={panel}>
      <Month calendar={calendar} set={set} month={month} />
    </Bench>
  );
}
