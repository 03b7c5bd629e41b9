import { ACME_PREFIX } from "@fairlead/features";
import { isWildcard } from "../../hostnames.ts";
import type { Gate } from "../../hosts/placement.ts";
import type { Rule } from "../../model/rule.ts";
import { ANY_PATH } from "../../routes/matches.ts";
import { closed } from "../../routes/unmatchable.ts";
import type { Ingress, IngressHost, ServedHost } from "../ingresses.ts";
import type { NginxOptions } from "../options.ts";
import { type Canary, canariesOf, withCanary } from "./canaries.ts";
import { gateFault, gateOf } from "./gates.ts";
import { appRoot, implied, regexMatch, slashRedirects } from "./paths.ts";

/** What the Ingresses of one host do to each other's paths, in ingress-nginx. */
export interface Influence {
  regex?: boolean;
  /** Whether one of them waits for the host to have TLS. */
  followsTls?: boolean;
  canaries?: Canary[];
  /** Only the host's owner can set one. */
  gate?: Gate;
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
  return {
    regex: nginx.compatible && regex,
    followsTls: nginx.followsTls,
    gate: gateOf(ingress, entry),
    aliases: extraHosts.flatMap(({ aliasOf, ...alias }) =>
      aliasOf === host ? [{ source, host: alias.host, places: alias.places }] : [],
    ),
    closures: nginx.closesHost
      ? [{ namespace: source.namespace!, why: `Ingress "${source.name}" guards the whole host. ${nginx.closesHost}` }]
      : [],
  };
}

/** `all` has the oldest first. */
export function combine(all: Influence[]): Influence {
  return {
    regex: all.some(({ regex }) => regex),
    followsTls: all.some(({ followsTls }) => followsTls),
    gate: all.find(({ gate }) => gate)?.gate,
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
    gateFault(ingress, entry, influence.gate)?.message;
  const spread = nginx.compatible && influence.regex;
  function settle(rule: Rule): Rule {
    const matched = spread && rule.written ? { ...rule, ...regexMatch(rule.written.path).value } : rule;
    if (rule.respond) return matched;
    if (closure && !isChallenge(rule)) return { ...matched, ...closed(closure, 503) };
    return nginx.followsTls && secured
      ? { ...matched, features: { ...rule.features, httpsRedirect: { port: httpsPort } } }
      : matched;
  }
  const rules = entry.rules.map(settle);
  return {
    rules: [
      ...(nginx.appRoot && rules[0] && !rules[0].respond ? [appRoot(rules[0], nginx.appRoot)] : []),
      ...(nginx.compatible ? slashRedirects(rules) : []),
      ...rules.flatMap((rule) => withCanary(rule, influence.canaries ?? [], manner)),
    ],
    // A host under `tls` alone gets no gate, so a default backend that needs one stays away from it.
    defaultRule: defaultRule && (entry.field || !nginx.gate) ? settle(defaultRule) : undefined,
  };
}
