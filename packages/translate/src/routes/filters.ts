import { FAIRLEAD_GROUP, type HTTPRouteSpec } from "@fairlead/api";
import { type FeatureName, featureFault, MOST_GUARDS, type PathChange, type RouteFeatures } from "@fairlead/features";
import { type Fault, note, type Result } from "../fault.ts";
import type { TrafficPolicy } from "../policies/traffic-policies.ts";
import { firstOfEachName } from "./matches.ts";
import type { References } from "./references.ts";

type HttpRule = NonNullable<HTTPRouteSpec["rules"]>[number];
/** The filters of GRPCRoutes and of listeners are subsets of these. */
export type Filter = NonNullable<HttpRule["filters"]>[number];
type Path = (string | number)[];

export interface Filtered {
  features: RouteFeatures;
  /** Those that ExtensionRef filters name. */
  policies: TrafficPolicy[];
  /** A value that cannot be served. */
  invalid?: Fault;
  /** A filter that may guard the backend has a broken reference, so nothing may pass. */
  unguarded?: boolean;
}

function pathChange(path: NonNullable<Filter["urlRewrite"]>["path"]): PathChange | undefined {
  if (!path) return undefined;
  return path.type === "ReplaceFullPath"
    ? { type: "Full", value: path.replaceFullPath ?? "" }
    : { type: "Prefix", value: path.replacePrefixMatch ?? "" };
}

function headerEdits({ set, add, remove }: NonNullable<Filter["requestHeaderModifier"]>) {
  const folded = (name: string) => name.toLowerCase();
  return { set: firstOfEachName(set, folded), add: firstOfEachName(add, folded), remove };
}

export function namesPolicy({ extensionRef }: Filter): boolean {
  return extensionRef?.group === FAIRLEAD_GROUP && extensionRef.kind === "TrafficPolicy";
}

/** The features that one filter spells. Undefined when what it refers to is broken and it must not be skipped. */
function featuresOf(filter: Filter, path: Path, references: References): RouteFeatures | undefined {
  const { requestRedirect, urlRewrite, requestMirror, externalAuth, extensionRef } = filter;
  if (filter.requestHeaderModifier) return { requestHeaders: headerEdits(filter.requestHeaderModifier) };
  if (filter.responseHeaderModifier) return { responseHeaders: headerEdits(filter.responseHeaderModifier) };
  if (filter.cors) return { cors: filter.cors };
  if (urlRewrite) return { rewrite: { hostname: urlRewrite.hostname, path: pathChange(urlRewrite.path) } };
  if (requestRedirect) {
    const { scheme, hostname, port, statusCode: status } = requestRedirect;
    return { redirect: { scheme, hostname, port, status, path: pathChange(requestRedirect.path) } };
  }
  if (requestMirror) {
    const { percent = 100, fraction } = requestMirror;
    const backend = references.backend(requestMirror.backendRef, path)?.name;
    const share = fraction ? fraction.numerator / (fraction.denominator ?? 100) : percent / 100;
    return backend ? { mirrors: [{ backend, share }] } : {};
  }
  if (externalAuth) {
    const { protocol, http, grpc, forwardBody } = externalAuth;
    const backend = references.backend(externalAuth.backendRef, path, protocol === "GRPC" ? "HTTP2" : "HTTP")?.name;
    return backend
      ? { externalAuth: [{ backend, protocol, ...http, ...grpc, maxBodyBytes: forwardBody?.maxSize }] }
      : undefined;
  }
  const what = namesPolicy(filter)
    ? "A TrafficPolicy on a backendRef, and not on its rule,"
    : extensionRef
      ? `Kind "${extensionRef.kind}" of group "${extensionRef.group}"`
      : `The filter type "${filter.type}"`;
  references.faults.push({
    reason: "InvalidKind",
    message: `${what} is not a filter that Fairlead knows, so what it filters answers 500.`,
    path,
  });
  return undefined;
}

/** The first value that Envoy could not be given, under the name that the user wrote. */
export function invalidFeature(features: RouteFeatures, spelling: string, path: Path): Fault | undefined {
  for (const [name, value] of Object.entries(features)) {
    const fault = value && featureFault(name as FeatureName, value);
    if (fault) return { reason: "UnsupportedValue", message: `${spelling} is not valid: ${fault}.`, path };
  }
  return undefined;
}

/** A fault if a request that meets all these features would need more checks than a proxy has room for. */
export function tooManyGuards(path: Path, ...features: (RouteFeatures | undefined)[]): Fault | undefined {
  if (features.flatMap((own) => own?.externalAuth ?? []).length <= MOST_GUARDS) return undefined;
  return { reason: "UnsupportedValue", message: `At most ${MOST_GUARDS} ExternalAuth filters can run in turn.`, path };
}

/** `policyNamed` is given where a filter may name a TrafficPolicy. */
export function translateFilters(
  filters: Filter[] | undefined = [],
  path: Path,
  references: References,
  policyNamed?: (name: string) => Result<TrafficPolicy>,
): Filtered {
  const filtered: Filtered = { features: {}, policies: [] };
  for (const [index, filter] of filters.entries()) {
    if (policyNamed && namesPolicy(filter)) {
      const policy = note(policyNamed(filter.extensionRef!.name), references.faults, [...path, index]);
      if (policy) filtered.policies.push(policy);
      else filtered.unguarded = true;
      continue;
    }
    const features = featuresOf(filter, [...path, index], references);
    if (!features) filtered.unguarded = true;
    filtered.invalid ??= invalidFeature(features ?? {}, `The ${filter.type} filter`, [...path, index]);
    // Mirrors and auth checks may be repeated; the schema allows each other filter once.
    const { mirrors, externalAuth, ...single } = features ?? {};
    Object.assign(filtered.features, single);
    if (mirrors) filtered.features.mirrors = [...(filtered.features.mirrors ?? []), ...mirrors];
    if (externalAuth) filtered.features.externalAuth = [...(filtered.features.externalAuth ?? []), ...externalAuth];
  }
  filtered.invalid ??= tooManyGuards(path, filtered.features);
  return filtered;
}
