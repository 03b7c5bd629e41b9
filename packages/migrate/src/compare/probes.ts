import { keyOf, type ObjectRef, refOf } from "@fairlead/api";
import { type Snapshot, valuesOf } from "@fairlead/diagnose";
import { ANY_HOST, compareText, hostnamesOf, httpMatch, isWildcard, type Match } from "@fairlead/translate";
import { examplesOf } from "../examples.ts";

const UNKNOWN = "fairlead-compare";

/** A request that is sent to both addresses. */
export interface Probe {
  method: "GET" | "HEAD";
  scheme: "http" | "https";
  host: string;
  /** The path and the query. */
  target: string;
  headers: Record<string, string>;
  /** Whether both may refuse the connection, as over HTTPS for a host that has no certificate. */
  mayBeRefused: boolean;
}

/** What the objects say of one hostname. */
export interface Site {
  host: string;
  secure: boolean;
  matches: Match[];
  /** Its backends, as ingress-nginx names them in its log. */
  upstreams: Set<string>;
}

/** Every hostname that an Ingress or HTTPRoute names, whether or not Fairlead would serve it. */
export function sitesOf({ model, inputs }: Snapshot, namespace?: string): Site[] {
  const sites = new Map<string, Site>();
  const add = (host: string, source: ObjectRef, matches: Match[]): Site | undefined => {
    if (namespace && source.namespace !== namespace) return undefined;
    if (!sites.has(host)) sites.set(host, { host, secure: false, matches: [], upstreams: new Set() });
    sites.get(host)!.matches.push(...matches);
    return sites.get(host);
  };
  for (const { host, rules } of valuesOf(model.virtualHosts)) {
    for (const { source, match } of rules) if (source.kind === "Ingress") add(host, source, [match]);
  }
  for (const { source, hosts } of valuesOf(model.steps.ingresses)) {
    for (const { host, rules } of hosts)
      add(
        host,
        source,
        rules.map(({ match }) => match),
      );
    for (const { host, http } of inputs.objects.Ingress.get(keyOf(source))!.spec.rules ?? []) {
      for (const { service } of http?.paths.map(({ backend }) => backend) ?? []) {
        const upstream = [source.namespace, service?.name, service?.port?.name ?? service?.port?.number].join("-");
        sites.get(host ?? ANY_HOST)?.upstreams.add(upstream);
      }
    }
  }
  for (const route of valuesOf(inputs.objects.HTTPRoute)) {
    const written = (route.spec.rules ?? []).flatMap(({ matches }) => (matches?.length ? matches : [{}]));
    const matches = written.flatMap((match) => httpMatch(match).value?.match ?? []);
    for (const host of hostnamesOf(route)) add(host, refOf(route), matches);
  }
  for (const { serverName, tls } of valuesOf(model.chains)) {
    if (tls && serverName !== ANY_HOST && sites.has(serverName)) sites.get(serverName)!.secure = true;
  }
  return [...sites.values()].sort((a, b) => compareText(a.host, b.host));
}

/** A path, and those on which proxies tend to disagree about it. */
function edgesOf(path: string): string[] {
  const bare = path.replace(/\/+$/, "");
  const otherCase = path === path.toUpperCase() ? path.toLowerCase() : path.toUpperCase();
  return bare ? [path, bare, `${bare}/`, otherCase, `${bare}x`, `${bare}/${UNKNOWN}?q=1`] : ["/"];
}

function requestsFor({ path, method = "GET", headers = [], query = [] }: Match) {
  if (method !== "GET" && method !== "HEAD") return [];
  const pairs = (conditions: typeof headers) =>
    conditions.filter(({ name }) => !name.startsWith(":")).map((own) => [own.name, examplesOf(own)[0] ?? ""]);
  const search = new URLSearchParams(Object.fromEntries(pairs(query))).toString();
  const paths = examplesOf(path).filter((example) => example.startsWith("/"));
  const conditional = paths.map((own) => ({
    method,
    target: search ? `${own}?${search}` : own,
    headers: Object.fromEntries(pairs(headers)),
  }));
  return [...conditional, ...paths.flatMap(edgesOf).map((target) => ({ target }))] as Partial<Probe>[];
}

/** A wildcard is asked one label down and two, since Ingress and Gateway API differ on the latter. */
function namesFor(host: string): string[] {
  if (host === ANY_HOST) return [`${UNKNOWN}.invalid`];
  return isWildcard(host) ? [UNKNOWN, `deeper.${UNKNOWN}`].map((labels) => labels + host.slice(1)) : [host];
}

export function distinct(probes: Probe[]): Probe[] {
  const idOf = ({ method, scheme, host, target, headers }: Probe) =>
    JSON.stringify([method, scheme, host, target, headers]);
  return [...new Map(probes.map((probe) => [idOf(probe), probe])).values()];
}

export function deriveProbes(sites: Site[]): Probe[] {
  const everywhere: Partial<Probe>[] = [{ target: "/" }, { method: "HEAD" }, { target: `/${UNKNOWN}` }];
  const probes = [...sites, { host: ANY_HOST, secure: false, matches: [] }].flatMap(
    ({ host: named, secure, matches }) => {
      const requests = [...everywhere, ...matches.flatMap(requestsFor)];
      return namesFor(named).flatMap((host, depth) =>
        (["http", "https"] as const).flatMap((scheme) => {
          const mayBeRefused = scheme === "https" && (!secure || depth > 0);
          return requests.map(
            (own): Probe => ({ method: "GET", scheme, host, target: "/", headers: {}, mayBeRefused, ...own }),
          );
        }),
      );
    },
  );
  return distinct(probes);
}
