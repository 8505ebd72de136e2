import { useLayoutEffect, useRef } from "preact/hooks";
import type { Crowd } from "../api/types";

import { showChances } from "./chances";

const LIVE = ".value[data-key], .value[data-roll]";

/** What a value on the sheet says of itself. */
export interface Tapped {
  key?: string;
  label?: string;
  roll?: string;
}

export interface MarkupProps {
  html?: string;
  onTap?(value: Tapped): void;
  onPeople?(people: Crowd[]): void;
}

/** The markup that each part of a sheet was drawn from, before it was made live. */
const sources = new WeakMap<Element, string>();

/** Leaves a sheet's unchanged sections in place, as laying them out is most of an answer's time. */
function redraw(root: HTMLElement, html: string) {
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  const parts = [...(fresh.firstElementChild?.children ?? [])];
  for (const part of parts) sources.set(part, part.outerHTML);

  const sheet = root.querySelector(":scope > .sheet:only-child");
  const next = fresh.querySelector(":scope > .sheet:only-child");
  if (!sheet || sheet.className !== next?.className) return root.replaceChildren(...fresh.children);

  const wanted = new Set(parts.map((part) => sources.get(part)));
  for (const part of [...sheet.children]) if (!wanted.has(sources.get(part))) part.remove();
  parts.forEach((part, index) => {
    const there = sheet.children[index];
    if (!there || sources.get(there) !== sources.get(part)) sheet.insertBefore(part, there ?? null);
  });
  for (const surplus of [...sheet.children].slice(parts.length)) surplus.remove();
}

function makeLive(root: HTMLElement, onTap: (value: Tapped) => void) {
  for (const value of root.querySelectorAll<HTMLElement>(LIVE)) {
    value.tabIndex = 0;
    value.role = "button";
    value.ariaLabel = `${value.dataset.label ?? ""} ${value.textContent}`;
  }
  const activate = (event: Event) => {
    if (event instanceof KeyboardEvent && event.key !== "Enter" && event.key !== " ") return;
    const value = (event.target as Element).closest<HTMLElement>(LIVE);
    if (!value) return;
    event.preventDefault();
    onTap({ ...value.dataset });
  };
  root.onclick = activate;
  root.onkeydown = activate;
}

function offerPeople(root: HTMLElement, onPeople: (people: Crowd[]) => void) {
  for (const row of root.querySelectorAll<HTMLElement>("tr[data-people]:not(:has(button))")) {
    const button = document.createElement("button");
    button.type = "button";
    button.className = "people";
    button.textContent = "Make the people";
    button.onclick = () => onPeople(JSON.parse(row.dataset.people ?? "[]"));
    // Beside the event's words, which are the longest cell.
    const length = (cell: Element) => cell.textContent?.length ?? 0;
    [...row.children].sort((a, b) => length(b) - length(a))[0]?.append(" ", button);
  }
}

/** Shows markup that the server drew, in which users' text is already escaped. */
export function Markup({ html = "", ...handlers }: MarkupProps) {
  const root = useRef<HTMLDivElement>(null);
  const on = useRef(handlers);
  on.current = handlers;

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    redraw(element, html);
    // What may scroll sideways must be within the keyboard's reach.
    for (const wide of element.querySelectorAll<HTMLElement>(".grid, .tree")) wide.tabIndex = 0;
    if (on.current.onTap) makeLive(element, (value) => on.current.onTap?.(value));
    if (on.current.onPeople) offerPeople(element, (people) => on.current.onPeople?.(people));
    // The sheet is whole without them, and a lost server has its own banner.
    showChances(element).catch(() => {});
  }, [html]);

  return <div class="markup" ref={root} />;
}
