// The replies that only a shared table has, from docs/api.md.
import type { Id } from "./types";

export interface Player {
  name: string;
  /** Whether their link works. */
  invited?: boolean;
  online?: boolean;
}

export interface Invitation {
  name: string;
  link: string;
  qr: string;
}

/** All that the other players may know of a character. */
export interface PublicCard {
  id: Id;
  name?: string;
  game: string;
  owner: string;
  facts?: { label: string; text?: string }[];
}
