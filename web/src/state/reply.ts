import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, hasStatus, NO_ANSWER, NOT_FOUND, TOO_MANY } from "../api/client";
import { catchUp, epoch, news } from "./session";
import { useStore } from "./store";

const BACK_OFF_MS = 1500;

export interface Reply<T> {
  /** The latest reply, which stays while the next is on its way. */
  data?: T;
  error?: Error;
  /** Whether `data` answers the present request. */
  fresh: boolean;
  set(data: T): void;
}

/** Hearing the same again must not redraw anything, or move the focus. */
function keptIfSame<T>(old: T | undefined, data: T): T {
  return old && JSON.stringify(old) === JSON.stringify(data) ? old : data;
}

/** Asks the server, and again whenever the request changes or the page is out of date. */
export function useReply<T>(
  path: string,
  body?: object,
  send: (path: string, body?: object) => Promise<T> = ask,
): Reply<T> {
  const request = JSON.stringify([path, body, useStore(epoch)]);
  const heard = useStore(news);
  const [last, setLast] = useState<{ data?: T; error?: Error; request?: string }>({});

  // `request` stands for the path and the body.
  useLayoutEffect(() => {
    let wanted = true;
    send(path, body).then(
      (data) => wanted && setLast((old) => ({ data: keptIfSame(old.data, data), request })),
      (error) => {
        if (!wanted || hasStatus(error, NO_ANSWER)) return;
        if (hasStatus(error, TOO_MANY) && !body) return catchUp(BACK_OFF_MS);
        setLast(({ data }) => (hasStatus(error, NOT_FOUND) ? { error } : { data, error }));
      },
    );
    return () => {
      wanted = false;
    };
  }, [request, body ? 0 : heard]);

  return {
    data: last.data,
    error: last.error,
    fresh: last.request === request,
    set: (data) => setLast({ data, request }),
  };
}

/**
 * For what keeps the server busy while one types: one request at a time, and of those that wait
 * only the last. With no body it asks nothing.
 */
export function useSlowReply<T>(path: string, body?: object): Reply<T | undefined> {
  const queue = useRef<{ latest: number; busy?: Promise<unknown> }>({ latest: 0 }).current;
  return useReply(path, body, async () => {
    const turn = ++queue.latest;
    if (!body) return undefined;
    await Promise.allSettled([queue.busy]);
    if (turn !== queue.latest) return undefined;
    const reply = ask<T>(path, body);
    queue.busy = reply;
    return reply;
  });
}
