import { formatPath, idOf } from "@fairlead/api";
import {
  byPrecedence,
  type Chain,
  covers,
  disguisedDotSegments,
  disguisedMatches,
  hostKey,
  isWildcard,
  portKey,
  type Rule,
  type VirtualHost,
  widenings,
} from "@fairlead/translate";
import { titleOf } from "../snapshot.ts";
import { portOf } from "./listener.ts";
import { describeMatch, missesOf } from "./matching.ts";
import type { Request } from "./request.ts";
import type { Trail } from "./trail.ts";

const MOST_SHOWN = 5;
/** What each place of `Rule.rank` stands for. */
const CRITERIA = [
  "an exact path beats a regex, and a regex a prefix",
  "the longer path wins",
  "a match on the method wins",
  "more header matches win",
  "more query matches win",
];

export interface Choice {
  /** The virtual host that answers. */
  table?: VirtualHost;
  winner?: Rule;
  /** Whether the path is refused before any rule can take it. */
  disguised?: boolean;
  /** Every rule that was in question, in the order of precedence. */
  tried: { rule: Rule; misses: string[] }[];
}

export function describeRule({ source, field, name }: Rule): string {
  return `${titleOf(source)} ${name ? `rule "${name}"` : formatPath(field)}`;
}

/** The host's own virtual host and then the nearest wildcard's, as far as a request goes on. */
function tablesFor({ snapshot, proxy, request }: Trail): VirtualHost[] {
  const [own, wider] = widenings(request.host).flatMap(
    (host) => snapshot.model.virtualHosts.get(hostKey(portOf(proxy, request), host)) ?? [],
  );
  return own ? (own.fallsThrough && wider ? [own, wider] : [own]) : [];
}

/** Whether the Host belongs on another connection than the one that the SNI chose. */
export function isMisdirected(trail: Trail, chain: Chain): boolean {
  const { host } = trail.request;
  if (isWildcard(chain.serverName)) {
    const [table] = tablesFor(trail);
    return table !== undefined && table.listener.hostname !== chain.listener.hostname;
  }
  const { hostnames } = trail.snapshot.model.ports.get(portKey(chain.proxy, chain.port, chain.protocol))!;
  return host !== chain.serverName && hostnames.some((hostname) => covers(hostname, host));
}

function chooseIn(table: VirtualHost, request: Request): Choice {
  const { rules, shadowed } = table;
  const tried = [...rules, ...shadowed.map(({ loser }) => loser)].map((rule) => ({
    rule,
    misses: missesOf(rule.match, request),
  }));
  const at = tried.findIndex(({ misses }) => misses.length === 0);
  const refused = [
    ...disguisedDotSegments(rules),
    ...(at === -1 ? rules : rules.slice(0, at)).flatMap(disguisedMatches),
  ];
  return {
    table,
    winner: tried[at]?.rule,
    tried,
    disguised: refused.some((match) => missesOf(match, request).length === 0),
  };
}

export function chooseRule(trail: Trail): Choice {
  const choices = tablesFor(trail).map((table) => chooseIn(table, trail.request));
  const decisive = choices.find(({ winner, disguised }) => winner ?? disguised) ?? choices.at(-1);
  return { ...decisive, tried: choices.flatMap(({ tried }) => tried) };
}

function whyLost(loser: Rule, winner: Rule): string {
  if (loser.field[1] === "defaultBackend") return "a default backend comes last";
  if (byPrecedence(loser, winner) < 0) return "a rule for a narrower hostname comes first";
  const criterion = CRITERIA[winner.rank.findIndex((value, index) => value !== loser.rank[index])];
  if (criterion) return criterion;
  return idOf(loser.source) === idOf(winner.source)
    ? "of equal rules the first wins"
    : "of equal rules the older object's wins, then the first by name";
}

/** The rules that also match, and those that fail on one thing alone, the nearest first. */
export function rivalsOf({ winner, tried }: Choice, path: string): string[] {
  const others = tried.filter(({ rule }) => rule !== winner && rule.field.length > 0);
  const title = (rule: Rule) => `${describeRule(rule)} (${describeMatch(rule.match)})`;
  const nearness = ({ rule: { match }, misses: [miss] }: Choice["tried"][number]) =>
    miss!.startsWith("the path")
      ? `${match.path.value} `
          .toLowerCase()
          .split("")
          .findIndex((letter, index) => letter !== path[index]?.toLowerCase())
      : path.length + 1;
  const few = (lines: string[]) =>
    lines.length > MOST_SHOWN ? [...lines.slice(0, MOST_SHOWN), `... and ${lines.length - MOST_SHOWN} more`] : lines;
  const lost = others.filter(({ misses }) => misses.length === 0);
  const near = others.filter(({ misses }) => misses.length === 1).sort((a, b) => nearness(b) - nearness(a));
  const missed = near.length > 0 || winner ? near : others;
  return [
    ...few(lost.map(({ rule }) => `Lost: ${title(rule)}: ${whyLost(rule, winner!)}.`)),
    ...few(
      missed.map(
        ({ rule, misses }) =>
          `${misses.length === 1 ? "Near miss" : "Missed"}: ${title(rule)}: ${misses.join(", and ")}.`,
      ),
    ),
  ];
}
