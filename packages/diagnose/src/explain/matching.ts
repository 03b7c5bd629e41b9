import type { TextMatch } from "@fairlead/features";
import type { Match } from "@fairlead/translate";
import { RE2JS } from "re2js";
import { withoutParameters } from "../paths.ts";
import { shown } from "../redaction.ts";
import { parametersOf, type Request } from "./request.ts";

function holds({ type, value }: TextMatch, text: string | undefined): boolean {
  if (text === undefined) return false;
  if (type === "Regex") return RE2JS.matches(value, text);
  return type === "Exact" ? text === value : text.startsWith(value);
}

function pathHolds(match: TextMatch, path: string): boolean {
  if (match.type !== "Prefix" || match.value === "/") return holds(match, path);
  return `${path}/`.startsWith(`${match.value}/`);
}

/** A header's values by the time that the proxy chooses a rule. One that matches is enough. */
function headerOf(request: Request, name: string): string[] {
  if (name === ":authority") return [request.authority.replace(/\.(:\d+)?$/, "$1")];
  if (name === ":path") return [request.query === undefined ? request.path : `${request.path}?${request.query}`];
  if (name === "x-forwarded-proto") return [request.protocol.toLowerCase()];
  return request.headers.get(name) ?? [];
}

function demand({ type, value, name = "" }: TextMatch & { name?: string }): string {
  return `${{ Exact: "be", Prefix: "start with", Regex: "match" }[type]} ${shown(name, value)}`;
}

function pathMiss(match: TextMatch, path: string): string {
  if (match.type !== "Prefix") return `the path must ${demand(match)}`;
  return `the path must be ${match.value} or below it${path.startsWith(match.value) ? ", by whole segments" : ""}`;
}

/** Each demand of a match that the request does not meet. */
export function missesOf({ path, method, headers = [], query = [] }: Match, request: Request): string[] {
  const requested = withoutParameters(request.path);
  const parameter = (wanted: string) => parametersOf(request).find(([name]) => name === wanted)?.[1];
  return [
    ...(pathHolds(path, requested) ? [] : [pathMiss(path, requested)]),
    ...(method && method !== request.method ? [`the method must be ${method}`] : []),
    ...headers
      .filter((header) => !headerOf(request, header.name).some((value) => holds(header, value)))
      .map((header) => `the ${header.name === ":authority" ? "host" : `header ${header.name}`} must ${demand(header)}`),
    ...query
      .filter((one) => !holds(one, parameter(one.name)))
      .map((one) => `the query parameter ${one.name} must ${demand(one)}`),
  ];
}

export function describeMatch({ path, method, headers = [], query = [] }: Match): string {
  const condition = ({ name, type, value }: TextMatch & { name: string }) =>
    `${name}${type === "Regex" ? "~" : "="}${shown(name, value)}`;
  return [
    `${{ Exact: "path", Prefix: "prefix", Regex: "regex" }[path.type]} ${path.value}`,
    ...(method ? [`method ${method}`] : []),
    ...headers.filter(({ name }) => name !== ":authority").map((header) => `header ${condition(header)}`),
    ...query.map((parameter) => `query ${condition(parameter)}`),
  ].join(", ");
}
