import type { MessageInitShape } from "@bufbuild/protobuf";
import { idOf } from "@fairlead/api";
import {
  RouteAction_ClusterNotFoundResponseCode as NotFound,
  type RouteActionSchema,
} from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import {
  applyFeatures,
  byReach,
  editHeaders,
  fillGuards,
  fraction,
  HOST_GUARDS,
  headerMatcher,
  identityHeadersOf,
  inherit,
  lateLimits,
  limitCounters,
  limitMarks,
  millisecondsOf,
  protoDuration,
  quoteRegex,
  ROUTE_GUARDS,
  type Route,
  type RouteContext,
  type RouteDraft,
  type RouteFeatures,
  type RouteMatch,
  slotsOf,
  stringMatcher,
  withoutRepeats,
} from "@fairlead/features";
import { brokenStatus, digest, type Match, type Rule, type Share } from "@fairlead/translate";

/** No cluster has this name, so a share that is sent to it is refused. */
export const BROKEN_CLUSTER = "broken-backend";
const NO_LIMIT = protoDuration(0);

export function answer(status: number, match: RouteMatch = { pathSpecifier: { case: "prefix", value: "/" } }): Route {
  return { match, action: { case: "directResponse", value: { status } } };
}

function pathSpecifier({ type, value }: Match["path"]): RouteMatch["pathSpecifier"] {
  if (type === "Regex") return { case: "safeRegex", value: { regex: value } };
  return { case: type === "Exact" ? "path" : value === "/" ? "prefix" : "pathSeparatedPrefix", value };
}

export function routeMatch({ path, method, headers = [], query = [] }: Match): RouteMatch {
  return {
    pathSpecifier: pathSpecifier(path),
    headers: [
      ...(method ? [headerMatcher(":method", { type: "Exact", value: method })] : []),
      ...headers.map((header) => headerMatcher(header.name, header)),
    ],
    queryParameters: query.map((parameter) => ({
      name: parameter.name,
      queryParameterMatchSpecifier: { case: "stringMatch", value: stringMatcher(parameter) },
    })),
  };
}

export function refusal(match: Match): Route {
  return answer(400, routeMatch(match));
}

export function clustersOf(shares: Share[], clusterOf: RouteContext["clusterOf"]): { name: string; weight: number }[] {
  return shares.map(({ backend, weight }) => ({ name: backend ? clusterOf(backend.name) : BROKEN_CLUSTER, weight }));
}

function clusterSpecifier(
  shares: Share[],
  context: RouteContext,
): MessageInitShape<typeof RouteActionSchema>["clusterSpecifier"] {
  const clusters = clustersOf(shares, context.clusterOf);
  return clusters.length === 1
    ? { case: "cluster", value: clusters[0]!.name }
    : { case: "weightedClusters", value: { clusters } };
}

function emptyDraft(match: RouteMatch, forward: RouteDraft["forward"]): RouteDraft {
  return {
    match,
    forward,
    requestHeaders: { add: [], remove: [] },
    responseHeaders: { add: [], remove: [] },
    filterSettings: {},
    guards: [],
    before: [],
  };
}

/** What a host makes of its policies: filter settings of its own, and the rest passed on to each rule's routes. */
export function inheritance(inherited: RouteFeatures, rules: Rule[], context: RouteContext) {
  const { guards = [], ...settings } = inherited;
  const { perHost, perRule } = byReach(settings);
  const draft = emptyDraft({}, {});
  applyFeatures(perHost, draft, { ...context, ofListener: true });
  const ownGuards = ({ features }: Rule) => withoutRepeats(features.guards ?? [], guards);
  const late = lateLimits(inherited, rules);
  const early = guards.filter((guard) => !late.includes(guard));
  const ruleContext = { ...context, vouched: guards.flatMap(identityHeadersOf) };
  return {
    filterSettings: {
      ...draft.filterSettings,
      ...fillGuards(HOST_GUARDS, slotsOf(early, context)),
      ...limitCounters(rules.flatMap(ownGuards), late),
    },
    routesFor: (rule: Rule) =>
      routesOf({ ...rule, features: { ...inherit(rule.features, perRule), guards: ownGuards(rule) } }, ruleContext),
  };
}

/** The route that sends what `match` takes to these shares, after any that its features put before it. */
function routesTo(
  rule: Rule,
  match: RouteMatch,
  shares: Share[],
  context: RouteContext,
  edit?: (draft: RouteDraft) => void,
): Route[] {
  const broken = rule.respond?.status ?? brokenStatus(rule);
  const draft = emptyDraft(match, {
    timeout: NO_LIMIT,
    clusterNotFoundResponseCode: broken === 500 ? NotFound.INTERNAL_SERVER_ERROR : NotFound.SERVICE_UNAVAILABLE,
  });
  applyFeatures(rule.features, draft, context);
  edit?.(draft);
  const forwards = shares.some(({ backend }) => backend);
  const route: Route = {
    match,
    action: draft.redirect
      ? { case: "redirect", value: draft.redirect }
      : forwards
        ? { case: "route", value: { ...draft.forward, clusterSpecifier: clusterSpecifier(shares, context) } }
        : { case: "directResponse", value: { status: broken } },
    requestHeadersToAdd: draft.requestHeaders.add,
    requestHeadersToRemove: draft.requestHeaders.remove,
    responseHeadersToAdd: draft.responseHeaders.add,
    responseHeadersToRemove: draft.responseHeaders.remove,
    metadata: limitMarks(rule.features.guards),
    typedPerFilterConfig: { ...draft.filterSettings, ...fillGuards(ROUTE_GUARDS, draft.guards) },
  };
  return [...draft.before, route];
}

/** Envoy's own session cookie names an endpoint but cannot choose its cluster. A second cookie names the backend. */
function backendCookie(persistence: RouteFeatures["sessionPersistence"], { backend }: Share) {
  if (persistence?.type !== "Cookie" || !backend) return undefined;
  const { name, path = "/", lifetime } = persistence;
  const pair = `${name}-backend=${digest(backend.name)}`;
  const maxAge = lifetime ? `; Max-Age=${Math.ceil(millisecondsOf(lifetime) / 1000)}` : "";
  return {
    sent: headerMatcher("cookie", { type: "Regex", value: `(.*; ?)?${quoteRegex(pair)}(;.*)?` }),
    set: `${pair}; Path=${path}${maxAge}; HttpOnly`,
  };
}

/** A route for each share, chosen by fraction, since a weighted cluster cannot have features of its own. */
function siblingRoutes(rule: Rule, match: RouteMatch, context: RouteContext): Route[] {
  const total = rule.shares.reduce((sum, { weight }) => sum + weight, 0);
  const returning: Route[] = [];
  let passed = 0;
  const drawn = rule.shares.flatMap((share) => {
    const cookie =
      rule.shares.length > 1
        ? backendCookie(rule.features.sessionPersistence ?? share.features?.sessionPersistence, share)
        : undefined;
    const own = (draft: RouteDraft) => applyFeatures(share.features ?? {}, draft, context);
    if (cookie)
      returning.push(
        ...routesTo(rule, { ...match, headers: [...(match.headers ?? []), cookie.sent] }, [share], context, own),
      );
    // A request draws one number for all its routes, so each fraction includes those before it.
    passed += share.weight;
    return routesTo(
      rule,
      passed < total ? { ...match, runtimeFraction: fraction(passed / total) } : match,
      [share],
      context,
      (draft) => {
        own(draft);
        if (cookie) editHeaders(draft.responseHeaders, { add: [{ name: "set-cookie", value: cookie.set }] });
      },
    );
  });
  return [...returning, ...drawn];
}

/** How a refusal, or a line of the access log, leads back to the object. */
export function nameOf(rule: Rule): string | undefined {
  const position = rule.field.filter((part) => typeof part === "number").join(".") || "default";
  return rule.field.length > 0 ? `${idOf(rule.source)}#${rule.name ?? position}` : undefined;
}

function routesOf(rule: Rule, table: Omit<RouteContext, "prefix">): Route[] {
  const { path } = rule.match;
  const context = { ...table, prefix: path.type === "Prefix" ? path.value : undefined };
  const match = routeMatch(rule.match);
  const apart =
    rule.shares.some(({ features }) => features) || (rule.shares.length > 1 && rule.features.sessionPersistence);
  const routes = apart ? siblingRoutes(rule, match, context) : routesTo(rule, match, rule.shares, context);
  const name = nameOf(rule);
  return routes.map((route) => ({ ...route, name }) as Route);
}
