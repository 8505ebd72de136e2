import { useRef, useState } from "preact/hooks";
import type { Field, Option } from "../api/types";
import type { ChoiceProps } from "./choice";

/** A press that moves less than this many pixels is a tap. */
const TAP_SLACK = 8;

export function offersScores(field: Field): boolean {
  return field.entries?.every(({ id, name = id, about }) => /^\d+$/.test(name) && !about) ?? false;
}

interface ChipProps {
  option: Option;
  suggested: boolean;
  isOverSlot(event: PointerEvent): boolean;
  onChoose(id: string): void;
}

// Pointer events, since the browser's own drag and drop is slow or absent under a finger.
function Chip({ option, suggested, isOverSlot, onChoose }: ChipProps) {
  const grip = useRef<{ x: number; y: number }>();
  const dragged = useRef(false);
  const [shift, setShift] = useState<string>();

  const press = (event: PointerEvent) => {
    if (option.bar) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY };
  };
  const move = (event: PointerEvent) => {
    if (!grip.current) return;
    const x = event.clientX - grip.current.x;
    const y = event.clientY - grip.current.y;
    dragged.current ||= Math.hypot(x, y) > TAP_SLACK;
    if (dragged.current) setShift(`${x}px ${y}px`);
  };
  const release = (event: PointerEvent) => {
    if (event.type === "pointerup" && dragged.current && isOverSlot(event)) onChoose(option.id);
    grip.current = undefined;
    setShift(undefined);
    // The click that ends a drag is still to come, and is not a tap.
    setTimeout(() => {
      dragged.current = false;
    });
  };

  return (
    <button
      type="button"
      class="chip"
      style={{ translate: shift }}
      aria-disabled={Boolean(option.bar)}
      data-first={suggested || undefined}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onClick={() => option.bar || dragged.current || onChoose(option.id)}
    >
      {option.name ?? option.id}
    </button>
  );
}

/** Scores to tap, or to drag into the place that the question names. */
export function Scores({ field, onChoose }: ChoiceProps) {
  const slot = useRef<HTMLParagraphElement>(null);
  const options = field.entries ?? [];
  const isOverSlot = ({ clientX, clientY }: PointerEvent) =>
    document.elementsFromPoint(clientX, clientY).some((element) => element === slot.current);
  return (
    <>
      <p class="slot" ref={slot}>
        Tap a score, or drag it here
      </p>
      <div class="row">
        {options.map((option) => (
          <Chip
            key={option.id}
            option={option}
            suggested={option.id === field.suggestion}
            isOverSlot={isOverSlot}
            onChoose={onChoose}
          />
        ))}
      </div>
      {options
        .filter((option) => option.bar)
        .map(({ id, name = id, bar }) => (
          <small key={id} class="bar">
            <b>Not {name}:</b> {bar}
          </small>
        ))}
    </>
  );
}
