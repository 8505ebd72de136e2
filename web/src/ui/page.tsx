import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { link } from "../state/route";

interface PageProps {
  title: string;
  /** A line above the title. */
  kicker?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · kiai`;
  }, [title]);
}

export function Page({ title, kicker, actions, children }: PageProps) {
  useTitle(title);
  return (
    <>
      <div class="page-head">
        <div>
          {kicker && <p class="kicker">{kicker}</p>}
          <h1>{title}</h1>
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </>
  );
}

export function Missing({ reason = "There is no such page." }: { reason?: string }) {
  return (
    <Page title="Nothing here">
      <p>
        {reason} <a href={link()}>Go to the characters</a>
      </p>
    </Page>
  );
}

export function Problem({ text }: { text?: string }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

export function Findings({ findings }: { findings?: string[] }) {
  return (
    <div class="findings" aria-live="polite">
      {findings?.map((finding) => (
        <p key={finding}>{finding}</p>
      ))}
    </div>
  );
}

interface TabsProps {
  label: string;
  tabs: { text: string; path: string; current: boolean }[];
}

export function Tabs({ label, tabs }: TabsProps) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ text, path, current }) => (
        <a key={path} href={link(path)} aria-current={current ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function isWide(): boolean {
  return matchMedia("(width >= 58rem)").matches;
}

/** Controls beside what they change; on a phone, above it. */
export function Bench({ panel, children }: Record<"panel" | "children", ComponentChildren>) {
  return (
    <div class="bench">
      <div class="panel stack">{panel}</div>
      <div class="work">{children}</div>
    </div>
  );
}
