import type { GRPCRouteSpec, HTTPRouteSpec } from "@fairlead/api";
import { headerName, quoteRegex, regexFault, type TextMatch, urlPath } from "@fairlead/features";
import { fail, ok, type Result } from "../fault.ts";
import type { Match } from "../model/rule.ts";
import { rankOf } from "../precedence.ts";

export type HttpMatch = NonNullable<NonNullable<HTTPRouteSpec["rules"]>[number]["matches"]>[number];
export type GrpcMatch = NonNullable<NonNullable<GRPCRouteSpec["rules"]>[number]["matches"]>[number];

export interface RankedMatch {
  match: Match;
  rank: number[];
}

/** Beside the fault of a regex, `intended` is the match as it was written. */
export type CheckedMatch<T = RankedMatch> = Result<T> & { intended?: RankedMatch };

export const ANY_PATH: TextMatch = { type: "Prefix", value: "/" };
const TYPES = { Exact: "Exact", PathPrefix: "Prefix", RegularExpression: "Regex" } as const;
const IS_GRPC = { name: "content-type", type: "Prefix", value: "application/grpc" } as const;

export function pathMatch(type: TextMatch["type"], value: string): TextMatch {
  return { type, value: type === "Prefix" ? value.replace(/\/+$/, "") || "/" : value };
}

/** Of several entries for one name, the specification counts only the first. */
export function firstOfEachName<T extends { name: string }>(entries: T[] = [], nameOf = (name: string) => name) {
  const names = entries.map(({ name }) => nameOf(name));
  return entries.length > 0 ? entries.filter((_, index) => names.indexOf(names[index]!) === index) : undefined;
}

function namedMatches(entries: HttpMatch["headers"], nameOf: (name: string) => string): Match["headers"] {
  return firstOfEachName(
    entries?.map(({ name, type = "Exact", value }) => ({ name: nameOf(name), type: TYPES[type], value })),
  );
}

const headerNameOf = (name: string) => (name.toLowerCase() === "host" ? ":authority" : name.toLowerCase());

function unmatchable(why: string, intended: RankedMatch): CheckedMatch {
  return { ...fail("UnsupportedValue", `It cannot match, since ${why}.`), intended };
}

export function checked(match: Match, rank = rankOf(match)): CheckedMatch {
  const { path, headers = [], query = [] } = match;
  const pathFault = path.type === "Regex" ? undefined : urlPath.safeParse(path.value || " ").error?.issues[0]?.message;
  if (pathFault) return fail("UnsupportedValue", `The path ${JSON.stringify(path.value)} ${pathFault}.`);
  const misnamed = [...headers, ...query].find(
    ({ name }) => name !== ":authority" && !headerName.safeParse(name).success,
  );
  if (misnamed) return fail("UnsupportedValue", `${JSON.stringify(misnamed.name)} is not a name that can be matched.`);
  for (const { type, value } of [path, ...headers, ...query]) {
    const fault = type === "Regex" && regexFault(value);
    if (fault) return unmatchable(fault, { match, rank });
  }
  return ok({ match, rank });
}

export function httpMatch({ path, method, headers, queryParams }: HttpMatch): CheckedMatch {
  return checked({
    path: pathMatch(TYPES[path?.type ?? "PathPrefix"], path?.value ?? "/"),
    method,
    headers: namedMatches(headers, headerNameOf),
    query: namedMatches(queryParams, (name) => name),
  });
}

function grpcPath({ type = "Exact", service, method }: NonNullable<GrpcMatch["method"]>): TextMatch {
  if (type === "Exact" && service)
    return method ? { type, value: `/${service}/${method}` } : pathMatch("Prefix", `/${service}`);
  if (!service && !method) return ANY_PATH;
  // Each part must match in full anyway, and an anchor inside the joined pattern would never match.
  const part = (text?: string) =>
    !text ? "[^/]+" : type === "Exact" ? quoteRegex(text) : `(?:${text.replace(/^\^|(?<!\\)\$$/g, "")})`;
  return { type: "Regex", value: `/${part(service)}/${part(method)}` };
}

export function grpcMatch({ method = {}, headers }: GrpcMatch): CheckedMatch {
  const fault =
    method.type === "RegularExpression" &&
    [method.service, method.method].map((part) => part && regexFault(part)).find(Boolean);
  const match = { path: grpcPath(method), headers: [IS_GRPC, ...(namedMatches(headers, headerNameOf) ?? [])] };
  if (fault) return unmatchable(fault, { match, rank: rankOf(match) });
  // A named service beats a named method, so a method alone ranks just above the root.
  const methodAlone = method.type !== "RegularExpression" && !method.service && method.method;
  return checked(match, methodAlone ? rankOf({ ...match, path: ANY_PATH }).with(2, 1) : undefined);
}
