import { type Collection, equal, type Index, type Reader } from "@fairlead/collections";
import { ANY_HOST, coversOneLabel, isWildcard, specificity } from "../hostnames.ts";
import { type Claim, hostKey } from "../model/listener.ts";
import type { Chain, Rule } from "../model/rule.ts";
import { byAge } from "../precedence.ts";
import { gateAt, listenerAt, type Placement, type Site, siteOf, widerHosts } from "./placement.ts";
import { admits, type Tenancy } from "./tenancy.ts";

/**
 * An exact listener's certificates, then an Ingress's, then a wider listener's. Undefined when a wider chain presents
 * the right ones already: each chain makes every update of the port dearer.
 */
function certificatesFor(site: Site, tenancies: Collection<Tenancy>, read: Reader): string[] | undefined {
  const { host, claim } = site;
  if (!isWildcard(claim.hostname)) return claim.certificates;
  const { holder, supplier } = read.get(tenancies, hostKey(claim, host)) ?? {};
  if (host === claim.hostname) return supplier ? [supplier.key] : claim.certificates;

  const above = widerHosts(site).flatMap((wider) => read.get(tenancies, hostKey(claim, wider)) ?? []);
  const wider = above.find((tenancy) => tenancy.supplier)?.supplier;
  const fits = wider && (wider.named === ANY_HOST || coversOneLabel(wider.named, host)) && admits(holder, wider);
  const chosen = supplier ?? (fits ? wider : undefined);
  const wanted = chosen ? [chosen.key] : claim.certificates;

  // A wildcard in between may have turned the wider certificate down, so only the nearest is relied on.
  if (wider !== above[0]?.supplier || gateAt(site)) return wanted;
  return equal(wanted, wider ? [wider.key] : claim.certificates) ? undefined : wanted;
}

/** A stream has one rule: that of the route with the narrowest hostname, and then of the oldest. */
function streamRule({ members }: Site): Rule | undefined {
  return members
    .filter(({ rules }) => rules.length > 0)
    .sort((a, b) => specificity(b.named) - specificity(a.named) || byAge(a.rules[0]!, b.rules[0]!))[0]?.rules[0];
}

export function deriveChains(
  hosts: Index<Placement>,
  claims: Collection<Claim>,
  tenancies: Collection<Tenancy>,
): Collection<Chain> {
  return hosts.map("chains", (all, read): Chain | undefined => {
    const site = siteOf(all, claims, read);
    if (!site || site.claim.protocol === "HTTP" || site.members.length === 0) return undefined;
    const { hostname, proxy, port, protocol, serving, passthrough, clientCheck } = site.claim;
    const refusing = { proxy, port, protocol, serverName: site.host, listener: listenerAt(site), traffic: undefined };
    if (!serving) return site.host === hostname ? refusing : undefined;

    if (protocol !== "HTTPS") {
      const tls =
        protocol === "TLS" && !passthrough ? { certificates: site.claim.certificates, clientCheck } : undefined;
      return { ...refusing, tls, traffic: streamRule(site) };
    }

    const gate = gateAt(site);
    if (gate?.type === "Passthrough") return { ...refusing, traffic: gate.rule };
    const certificates = certificatesFor(site, tenancies, read);
    if (!certificates) return undefined;
    return certificates.length > 0
      ? {
          ...refusing,
          tls: { certificates, clientCheck: gate?.check ?? clientCheck },
          traffic: "HTTP",
        }
      : refusing;
  });
}
