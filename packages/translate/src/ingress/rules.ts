import { idOf, type IngressBackend, type IngressPath, type ObjectOf, refOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { type ErrorPage, type PathChange, quoteRegex, type RouteFeatures, type TextMatch } from "@fairlead/features";
import { useOf } from "../backends/references.ts";
import { fallbackOf, servicePort } from "../backends/service-ports.ts";
import { type Fault, note } from "../fault.ts";
import { ANY_HOST } from "../hostnames.ts";
import type { BackendUse } from "../model/backend.ts";
import type { Rule } from "../model/rule.ts";
import { titleOf } from "../policies/guards.ts";
import { mergePolicies, type Outcome, originsOf } from "../policies/merge.ts";
import { type PolicyWorld, policiesOn } from "../policies/traffic-policies.ts";
import { createdOf, rankOf } from "../precedence.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import { invalidFeature } from "../routes/filters.ts";
import { ANY_PATH, checked, pathMatch } from "../routes/matches.ts";
import { References } from "../routes/references.ts";
import { closed, quarantined, withoutBadRegexes } from "../routes/unmatchable.ts";
import { ANNOTATION_PREFIX } from "./annotations.ts";
import { type BackendManner, inManner, isUnverified, mannerOf, portNumber, unverifiedBackend } from "./backends.ts";
import { guardsOn } from "./guards.ts";
import { forPath } from "./nginx/errors.ts";
import { isChallenge } from "./nginx/neighbours.ts";
import { nginxMatch, rewritten, usesRegex, type WrittenMatch } from "./nginx/paths.ts";
import type { IngressOptions } from "./options.ts";

type Path = (string | number)[];

const ANNOTATIONS = ["metadata", "annotations"];

export interface IngressRules {
  /** Each host that a rule names, `*` for none, with the field that first names it. */
  hosts: { host: string; field: Path; rules: Rule[]; regex?: boolean }[];
  defaultRule?: Rule;
  manner: BackendManner;
  uses: BackendUse[];
  faults: Fault[];
  warnings: Fault[];
  outcomes: Outcome[];
}

/** Envoy's wildcards cover any number of labels, so an Ingress's is narrowed by a match on the Host. */
export function oneLabel(rule: Rule, wildcard: string): Rule {
  const host = {
    name: ":authority",
    type: "Regex" as const,
    value: `(?i)[^.]+${quoteRegex(wildcard.slice(1))}(:[0-9]+)?`,
  };
  return { ...rule, match: { ...rule.match, headers: [host, ...(rule.match.headers ?? [])] } };
}

function pathOf({ path, pathType }: IngressPath, { useRegex }: IngressOptions): TextMatch {
  if (!path) return ANY_PATH;
  return pathMatch(
    pathType === "Exact" ? "Exact" : pathType === "ImplementationSpecific" && useRegex ? "Regex" : "Prefix",
    path,
  );
}

function rewriteOf(path: TextMatch, value: string): PathChange {
  return path.type === "Regex"
    ? { type: "Regex", pattern: path.value, value }
    : { type: path.type === "Exact" ? "Full" : "Prefix", value };
}

/** Only a regex has groups. For any other path the backend would get the `$1` itself. */
function strayCapture(change: PathChange | undefined, what: string, path: Path): Fault | undefined {
  const [capture] = (change?.type !== "Regex" && change?.value.match(/\$\d/)) || [];
  if (!capture) return undefined;
  const message = `${what} uses ${capture}, which needs a regex: set pathType ImplementationSpecific and ${ANNOTATION_PREFIX}use-regex: "true".`;
  return { reason: "InvalidAnnotation", message, path };
}

export function translateIngress(
  object: ObjectOf<"Ingress">,
  options: IngressOptions,
  httpsPort: number,
  proxy: string | undefined,
  world: PolicyWorld,
  read: Reader,
): IngressRules {
  const source = refOf(object);
  const namespace = source.namespace!;
  const { rewriteTarget, sslRedirect, nginx } = options;
  const references = new References({ kind: "Ingress", namespace }, world, read);
  const { faults } = references;
  const warnings = new Map<string, Fault>();
  const { value: manner = { transport: "HTTP" }, fault: unreachable } = mannerOf(options, namespace, world, read);
  if (unreachable) faults.push(unreachable);
  const broken = options.broken ?? (unreachable && { status: 503, why: unreachable.message });
  const policies = policiesOn(idOf(source), world, read)();

  /** A Service that an annotation names. One in another namespace is named by the class, and needs no grant. */
  function firstPortOf(service: { namespace: string; name: string }): number | undefined {
    const { value, fault } = servicePort(service, world, read);
    if (fault && !faults.some(({ message }) => message === fault.message)) faults.push({ ...fault, path: ANNOTATIONS });
    return value?.port;
  }
  const errorPages = options.features.errorPages?.flatMap(({ codes, backendRef }): ErrorPage[] => {
    const service = { namespace: backendRef!.namespace!, name: backendRef!.name };
    const port = firstPortOf(service);
    const use = port && references.use(useOf({ ...service, kind: "Service" }, port, "HTTP"), ANNOTATIONS);
    return use ? [{ codes, backendRef: { ...service, port }, backend: use.name }] : [];
  });
  const own = errorPages ? { ...options.features, errorPages } : options.features;
  const { fallback } = manner.settings ?? {};
  const fallbackPort = fallback && firstPortOf({ namespace, ...fallback });
  const { fault: podless } = fallbackPort ? fallbackOf({ namespace, ...fallback }, world, read) : {};
  if (podless) warnings.set("fallback", { ...podless, path: ANNOTATIONS });

  function merge(features: RouteFeatures) {
    const merged = mergePolicies([policies], { title: titleOf(source), features });
    for (const use of merged.uses) references.keep(use);
    return merged;
  }
  const unguarded = merge(sslRedirect ? { ...own, httpsRedirect: { port: httpsPort } } : own);
  let { outcomes } = unguarded;

  function featuresOn(host: string, challenge: boolean): RouteFeatures {
    const guards = guardsOn(
      { host, challenge },
      options.guards ?? [],
      { kind: "Ingress", namespace, name: source.name },
      references,
      world,
      read,
    );
    if (guards.length === 0) return unguarded.features;
    const merged = merge({ ...own, guards });
    outcomes = merged.outcomes;
    return { ...unguarded.features, guards: merged.features.guards };
  }

  function backendOf(service: NonNullable<IngressBackend["service"]>, path: Path): BackendUse | undefined {
    const port = note(portNumber(service, namespace, world, read), faults, path);
    if (!port) return undefined;
    const use = references.use(
      inManner({ target: { kind: "Service", namespace, name: service.name }, port }, manner),
      path,
    );
    if (use && isUnverified(use, world, read)) warnings.set(use.name, unverifiedBackend(use, path));
    return use;
  }

  function ruleOf(host: string, backend: IngressBackend, match: WrittenMatch, field: Path, rewrites: boolean): Rule[] {
    if (!backend.service) {
      const message = `The backend ${backend.resource?.kind} "${backend.resource?.name}" is a resource, which is not supported, so it is skipped. Name a Service.`;
      faults.push({ reason: "UnsupportedBackend", message, path: field });
      return [];
    }
    const rule = { source, created: createdOf(object.metadata), origins: originsOf(outcomes), field, ...match };
    const { path } = match.match;
    const written = match.written?.path ?? path.value;
    const shared = featuresOn(host, isChallenge(match));
    const features = !rewrites
      ? shared
      : rewriteTarget !== undefined
        ? { ...shared, rewrite: { ...shared.rewrite, path: rewriteOf(path, rewriteTarget) } }
        : rewritten(shared, written, nginx ?? {});
    const what = "For this path, rewrite-target";
    const { rewrite, redirect } = features;
    const invalid =
      features === shared
        ? undefined
        : (strayCapture(rewrite?.path, what, field) ?? invalidFeature({ rewrite, redirect }, what, field));
    if (invalid) faults.push({ ...invalid, reason: "InvalidAnnotation" });
    if (broken) return [{ ...rule, ...closed(broken.why, broken.status) }];
    if (invalid) return [{ ...rule, ...closed(invalid.message) }];
    if (features.redirect) return [{ ...rule, features, shares: [] }];
    const use =
      backendOf(backend.service, field) ??
      (fallbackPort ? backendOf({ name: fallback.name, port: { number: fallbackPort } }, field) : undefined);
    const pages = errorPages && { errorPages: errorPages.map((page) => forPath(page, source, backend.service!)) };
    const sessionPersistence = use && references.persistence(use);
    return [
      {
        ...rule,
        features: pages ? { ...features, ...pages } : features,
        shares: [{ weight: 1, backend: use, features: sessionPersistence && { sessionPersistence } }],
      },
    ];
  }

  function rulesOf(host: string, path: IngressPath, regex: boolean, field: Path): Rule[] {
    // A canary's paths are only compared with its main Ingress's, which may be patterns.
    const pattern = regex || nginx?.canary !== undefined;
    const asNginx = pattern || (nginx?.compatible && !options.useRegex);
    const { value, fault, intended } = asNginx ? nginxMatch(path, pattern) : checked({ path: pathOf(path, options) });
    if (value) return ruleOf(host, path.backend, value, field, true);
    const action = broken ? closed(broken.why, broken.status) : { features: featuresOn(host, false), shares: [] };
    const rule = { source, created: createdOf(object.metadata), field, ...action };
    const left = intended ? withoutBadRegexes({ ...rule, ...intended }, fault, 503) : { rules: [], fault };
    faults.push({ ...left.fault, path: field });
    return left.rules;
  }

  const [refusal] = faultsOn(proxy, refusalsOf(source, world, read));
  if (refusal) faults.push(refusal);
  const served = (rules: Rule[]) => (refusal ? quarantined(rules, refusal) : rules);

  const hosts: IngressRules["hosts"] = [];
  const written = object.spec.rules ?? [];
  const regex = usesRegex(
    nginx,
    written.flatMap(({ http }) => http?.paths ?? []),
  );
  for (const [index, { host: named, http }] of written.entries()) {
    const host = named || ANY_HOST;
    const field = ["spec", "rules", index];
    const rules = (http?.paths ?? []).flatMap((path, position) =>
      served(rulesOf(host, path, regex, [...field, "http", "paths", position])),
    );
    const earlier = hosts.find((entry) => entry.host === host);
    if (earlier) earlier.rules.push(...rules);
    else hosts.push({ host, field, rules, regex });
  }

  const { defaultBackend } = object.spec;
  const everything = { match: { path: ANY_PATH }, rank: rankOf({ path: ANY_PATH }) };
  const [defaultRule] = defaultBackend
    ? served(ruleOf(ANY_HOST, defaultBackend, everything, ["spec", "defaultBackend"], false))
    : [];
  return {
    hosts,
    defaultRule,
    manner,
    uses: references.uses,
    faults: faultsOn(proxy, faults),
    warnings: [...warnings.values()],
    outcomes,
  };
}
