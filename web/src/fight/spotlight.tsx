import { useLayoutEffect, useRef } from "preact/hooks";
import type { Id, StoredRecord } from "../api/types";
import { useReply } from "../state/reply";

const WAVES = 5;

function pictureIn(html: string, title: string): Element | undefined {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  return [...sheet.querySelectorAll("figure.picture")].find((figure) =>
    figure.querySelector("title")?.textContent?.startsWith(title),
  );
}

/** Deals a picture's bullets into a few groups, which fight.css sends out from the caster. */
function formWaves(picture: Element) {
  const bullets = [...picture.querySelectorAll("g[clip-path] > use")];
  const caster = picture.querySelector("g[clip-path] > circle:last-child");
  if (!caster) return;
  const origin = `${caster.getAttribute("cx")}px ${caster.getAttribute("cy")}px`;
  const waves = Array.from({ length: WAVES }, (_, nth) => {
    const wave = document.createElementNS("http://www.w3.org/2000/svg", "g");
    wave.classList.add("wave");
    wave.style.transformOrigin = origin;
    wave.style.setProperty("--nth", String(nth));
    return wave;
  });
  bullets[0]?.before(...waves);
  for (const [index, bullet] of bullets.entries()) waves[index % WAVES]?.append(bullet);
}

interface SpotlightProps {
  record: Id;
  title: string;
  /** The curtain flies again whenever this changes. */
  beat: number;
}

/** A picture from a fighter's sheet. */
export function Spotlight({ record, title, beat }: SpotlightProps) {
  const html = useReply<StoredRecord>(`records/${record}`).data?.html;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!html) return;
    const picture = pictureIn(html, title);
    if (picture) formWaves(picture);
    frame.current?.replaceChildren(picture ?? "");
  }, [html, title, beat]);
  return <div class="spotlight" ref={frame} />;
}
