import { specificity } from "../hostnames.ts";
import type { Match, Rule, VirtualHost } from "../model/rule.ts";
import { byAge, byRank } from "../precedence.ts";
import type { Placement } from "./placement.ts";

export type Table = Pick<VirtualHost, "rules" | "shadowed">;

function conditionsOf(matches: Match["headers"]): string {
  return matches ? JSON.stringify(matches.map(({ name, type, value }) => `${name} ${type} ${value}`).sort()) : "";
}

function signatureOf({ path, method = "", headers, query }: Match): string {
  return `${path.type} ${path.value} ${method} ${conditionsOf(headers)} ${conditionsOf(query)}`;
}

/** The paths that more than one of the rules has. Only there can one hide another. */
function contestedPaths(rules: Rule[]): Set<string> {
  const [seen, contested] = [new Set<string>(), new Set<string>()];
  for (const { match } of rules) if (seen.size === seen.add(match.path.value).size) contested.add(match.path.value);
  return contested;
}

/** `rules` are those of one hostname, in order. */
function tableOf(host: string, rules: Rule[]): Table {
  const shadowed: Table["shadowed"] = [];
  const contested = contestedPaths(rules);
  const winners = new Map<string, Rule>();
  const visible = rules.filter((rule) => {
    if (!contested.has(rule.match.path.value)) return true;
    const signature = signatureOf(rule.match);
    // An Ingress's header matches only narrow its wildcard or pick its canary, so a rule without them hides the rule all the same.
    const wider = rule.source.kind === "Ingress" && rule.match.headers && signatureOf({ path: rule.match.path });
    const winner = winners.get(signature) ?? (wider ? winners.get(wider) : undefined);
    if (!winner) winners.set(signature, rule);
    else if (winner !== rule && !rule.implied) shadowed.push({ host, winner, loser: rule });
    return !winner;
  });
  return { rules: visible, shadowed };
}

export function inTurn(...tables: Table[]): Table {
  // On thousands of rules `flatMap` is many times slower.
  return tables.reduce(
    (all, { rules, shadowed }) => ({ rules: all.rules.concat(rules), shadowed: all.shadowed.concat(shadowed) }),
    { rules: [], shadowed: [] },
  );
}

/** Rules by their object's own hostname and then by precedence, less those that an equal match hides. */
export function ordered(placements: Placement[]): Table {
  const byName = new Map<string, Rule[]>();
  for (const { named, rules } of placements) {
    const all = byName.get(named) ?? byName.set(named, []).get(named)!;
    for (const rule of rules) all.push(rule);
  }
  const tables = [...byName]
    .sort(([a], [b]) => specificity(b) - specificity(a))
    // Placements come in the order of age, so the first sort is a single pass, and the second compares only numbers.
    .map(([host, rules]) => tableOf(host, rules.sort(byAge).sort(byRank)));
  return inTurn(...tables);
}
