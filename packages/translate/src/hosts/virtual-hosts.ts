import type { Collection, Index, Reader } from "@fairlead/collections";
import type { CatchAll } from "../ingress/default-backends.ts";
import { oneLabel } from "../ingress/rules.ts";
import { ANY_HOST, covers, coversOneLabel, isWildcard, specificity, widenings } from "../hostnames.ts";
import type { Claim } from "../model/listener.ts";
import type { Chain, Rule, VirtualHost } from "../model/rule.ts";
import { byPrecedence, oldest } from "../precedence.ts";
import { ANY_PATH } from "../routes/matches.ts";
import { closed } from "../routes/rules.ts";
import type { World } from "../world.ts";
import { ownerOf, type Placement, sharesWith } from "./placement.ts";

interface Sources {
  placements: Collection<Placement>;
  hosts: Index<Placement>;
  claims: Collection<Claim>;
  chains: Collection<Chain>;
  /** By listener id. */
  catchAlls: Collection<CatchAll>;
}

/** Rules by their object's own hostname and then by precedence, less those that an equal match hides. */
function ordered(placements: Placement[], shadowed: VirtualHost["shadowed"]): Rule[] {
  const names = [...new Set(placements.map(({ named }) => named))].sort((a, b) => specificity(b) - specificity(a));
  return names.flatMap((host) => {
    const winners = new Map<string, Rule>();
    const rules = placements.flatMap(({ named, rules }) => (named === host ? rules : []));
    for (const rule of rules.sort(byPrecedence)) {
      const { path, method = "", headers, query } = rule.match;
      const signature = `${path.type} ${path.value} ${method} ${conditionsOf(headers)} ${conditionsOf(query)}`;
      const winner = winners.get(signature);
      if (!winner) winners.set(signature, rule);
      else if (winner !== rule) shadowed.push({ host, winner, loser: rule });
    }
    return [...winners.values()];
  });
}

function conditionsOf(matches: Rule["match"]["headers"]): string {
  return matches ? JSON.stringify(matches.map(({ name, type, value }) => `${name} ${type} ${value}`).sort()) : "";
}

/** A rule that no object wrote. */
function fixedAnswer({ id }: Claim, status: number, why: string): Rule {
  return {
    source: { kind: "Listener", name: id },
    created: "",
    field: [],
    match: { path: ANY_PATH },
    rank: [],
    ...closed(why, status),
  };
}

export function deriveVirtualHosts(
  { placements, hosts, claims, chains, catchAlls }: Sources,
  { environment }: World,
): Collection<VirtualHost> {
  const wildcards = placements.index("wildcardPlacements", ({ listener, host, rules, ingress }) =>
    isWildcard(host) && (ingress ? ingress.routes : rules.length > 0)
      ? [`${listener.id} ${host} ${ingress ? "ingresses" : "routes"}`]
      : [],
  );
  const withWildcardIngresses = placements
    .count("wildcardIngressCounts", ({ listener, host, ingress }) =>
      ingress?.routes && isWildcard(host) ? [listener.id] : [],
    )
    .map("withWildcardIngresses", () => true);

  /** Where a request goes that no rule of the Ingresses and routes which name its host has matched. */
  function lastResort(naming: Placement[], claim: Claim, read: Reader): Rule | undefined {
    const own = oldest(naming.flatMap(({ ingress }) => ingress?.defaultRule ?? []));
    const catchAll = own ? undefined : read.get(catchAlls, claim.id)?.rule;
    if (!catchAll) return own;
    const { namespace } = catchAll.source;
    const ingresses = naming.filter(({ ingress }) => ingress);
    const permitted =
      namespace === environment.namespace ||
      (ingresses.length > 0
        ? ingresses.some((placement) => sharesWith(placement, namespace))
        : naming.every(({ rules }) => rules.every(({ source }) => source.namespace === namespace)));
    return permitted ? catchAll : undefined;
  }

  /** Every rule that can answer for a host, so that its table needs no other. */
  function allRules(
    host: string,
    members: Placement[],
    claim: Claim,
    shadowed: VirtualHost["shadowed"],
    read: Reader,
  ): Rule[] {
    const wider = widenings(host)
      .slice(1)
      .filter((hostname) => covers(claim.hostname, hostname));
    const group = (hostname: string, family: string) => read.group(wildcards, `${claim.id} ${hostname} ${family}`);
    const routes = [
      ...members.filter(({ ingress }) => !ingress),
      ...wider.flatMap((hostname) => group(hostname, "routes")),
    ];
    const ingresses = members.filter(({ ingress }) => ingress?.routes);

    // Ingresses that name the host itself leave none of it to a wildcard's.
    const exact = ingresses.filter(({ named }) => named === host && named !== ANY_HOST);
    const parent = wider.find((hostname) => coversOneLabel(hostname, host));
    const naming =
      exact.length > 0
        ? exact
        : [...ingresses, ...(parent ? group(parent, "ingresses") : [])].filter(
            ({ named }) => named !== ANY_HOST && coversOneLabel(named, host),
          );
    const rules = ordered([...routes, ...naming], shadowed);

    const namingRoutes = isWildcard(host)
      ? []
      : routes.filter(({ named, rules }) => named === host && rules.length > 0);
    if (naming.length + namingRoutes.length > 0) {
      const last = lastResort([...naming, ...namingRoutes], claim, read);
      if (!isWildcard(host)) return last ? [...rules, last] : rules;
      // A wildcard Ingress names only the hosts one label down. Deeper ones go on.
      rules.push(oneLabel(last ?? fixedAnswer(claim, 404, `No rule for ${host} matches.`), host));
    }
    const hostless =
      host === claim.hostname ? ingresses : isWildcard(claim.hostname) ? group(claim.hostname, "ingresses") : [];
    const last = read.get(catchAlls, claim.id)?.rule;
    return [
      ...rules,
      ...ordered(
        hostless.filter(({ named }) => named === ANY_HOST),
        shadowed,
      ),
      ...(last ? [last] : []),
    ];
  }

  return hosts.map("virtualHosts", (all, read, key): VirtualHost | undefined => {
    const { listener: place, host } = all[0]!;
    const claim = ownerOf(place, host, claims, read);
    if (!claim || claim.protocol === "TCP" || claim.protocol === "UDP") return undefined;
    const members = all.filter(({ listener }) => listener.id === claim.id);
    // Even a listener that serves no HTTP has a virtual host, which keeps its hostname from a wider listener.
    const servesHttp = claim.serving && claim.protocol !== "TLS";
    if (members.length === 0 || (!servesHttp && host !== claim.hostname)) return undefined;

    const { proxy, port, id, hostname, guards } = claim;
    const base = {
      proxy,
      port,
      tls: claim.protocol !== "HTTP",
      host,
      listener: { id, hostname },
      guards: [],
      fallsThrough: false,
      shadowed: [],
    };
    if (!servesHttp) return { ...base, rules: [] };
    if (guards === "broken")
      return { ...base, rules: [fixedAnswer(claim, 500, "A filter of the listener is broken.")] };

    // Most hosts hold only their own rules, so that an edit of a wildcard's rules touches none of them.
    const fallsThrough =
      !isWildcard(host) &&
      isWildcard(hostname) &&
      guards.length === 0 &&
      !members.some(({ ingress }) => ingress?.defaultRule) &&
      !read.get(withWildcardIngresses, id) &&
      !read.get(catchAlls, id) &&
      !(base.tls && read.get(chains, key));
    const shadowed: VirtualHost["shadowed"] = [];
    const rules = fallsThrough ? ordered(members, shadowed) : allRules(host, members, claim, shadowed, read);
    return { ...base, guards, rules, fallsThrough, shadowed };
  });
}
