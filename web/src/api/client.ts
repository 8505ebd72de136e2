import { route } from "../state/route";
import { Store } from "../state/store";
import type { Pair } from "./types";

/** Whether the last request went unanswered. */
export const serverLost = new Store(false);

/** Whether a shared table does not know this browser, or no longer does. */
export const turnedAway = new Store(false);

/** Counts this tab's changes to the campaign. */
export const changesMade = new Store(0);

export const NO_ANSWER = 0;
const UNKNOWN = 401;
export const NOT_FOUND = 404;
export const CONFLICT = 409;
export const TOO_MANY = 429;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** What the GM could waive. */
    readonly rule?: string,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

export function ruleOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.rule : undefined;
}

/** Adds a query to a path, leaving out what is empty. */
export function withQuery(path: string, query: Record<string, string | number | undefined>) {
  const given = Object.entries(query).filter(([, value]) => value);
  if (given.length === 0) return path;
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return `${path}${path.includes("?") ? "&" : "?"}${search}`;
}

export function apiUrl(path: string): string {
  return withQuery(`/api/${path}`, { campaign: route.value.campaign });
}

async function request<T>(path: string, read: (reply: Response) => Promise<T>, body?: object) {
  const init = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(apiUrl(path), init).catch(() => undefined);
  const content = await (response?.ok ? read(response) : response?.json())?.catch(() => undefined);
  serverLost.set(content === undefined);
  if (!response || content === undefined) {
    throw new ApiError(NO_ANSWER, "kiai did not answer. Try again when it is back.");
  }
  turnedAway.set(response.status === UNKNOWN);
  if (response.ok) return content as T;
  throw new ApiError(response.status, content.error, content.rule);
}

export function requestText(path: string, body?: object): Promise<string> {
  return request(path, (reply) => reply.text(), body);
}

export async function requestBytes(path: string) {
  return new Uint8Array(await request(path, (reply) => reply.arrayBuffer()));
}

/** Reads, or with a body previews. */
export async function ask<T>(path: string, body?: object): Promise<T> {
  return JSON.parse(await requestText(path, body));
}

/** Changes the campaign. */
export async function change<T>(path: string, body: object = {}): Promise<T> {
  const reply = await ask<T>(path, body);
  changesMade.set(changesMade.value + 1);
  return reply;
}

export type Values = Record<string, string>;

export function toPairs(values: Values): Pair[] {
  return Object.entries(values).map(([key, value]) => ({ key, value }));
}

export function withoutBlanks(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim() !== ""));
}
