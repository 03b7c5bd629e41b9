import { keyOf } from "@fairlead/api";
import { ACME_PREFIX } from "@fairlead/features";
import type { Fault } from "../../fault.ts";
import { isWildcard } from "../../hostnames.ts";
import type { Gate } from "../../hosts/placement.ts";
import type { Rule } from "../../model/rule.ts";
import { ANY_PATH } from "../../routes/matches.ts";
import { closed, withoutBadRegexes } from "../../routes/unmatchable.ts";
import type { Ingress, IngressHost, ServedHost } from "../ingresses.ts";
import type { NginxOptions } from "../options.ts";
import { type Canary, canariesOf, withCanary } from "./canaries.ts";
import { notFoundPage } from "./errors.ts";
import { gateFault, gateOf } from "./gates.ts";
import { appRoot, implied, regexMatch, slashRedirects } from "./paths.ts";

/** What the Ingresses of one host do to each other's paths, in ingress-nginx. */
export interface Influence {
  regex?: boolean;
  /** Whether one of them waits for the host to have TLS. */
  followsTls?: boolean;
  canaries?: Canary[];
  /** Only the host's owner can set one, unless the class stands in for ingress-nginx. */
  gate?: Gate;
  /** Why there is no gate, though one was asked for. It closes every path. */
  lostGate?: string;
  compatible?: boolean;
  /** Whether its backends trust the `ssl-client-*` headers. */
  describesClients?: boolean;
  aliases?: (Pick<ServedHost, "host" | "places"> & Pick<Ingress, "source">)[];
  /** Guards of the whole host that cannot be honoured. Each closes the paths of its own namespace. */
  closures?: { namespace: string; why: string }[];
}

export const isChallenge = ({ written, match }: Pick<Rule, "written" | "match">) =>
  `${written?.path ?? match.path.value}/`.startsWith(ACME_PREFIX);

export function influenceOf(ingress: Ingress, entry: ServedHost): Influence | undefined {
  const { nginx, source, extraHosts } = ingress;
  const { host, rules, regex } = entry;
  if (!nginx) return undefined;
  if (nginx.canary) return { canaries: canariesOf(rules, nginx.canary) };
  const why = nginx.closesHost && `Ingress "${keyOf(source)}" guards the whole host. ${nginx.closesHost}`;
  return {
    regex: nginx.compatible && regex,
    followsTls: nginx.followsTls,
    gate: gateOf(ingress, entry),
    compatible: nginx.compatible,
    describesClients: nginx.describesClients,
    aliases: extraHosts.flatMap(({ aliasOf, ...alias }) =>
      aliasOf === host ? [{ source, host: alias.host, places: alias.places }] : [],
    ),
    closures: why ? [{ namespace: source.namespace!, why }] : [],
    lostGate: nginx.lostGate && !isWildcard(host) ? why : undefined,
  };
}

/** `all` has the oldest first. */
export function combine(all: Influence[]): Influence {
  return {
    regex: all.some(({ regex }) => regex),
    followsTls: all.some(({ followsTls }) => followsTls),
    gate: all.find(({ gate }) => gate)?.gate,
    lostGate: all.find(({ lostGate }) => lostGate)?.lostGate,
    describesClients: all.some(({ describesClients }) => describesClients),
    canaries: all.flatMap(({ canaries = [] }) => canaries),
    aliases: all.flatMap(({ aliases = [] }) => aliases),
    closures: all.flatMap(({ closures = [] }) => closures),
  };
}

/** The hosts that annotations add. Each gives way to a real one. */
export function extraHostsOf(
  hosts: IngressHost[],
  { aliases = [], wwwRedirect, canary }: NginxOptions = {},
): IngressHost[] {
  const named = canary ? [] : hosts.filter(({ host, rules }) => !isWildcard(host) && rules.length > 0);
  const siblings = (wwwRedirect ? named : []).map(({ host, field, rules, certificate }) => ({
    host: host.startsWith("www.") ? host.slice(4) : `www.${host}`,
    field,
    certificate,
    rules: [implied(rules[0]!, ANY_PATH, { hostname: host, status: 308 })],
  }));
  const others = named
    .slice(0, 1)
    .flatMap(({ host: aliasOf, field, certificate }) =>
      aliases.map((host) => ({ host, field, certificate, rules: [], aliasOf })),
    );
  return [...new Map([...siblings, ...others].map((extra) => [extra.host, extra])).values()];
}

/** A path as a pattern, which a neighbour has made of all the host's paths. */
function asPattern(rule: Rule): { rules: Rule[]; fault?: Fault } {
  if (!rule.written) return { rules: [rule] };
  const { value, fault, intended } = regexMatch(rule.written.path);
  if (value) return { rules: [{ ...rule, ...value }] };
  const message = `Another Ingress makes a regex of every path of this host. ${fault.message}`;
  return withoutBadRegexes({ ...rule, ...intended }, { ...fault, message, path: rule.field }, 503);
}

function patterned({ nginx }: Ingress, { rules }: ServedHost, { regex }: Influence) {
  return rules.map((rule) => (nginx?.compatible && regex ? asPattern(rule) : { rules: [rule] }));
}

/** What is wrong with an Ingress's rules for a host because of its neighbours. */
export function influenceFaults(ingress: Ingress, entry: ServedHost, influence: Influence = {}): Fault[] {
  const faults = patterned(ingress, entry, influence).map(({ fault }) => fault);
  return [gateFault(ingress, entry, influence.gate), ...faults].filter((fault) => fault !== undefined);
}

/** An Ingress's rules for a host, once its neighbours have had their say. */
export function influenced(
  ingress: Ingress,
  entry: ServedHost,
  influence: Influence,
  secured: boolean,
): Pick<Ingress, "defaultRule"> & { rules: Rule[] } {
  const { nginx = {}, source, manner, httpsPort, defaultRule } = ingress;
  const closure =
    influence.closures?.find(({ namespace }) => namespace === source.namespace)?.why ??
    influence.lostGate ??
    gateFault(ingress, entry, influence.gate)?.message;
  const added = {
    ...(nginx.followsTls && secured && { httpsRedirect: { port: httpsPort } }),
    ...(influence.describesClients && { clientCertificateHeaders: {} }),
  };
  function settle(rule: Rule): Rule {
    if (rule.respond) return rule;
    if (closure && !isChallenge(rule)) return { ...rule, ...closed(closure, 503) };
    return Object.keys(added).length > 0 ? { ...rule, features: { ...rule.features, ...added } } : rule;
  }
  const rules = patterned(ingress, entry, influence).flatMap((own) => own.rules.map(settle));
  // A host under `tls` alone gets no gate, so a default backend that needs one stays away from it.
  const last = defaultRule && (entry.field || !nginx.gate) ? settle(defaultRule) : undefined;
  return {
    rules: [
      ...(nginx.appRoot && rules[0] && !rules[0].respond ? [appRoot(rules[0], nginx.appRoot)] : []),
      ...(nginx.compatible ? slashRedirects(rules) : []),
      ...rules.flatMap((rule) => withCanary(rule, influence.canaries ?? [], manner)),
    ],
    defaultRule: last ?? notFoundPage(rules),
  };
}
