import { useRef, useState } from "preact/hooks";
import type { Invitation } from "../api/table";
import { Button, Input } from "../ui/controls";
import { Dialog } from "../ui/dialog";

interface InvitationProps {
  invitation: Invitation;
  joined: boolean;
  onClose(): void;
}

export function InvitationDialog({ invitation, joined, onClose }: InvitationProps) {
  const { name, link, qr } = invitation;
  const line = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState(false);
  // A page on plain HTTP has no navigator.clipboard.
  const copy = () => {
    line.current?.querySelector("input")?.select();
    setCopied(document.execCommand("copy"));
  };
  return (
    <Dialog title={`For ${name}`} onClose={onClose}>
      <img
        class="qr"
        src={`data:image/svg+xml,${encodeURIComponent(qr)}`}
        alt={`${name}’s link, as a QR code`}
      />
      <p class={joined ? "presence online" : "presence"} role="status">
        {joined ? `${name} has joined.` : "Scan it with a phone on the same network."}
      </p>
      <div class="row joined" ref={line}>
        <Input label="Or send the link" readOnly value={link} onChange={() => {}} />
        <Button onClick={copy}>{copied ? "Copied" : "Copy"}</Button>
      </div>
      <p class="hint">
        It is shown only this once. The browser that opens it plays as {name}, so do not open it in
        this one.
      </p>
    </Dialog>
  );
}
