import { useEffect, useState } from "preact/hooks";

const POLL_MS = 1000;

export type Query = Record<string, string | string[] | number | undefined>;

export interface Live<T> {
  /** The last good answer. It stays while the next one is on its way, or fails. */
  data?: T;
  error?: string;
}

export function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value ? [[name, String(value)]] : [])),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : "";
}

export const apiUrl = (path: string, query: Query = {}) => `api/v1/${path}${queryString(query)}`;

export async function ask<T>(url: string, signal?: AbortSignal): Promise<T> {
  const response = await fetch(url, { signal });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** An answer of the API, asked for again and again while the page can be seen. */
export function useLive<T>(path: string, query?: Query): Live<T> {
  const url = apiUrl(path, query);
  const [live, setLive] = useState<Live<T>>({});
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    async function poll() {
      while (!signal.aborted) {
        if (document.hidden)
          await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true, signal }));
        const next = await ask<T>(url, signal).then(
          (data) => ({ data, error: undefined }),
          (error: Error) => ({ error: error.message }),
        );
        if (!signal.aborted) setLive((last) => ({ ...last, ...next }));
        await new Promise((done) => setTimeout(done, POLL_MS));
      }
    }
    void poll();
    return () => stop.abort();
  }, [url]);
  return live;
}
