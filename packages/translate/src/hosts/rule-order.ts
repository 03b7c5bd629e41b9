import { specificity } from "../hostnames.ts";
import type { Match, Rule, VirtualHost } from "../model/rule.ts";
import { byPrecedence } from "../precedence.ts";
import type { Placement } from "./placement.ts";

export type Table = Pick<VirtualHost, "rules" | "shadowed">;

function conditionsOf(matches: Match["headers"]): string {
  return matches ? JSON.stringify(matches.map(({ name, type, value }) => `${name} ${type} ${value}`).sort()) : "";
}

function signatureOf({ path, method = "", headers, query }: Match): string {
  return `${path.type} ${path.value} ${method} ${conditionsOf(headers)} ${conditionsOf(query)}`;
}

/** Rules by their object's own hostname and then by precedence, less those that an equal match hides. */
export function ordered(placements: Placement[]): Table {
  const names = [...new Set(placements.map(({ named }) => named))].sort((a, b) => specificity(b) - specificity(a));
  const shadowed: Table["shadowed"] = [];
  const rules = names.flatMap((host) => {
    const winners = new Map<string, Rule>();
    for (const rule of placements.flatMap(({ named, rules }) => (named === host ? rules : [])).sort(byPrecedence)) {
      const signature = signatureOf(rule.match);
      // An Ingress's header matches only narrow its wildcard or pick its canary, so a rule without them hides the rule all the same.
      const wider = rule.source.kind === "Ingress" && rule.match.headers && signatureOf({ path: rule.match.path });
      const winner = winners.get(signature) ?? (wider ? winners.get(wider) : undefined);
      if (!winner) winners.set(signature, rule);
      else if (winner !== rule && !rule.implied) shadowed.push({ host, winner, loser: rule });
    }
    return [...winners.values()];
  });
  return { rules, shadowed };
}
