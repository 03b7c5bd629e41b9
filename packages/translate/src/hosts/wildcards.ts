import type { Collection, Reader } from "@fairlead/collections";
import { ANY_HOST, coversOneLabel, isWildcard, widenings } from "../hostnames.ts";
import { type Placement, type Site, widerHosts } from "./placement.ts";

/** Looks up what reaches a host without naming it. */
export function indexWildcards(placements: Collection<Placement>) {
  const routes = placements.index("wildcardRoutes", ({ listener, host, rules, ingress }) =>
    !ingress && isWildcard(host) && rules.length > 0 ? [`${listener.id} ${host}`] : [],
  );
  const ingresses = placements.index("wildcardIngresses", ({ listener, named, ingress }) =>
    ingress?.routes && isWildcard(named) ? [`${listener.id} ${named}`] : [],
  );
  const inUse = ingresses.map("wildcardsOfIngresses", () => true);

  return {
    routes: (site: Site, read: Reader) =>
      widerHosts(site).flatMap((wider) => read.group(routes, `${site.claim.id} ${wider}`)),
    /** Those whose wildcard is one label up. */
    ingresses({ host, claim }: Site, read: Reader): Placement[] {
      const [, parent] = widenings(host);
      return parent && coversOneLabel(parent, host) ? read.group(ingresses, `${claim.id} ${parent}`) : [];
    },
    hostless: ({ claim }: Site, read: Reader) => read.group(ingresses, `${claim.id} ${ANY_HOST}`),
    anyIngress: (site: Site, read: Reader) =>
      widenings(site.host).some((wider) => read.get(inUse, `${site.claim.id} ${wider}`)),
  };
}

export type Wildcards = ReturnType<typeof indexWildcards>;
