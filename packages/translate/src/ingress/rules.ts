import { idOf, type IngressBackend, type IngressPath, type ObjectOf, refOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { type PathChange, quoteRegex, type RouteFeatures, type TextMatch } from "@fairlead/features";
import { type Fault, missing, note, quoted } from "../fault.ts";
import { ANY_HOST } from "../hostnames.ts";
import type { BackendUse } from "../model/backend.ts";
import type { Rule } from "../model/rule.ts";
import { titleOf } from "../policies/guards.ts";
import { mergePolicies, type Outcome, originsOf } from "../policies/merge.ts";
import { type PolicyWorld, policiesOn } from "../policies/traffic-policies.ts";
import { createdOf, rankOf } from "../precedence.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import { invalidFeature } from "../routes/filters.ts";
import { ANY_PATH, checked, pathMatch, type RankedMatch } from "../routes/matches.ts";
import { References } from "../routes/references.ts";
import { closed, quarantined } from "../routes/rules.ts";
import { ANNOTATION_PREFIX, type IngressOptions } from "./annotations.ts";

type Path = (string | number)[];

export interface IngressRules {
  /** Each host that a rule names, `*` for none, with the field that first names it. */
  hosts: { host: string; field: Path; rules: Rule[] }[];
  defaultRule?: Rule;
  uses: BackendUse[];
  faults: Fault[];
  outcomes: Outcome[];
}

/** Envoy's wildcards cover any number of labels, so an Ingress's is narrowed by a match on the Host. */
export function oneLabel(rule: Rule, wildcard: string): Rule {
  const host = {
    name: ":authority",
    type: "Regex" as const,
    value: `(?i)[^.]+${quoteRegex(wildcard.slice(1))}(:[0-9]+)?`,
  };
  return { ...rule, match: { ...rule.match, headers: [host] } };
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
  const { backendProtocol: protocol = "HTTP", rewriteTarget, sslRedirect } = options;
  const references = new References(
    { kind: "Ingress", namespace },
    world,
    read,
    protocol.startsWith("HTTP") ? "HTTP" : "HTTP2",
  );
  const { faults } = references;
  const policies = policiesOn(idOf(source), world, read)();
  const merged = mergePolicies([policies], { title: titleOf(source), features: options.features });
  for (const use of merged.uses) references.keep(use);
  const shared: RouteFeatures = sslRedirect
    ? { ...merged.features, httpsRedirect: { port: httpsPort } }
    : merged.features;

  function backendOf({ name, port }: NonNullable<IngressBackend["service"]>, path: Path): BackendUse | undefined {
    const secure = protocol === "HTTPS" || protocol === "GRPCS" || undefined;
    if (!port?.name) return references.backend({ name, port: port?.number }, path, undefined, secure);
    const service = read.get(world.inputs.objects.Service, `${namespace}/${name}`);
    const number = service?.spec.ports?.find((own) => own.name === port.name)?.port;
    if (number) return references.backend({ name, port: number }, path, undefined, secure);
    const names = quoted(service?.spec.ports?.flatMap((own) => own.name ?? []) ?? []) || "none";
    const message = service
      ? `Service "${name}" has no port named "${port.name}". Its named ports: ${names}.`
      : missing({ kind: "Service", namespace, name });
    faults.push({ reason: "BackendNotFound", message, path });
    return undefined;
  }

  function ruleOf(backend: IngressBackend, match: RankedMatch, field: Path, target?: string): Rule[] {
    if (!backend.service) {
      const message = `The backend ${backend.resource?.kind} "${backend.resource?.name}" is a resource, which is not supported, so it is skipped. Name a Service.`;
      faults.push({ reason: "UnsupportedBackend", message, path: field });
      return [];
    }
    const rule = { source, created: createdOf(object.metadata), origins: originsOf(merged.outcomes), field, ...match };
    const rewrite = target === undefined ? undefined : { ...shared.rewrite, path: rewriteOf(match.match.path, target) };
    const what = `For this path, ${ANNOTATION_PREFIX}rewrite-target`;
    const invalid = strayCapture(rewrite?.path, what, field) ?? invalidFeature({ rewrite }, what, field);
    if (invalid) faults.push({ ...invalid, reason: "InvalidAnnotation" });
    const broken = options.broken ?? invalid?.message;
    if (broken) return [{ ...rule, ...closed(broken) }];
    const features = rewrite ? { ...shared, rewrite } : shared;
    if (features.redirect) return [{ ...rule, features, shares: [] }];
    const use = backendOf(backend.service, field);
    const sessionPersistence = use && references.persistence(use);
    return [
      {
        ...rule,
        features,
        shares: [{ weight: 1, backend: use, features: sessionPersistence && { sessionPersistence } }],
      },
    ];
  }

  const [refusal] = faultsOn(proxy, refusalsOf(source, world, read));
  if (refusal) faults.push(refusal);
  const served = (rules: Rule[]) => (refusal ? quarantined(rules, refusal) : rules);

  const hosts: IngressRules["hosts"] = [];
  for (const [index, { host, http }] of (object.spec.rules ?? []).entries()) {
    const field = ["spec", "rules", index];
    const rules = (http?.paths ?? []).flatMap((path, position) => {
      const where = [...field, "http", "paths", position];
      const match = note(checked({ path: pathOf(path, options) }), faults, where);
      return match ? served(ruleOf(path.backend, match, where, rewriteTarget)) : [];
    });
    const earlier = hosts.find((entry) => entry.host === (host || ANY_HOST));
    if (earlier) earlier.rules.push(...rules);
    else hosts.push({ host: host || ANY_HOST, field, rules });
  }

  const { defaultBackend } = object.spec;
  const everything = { match: { path: ANY_PATH }, rank: rankOf({ path: ANY_PATH }) };
  const [defaultRule] = defaultBackend ? served(ruleOf(defaultBackend, everything, ["spec", "defaultBackend"])) : [];
  return { hosts, defaultRule, uses: references.uses, faults: faultsOn(proxy, faults), outcomes: merged.outcomes };
}
