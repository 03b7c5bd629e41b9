import { type Collection, equal, type Index, type Reader } from "@fairlead/collections";
import { ANY_HOST, covers, coversOneLabel, isWildcard, specificity, widenings } from "../hostnames.ts";
import { type Claim, hostKey } from "../model/listener.ts";
import type { Chain } from "../model/rule.ts";
import { byAge, oldest } from "../precedence.ts";
import { ownerOf, type Placement, sharesWith } from "./placement.ts";

function ingressCertificate(members: Placement[]) {
  return oldest(members.flatMap(({ ingress, named }) => (ingress?.certificate ? [{ ...ingress, named }] : [])));
}

export function deriveChains(
  placements: Collection<Placement>,
  hosts: Index<Placement>,
  claims: Collection<Claim>,
): Collection<Chain> {
  const wildcardCertificates = placements
    .index("wildcardCertificatePlacements", ({ listener, host, ingress }) =>
      ingress?.certificate && isWildcard(host) ? [`${listener.id} ${host}`] : [],
    )
    .map("wildcardCertificates", ingressCertificate);

  /** What a wider chain of the same listener would present for a host, and the Ingress that supplied it. */
  function inherited(host: string, claim: Claim, read: Reader) {
    for (const wider of widenings(host)
      .slice(1)
      .filter((hostname) => covers(claim.hostname, hostname))) {
      const supplied = read.get(wildcardCertificates, `${claim.id} ${wider}`);
      if (supplied && (wider !== ANY_HOST || claim.certificates.length === 0))
        return { certificates: [supplied.certificate!], supplied };
    }
    return { certificates: claim.certificates };
  }

  /** An exact listener's certificate, then the Ingress's, then a wider one's. Undefined when no chain of its own is needed. */
  function certificatesFor(host: string, members: Placement[], claim: Claim, read: Reader): string[] | undefined {
    const own = ingressCertificate(members)?.certificate;
    if (host === claim.hostname) {
      const listenerFirst = (host === ANY_HOST || !isWildcard(host)) && claim.certificates.length > 0;
      return own && !listenerFirst ? [own] : claim.certificates;
    }
    const named = members.find(({ ingress }) => ingress);
    if (!named) return undefined;
    const { certificates, supplied } = inherited(host, claim, read);
    // No tenant may supply the certificate for another's host.
    const foreign =
      supplied &&
      !(
        sharesWith(named, supplied.source.namespace) &&
        (supplied.named === ANY_HOST || coversOneLabel(supplied.named, host))
      );
    const wanted = own ? [own] : foreign ? claim.certificates : certificates;
    return equal(wanted, certificates) ? undefined : wanted;
  }

  return hosts.map("chains", (all, read): Chain | undefined => {
    const { listener: place, host } = all[0]!;
    if (all.every(({ listener }) => listener.protocol === "HTTP")) return undefined;
    const claim = ownerOf(place, host, claims, read);
    if (!claim || claim.protocol === "HTTP") return undefined;
    const members = all.filter(({ listener }) => listener.id === claim.id);
    const { proxy, port, protocol, clientCertificate } = claim;
    const chain = { proxy, port, protocol, serverName: host, listener: { id: claim.id, hostname: claim.hostname } };
    if (!claim.serving) return host === claim.hostname ? { ...chain, traffic: undefined } : undefined;

    if (protocol === "HTTPS") {
      const certificates = certificatesFor(host, members, claim, read);
      if (!certificates) return undefined;
      return certificates.length > 0
        ? { ...chain, tls: { certificates, clientCertificate }, traffic: "HTTP" }
        : { ...chain, traffic: undefined };
    }

    if (members.length === 0) return undefined;
    const [winner] = members
      .filter(({ rules }) => rules.length > 0)
      .sort((a, b) => specificity(b.named) - specificity(a.named) || byAge(a.rules[0]!, b.rules[0]!));
    const terminates = protocol === "TLS" && !claim.passthrough;
    return { ...chain, tls: terminates ? { certificates: claim.certificates } : undefined, traffic: winner?.rules[0] };
  });
}

export function indexHosts(placements: Collection<Placement>): Index<Placement> {
  return placements.index("hosts", ({ listener, host }) => [hostKey(listener, host)]);
}
