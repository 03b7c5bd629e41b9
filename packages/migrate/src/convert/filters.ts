import type { FeatureName, PathChange, RouteFeatures } from "@fairlead/features";

const MOST_EDITS = 16;

type Filter = { type: string };

function pathModifier(change: PathChange | undefined) {
  if (change?.type === "Full") return { type: "ReplaceFullPath", replaceFullPath: change.value };
  return change && { type: "ReplacePrefixMatch", replacePrefixMatch: change.value };
}

const filter = (type: string, field: string, value: object): Filter => ({ type, [field]: value });

/** A filter can name a header once in each list. As in the proxy, the last to set it counts, and additions add up. */
function headerFilter(
  type: string,
  field: string,
  { set = [], add = [], remove = [] }: NonNullable<RouteFeatures["requestHeaders"]>,
) {
  const lastOfEach = (headers: typeof set) => [
    ...new Map(headers.map((own) => [own.name.toLowerCase(), own])).values(),
  ];
  const lists = Object.entries({ set: lastOfEach(set), add, remove: [...new Set(remove)] }).filter(
    ([, list]) => list.length > 0,
  );
  const fits = lastOfEach(add).length === add.length && lists.every(([, list]) => list.length <= MOST_EDITS);
  return fits ? filter(type, field, Object.fromEntries(lists)) : undefined;
}

/** The filters of Gateway API's standard channel. Each gives undefined for a value that it cannot hold. */
const FILTERS: { [Name in FeatureName]?: (value: NonNullable<RouteFeatures[Name]>) => Filter | undefined } = {
  redirect: ({ scheme, hostname, port, path, status }) =>
    path?.type === "Regex"
      ? undefined
      : filter("RequestRedirect", "requestRedirect", {
          scheme,
          hostname,
          port,
          path: pathModifier(path),
          statusCode: status,
        }),
  rewrite: ({ hostname, path }) =>
    path?.type === "Regex" || hostname?.includes(":")
      ? undefined
      : filter("URLRewrite", "urlRewrite", { hostname, path: pathModifier(path) }),
  requestHeaders: (edits) => headerFilter("RequestHeaderModifier", "requestHeaderModifier", edits),
  responseHeaders: (edits) => headerFilter("ResponseHeaderModifier", "responseHeaderModifier", edits),
  cors: (cors) => (cors.oneLabelWildcards ? undefined : filter("CORS", "cors", cors)),
};

export function filterOf(name: string, value: unknown): Filter | undefined {
  return FILTERS[name as FeatureName]?.(value as never);
}
