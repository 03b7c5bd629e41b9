import { type Snapshot, valuesOf } from "@fairlead/diagnose";
import {
  ANY_HOST,
  type ClientCheck,
  compareText,
  hostKey,
  isWildcard,
  type Rule,
  type VirtualHost,
  widenings,
} from "@fairlead/translate";

/** What one class does with one hostname, over HTTP, over HTTPS, or by passing TLS through. It becomes a listener. */
export interface Exposure {
  className: string;
  host: string;
  protocol: "HTTP" | "HTTPS" | "TLS";
  /** Keys of Secrets. */
  certificates: string[];
  clientCheck?: ClientCheck;
  /** In the order in which they are tried. */
  rules: Rule[];
}

const isHostMatch = ({ name }: { name: string }) => name === ":authority";

function takesAll({ match: { path, method, headers, query } }: Rule): boolean {
  return path.type === "Prefix" && path.value === "/" && !method && !headers?.length && !query?.length;
}

/** A wildcard's table also serves deeper hosts. Its own rules are those that are narrowed to one label. */
function ownRules({ host, rules }: VirtualHost): Rule[] {
  const own =
    host === ANY_HOST || !isWildcard(host)
      ? rules
      : rules.flatMap((rule) => {
          const headers = rule.match.headers?.filter((header) => !isHostMatch(header));
          return rule.match.headers?.some(isHostMatch) ? [{ ...rule, match: { ...rule.match, headers } }] : [];
        });
  return own.slice(0, own.findIndex(takesAll) + 1 || undefined).filter(({ source }) => source.kind === "Ingress");
}

/** Read from the finished tables, where ownership, precedence, canaries and default backends are all settled. */
export function exposuresOf({ model }: Snapshot): Exposure[] {
  const exposures = valuesOf(model.virtualHosts).flatMap((virtualHost): Exposure[] => {
    const { proxy, port, host, tls } = virtualHost;
    const [kind, className = ""] = proxy.split("/");
    const rules = kind === "IngressClass" ? ownRules(virtualHost) : [];
    const chainOf = (name: string) => model.chains.get(hostKey({ proxy, port, protocol: "HTTPS" }, name));
    if (rules.length === 0) return [];
    const head = { className, host, certificates: [] };
    if (!tls) return [{ ...head, protocol: "HTTP", rules }];
    const chain = widenings(host).map(chainOf).find(Boolean);
    if (typeof chain?.traffic === "object") return [{ ...head, protocol: "TLS", rules: [chain.traffic] }];
    return chain?.tls ? [{ ...head, ...chain.tls, protocol: "HTTPS", rules }] : [];
  });
  return exposures.sort(
    (a, b) =>
      compareText(a.className, b.className) || compareText(a.host, b.host) || compareText(a.protocol, b.protocol),
  );
}
