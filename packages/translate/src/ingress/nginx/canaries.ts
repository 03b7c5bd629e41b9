import { idOf } from "@fairlead/api";
import type { Index, Reader } from "@fairlead/collections";
import { quoteRegex } from "@fairlead/features";
import type { Fault } from "../../fault.ts";
import type { Placement } from "../../hosts/placement.ts";
import type { BackendUse } from "../../model/backend.ts";
import { hostKey } from "../../model/listener.ts";
import type { Match, Rule, Share } from "../../model/rule.ts";
import type { Aged } from "../../precedence.ts";
import { type BackendManner, inManner } from "../backends.ts";
import type { Ingress } from "../ingresses.ts";
import type { CanaryOptions } from "../options.ts";

/** One path of a canary Ingress. */
export interface Canary extends Aged, CanaryOptions {
  path: string;
  /** Undefined when its Service is missing. */
  backend: BackendUse | undefined;
}

type Condition = NonNullable<Match["headers"]>[number];

function pathOf({ written, match }: Rule): string {
  const { path, exact } = written ?? { path: match.path.value, exact: match.path.type === "Exact" };
  return exact ? `=${path}` : path.replace(/\/+$/, "");
}

export function canariesOf(rules: Rule[], options: CanaryOptions): Canary[] {
  return rules
    .filter(({ shares }) => shares.length > 0)
    .map((rule) => ({
      source: rule.source,
      created: rule.created,
      ...options,
      path: pathOf(rule),
      backend: rule.shares[0]!.backend,
    }));
}

/** What decides before the weight does, in order, and whether it picks the canary. */
function decisions({ header, cookie }: Canary): [Condition, boolean][] {
  const magic = (condition: (word: string) => Condition): [Condition, boolean][] => [
    [condition("always"), true],
    [condition("never"), false],
  ];
  const byHeader = ({ name, value, pattern }: NonNullable<Canary["header"]>): [Condition, boolean][] => {
    if (value) return [[{ name, type: "Exact", value }, true]];
    return pattern
      ? [[{ name, type: "Regex", value: pattern }, true]]
      : magic((value) => ({ name, type: "Exact", value }));
  };
  const byCookie = (name: string) =>
    magic((word) => ({ name: "cookie", type: "Regex", value: `(.*; ?)?${quoteRegex(name)}=${word}(;.*)?` }));
  return [...(header ? byHeader(header) : []), ...(cookie ? byCookie(cookie) : [])];
}

/** A rule, split between its backend and its canary's. Every part keeps the rule's guards. `canaries` has the oldest first. */
export function withCanary(rule: Rule, canaries: Canary[], manner: BackendManner): Rule[] {
  const [main] = rule.shares;
  const canary = canaries.find(
    ({ source, path }) => source.namespace === rule.source.namespace && path === pathOf(rule),
  );
  if (!canary || !main) return [rule];
  const { backend, weight, total } = canary;
  const settings = { ...manner.settings, balancing: backend?.settings?.balancing };
  const other: Share = { weight: 1, backend: backend && inManner(backend, { ...manner, settings }) };

  // They keep the rule's rank, so that an older rule for the same path still beats them all.
  const decided = decisions(canary).map(([condition, picked]) => ({
    ...rule,
    canary: canary.source,
    match: { ...rule.match, headers: [condition] },
    shares: [picked ? other : main],
  }));
  const shares = [
    { ...main, weight: total - weight },
    { ...other, weight },
  ].filter((share) => share.weight > 0);
  // A hashed cookie picks a pod but not a Service.
  const { name, path, lifetime } = manner.settings?.cookieAffinity ?? {};
  const sticky = name &&
    shares.length > 1 && { sessionPersistence: { type: "Cookie" as const, name: `${name}-canary`, path, lifetime } };
  return [...decided, { ...rule, canary: canary.source, shares, features: { ...sticky, ...rule.features } }];
}

/** A fault for each path of a canary that takes no part in any rule. */
export function idleCanaries(
  { source, nginx, hosts, defaultRule }: Ingress,
  placed: Index<Placement>,
  read: Reader,
): Fault[] {
  if (!nginx?.canary) return [];
  const idle = hosts.flatMap(({ places, rules }) => {
    const joined = places
      .flatMap(({ listener, host }) => read.group(placed, hostKey(listener, host)))
      .flatMap((placement) => placement.rules.filter(({ canary }) => canary && idOf(canary) === idOf(source)))
      .map(pathOf);
    return rules.filter((rule) => !joined.includes(pathOf(rule)));
  });
  const message =
    "This path of a canary gets no requests: no Ingress in its namespace forwards the same host and path, or that one has an older canary.";
  return [...idle, ...(defaultRule ? [defaultRule] : [])].map(({ field }) => ({
    reason: "CanaryWithoutMain",
    message,
    path: field,
  }));
}
