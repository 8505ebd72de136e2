import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Summons } from "../player/summons";
import { Button } from "./controls";
import { Icon } from "./icon";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing hands the focus back, which merely being removed does not.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape does the same
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="stack">
        <div class="row spread">
          <h2 id={heading}>{title}</h2>
          <Button look="quiet" label="Close" onClick={close}>
            <Icon name="close" />
          </Button>
        </div>
        {children}
      </div>
      <Summons />
    </dialog>
  );
}
