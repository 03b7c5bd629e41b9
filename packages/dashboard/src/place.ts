import { useLayoutEffect, useState } from "preact/hooks";
import { type Query, queryString } from "./live.ts";

/** What is on the screen. It lives in the URL's fragment, so that it can be bookmarked and Back works. */
export interface Place {
  view: string;
  params: Record<string, string | undefined>;
}

function currentPlace(): Place {
  const [, view, query] = /^#?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view: view || "problems", params: Object.fromEntries(new URLSearchParams(query)) };
}

export const linkTo = (view: string, params: Query = {}) => `#${view}${queryString(params)}`;

/** Changes some parameters of the current view, adding nothing to the history. */
export function amend(changes: Query): void {
  const { view, params } = currentPlace();
  history.replaceState(null, "", linkTo(view, { ...params, ...changes }));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function usePlace(): Place {
  const [place, setPlace] = useState(currentPlace);
  useLayoutEffect(() => {
    const follow = () => setPlace(currentPlace());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return place;
}
