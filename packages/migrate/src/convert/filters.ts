import type { FeatureName, PathChange, RouteFeatures } from "@fairlead/features";

function pathModifier(change: PathChange | undefined) {
  if (change?.type === "Full") return { type: "ReplaceFullPath", replaceFullPath: change.value };
  return change && { type: "ReplacePrefixMatch", replacePrefixMatch: change.value };
}

const filter = (type: string, field: string, value: object) => ({ type, [field]: value });

type Spellings = { [Name in FeatureName]?: (value: NonNullable<RouteFeatures[Name]>) => { type: string } };

/** The features that Gateway API's standard channel has a filter for. A path change by regex is not among them. */
const FILTERS = {
  redirect: ({ status, path, ...origin }) =>
    filter("RequestRedirect", "requestRedirect", { ...origin, path: pathModifier(path), statusCode: status }),
  rewrite: ({ hostname, path }) => filter("URLRewrite", "urlRewrite", { hostname, path: pathModifier(path) }),
  requestHeaders: (edits) => filter("RequestHeaderModifier", "requestHeaderModifier", edits),
  responseHeaders: (edits) => filter("ResponseHeaderModifier", "responseHeaderModifier", edits),
  cors: (cors) => filter("CORS", "cors", cors),
} satisfies Spellings;

export function filterOf(name: string, value: object): { type: string } | undefined {
  if ("path" in value && (value.path as PathChange | undefined)?.type === "Regex") return undefined;
  const spell = (FILTERS as Record<string, (value: never) => { type: string }>)[name];
  return spell?.(value as never);
}
