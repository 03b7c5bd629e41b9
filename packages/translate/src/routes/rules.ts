import { type HTTPRouteSpec, idOf, type ObjectOf, refOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import type { RouteFeatures } from "@fairlead/features";
import { persistenceOf } from "../backends/backend-traffic.ts";
import type { Fault } from "../fault.ts";
import type { BackendUse } from "../model/backend.ts";
import type { RouteKind } from "../model/listener.ts";
import type { Rule, Share } from "../model/rule.ts";
import { titleOf } from "../policies/guards.ts";
import { mergePolicies, type Outcome, originsOf } from "../policies/merge.ts";
import { type PolicyWorld, policiesIn, policiesOn, type TrafficPolicy } from "../policies/traffic-policies.ts";
import { createdOf } from "../precedence.ts";
import { type Filter, type Filtered, invalidFeature, tooManyGuards, translateFilters } from "./filters.ts";
import { type GrpcMatch, grpcMatch, type HttpMatch, httpMatch } from "./matches.ts";
import { References } from "./references.ts";
import { closed, withoutBadRegexes } from "./unmatchable.ts";

export type RouteObject = ObjectOf<RouteKind>;

/** The rules of the other kinds of route are subsets of this. */
type RuleSpec = Omit<NonNullable<HTTPRouteSpec["rules"]>[number], "matches"> & { matches?: (HttpMatch & GrpcMatch)[] };
type Action = Pick<Rule, "features" | "origins" | "shares" | "respond">;
type Path = (string | number)[];

export interface TranslatedRoute {
  rules: Rule[];
  uses: BackendUse[];
  /** Broken references. */
  unresolved: Fault[];
  /** Why rules were dropped. */
  dropped: Fault[];
  /** Whether no rule is left. */
  void: boolean;
  /** What became of its policies. */
  outcomes: Outcome[];
}

function sharesOf(spec: RuleSpec, field: Path, references: References, invalid: (Fault | undefined)[]): Share[] {
  const shares = (spec.backendRefs ?? []).map((ref, index): Share => {
    const path = [...field, "backendRefs", index];
    const backend = references.backend(ref, path);
    const filtered = translateFilters(ref.filters as Filter[], [...path, "filters"], references);
    invalid.push(filtered.invalid);
    const weight = ref.weight ?? 1;
    if (!backend || filtered.unguarded) return { weight, backend: undefined };
    const sessionPersistence = spec.sessionPersistence ? undefined : references.persistence(backend);
    const features = sessionPersistence ? { ...filtered.features, sessionPersistence } : filtered.features;
    return { weight, backend, features: Object.keys(features).length > 0 ? features : undefined };
  });
  return shares.filter(({ weight }) => weight > 0);
}

function actionOf(
  spec: RuleSpec,
  filtered: Filtered,
  field: Path,
  owner: string,
  references: References,
  faults: Fault[],
): Action {
  const features: RouteFeatures = filtered.features;
  if (spec.timeouts) features.timeouts = spec.timeouts;
  if (spec.retry) features.retries = spec.retry;
  const persistence = persistenceOf(spec.sessionPersistence, `${owner} ${spec.name ?? field.at(-1)}`);
  if (persistence.value) features.sessionPersistence = persistence.value;

  const invalid = [
    filtered.invalid,
    invalidFeature({ timeouts: spec.timeouts }, "timeouts", [...field, "timeouts"]),
    invalidFeature({ retries: spec.retry }, "retry", [...field, "retry"]),
    persistence.fault && { ...persistence.fault, path: [...field, "sessionPersistence"] },
  ];
  const shares = sharesOf(spec, field, references, invalid);
  invalid.push(...shares.map((share) => tooManyGuards(field, features, share.features)));
  const fault = invalid.find(Boolean);
  if (fault) {
    faults.push({ ...fault, message: `${fault.message} The rule answers 500.` });
    return closed(fault.message);
  }
  return filtered.unguarded ? closed("One of its filters has a broken reference.") : { features, shares };
}

/** The action under its policies. A rule that is closed stays so, and they only report on it. */
function governed(
  action: Action,
  levels: TrafficPolicy[][],
  title: string,
  references: References,
  outcomes: Outcome[],
): Action {
  const checks = (features?: RouteFeatures) => features?.externalAuth?.length ?? 0;
  const slotsTaken = checks(action.features) + Math.max(0, ...action.shares.map(({ features }) => checks(features)));
  const merged = mergePolicies(levels, { title, features: action.features, slotsTaken });
  outcomes.push(...merged.outcomes);
  for (const use of merged.uses) references.keep(use);
  return action.respond ? action : { ...action, features: merged.features, origins: originsOf(merged.outcomes) };
}

export function translateRoute(
  route: RouteObject,
  world: PolicyWorld,
  read: Reader,
  passthrough = false,
): TranslatedRoute {
  const source = refOf(route);
  const created = createdOf(route.metadata);
  const references = new References(
    { kind: route.kind, namespace: source.namespace! },
    world,
    read,
    passthrough ? "Passthrough" : undefined,
  );
  const specs = (route.spec.rules ?? []) as RuleSpec[];
  const dropped: Fault[] = [];
  const outcomes: Outcome[] = [];
  const targeting = policiesOn(idOf(source), world, read);
  const policyNamed = policiesIn(source.namespace!, world, read);
  let served = 0;

  const rules = specs.flatMap((spec, index) => {
    const field = ["spec", "rules", index];
    const faults: Fault[] = [];
    const title = `Dropped Rule ${spec.name ? `"${spec.name}"` : index}`;
    // Older CRDs allow several rules on the kinds that have no matches to tell them apart.
    if (index > 0 && route.kind !== "HTTPRoute" && route.kind !== "GRPCRoute") {
      const message = `${title}: The first rule takes all the traffic of a ${route.kind}. Move the backends there.`;
      dropped.push({ reason: "UnsupportedValue", message, path: field });
      return [];
    }
    const filtered = translateFilters(spec.filters, [...field, "filters"], references, policyNamed);
    const action = governed(
      actionOf(spec, filtered, field, idOf(source), references, faults),
      [targeting(), [...(spec.name ? targeting(spec.name) : []), ...filtered.policies]],
      `${titleOf(source)} rule ${spec.name ? `"${spec.name}"` : index}`,
      references,
      outcomes,
    );
    const sound = faults.length === 0;
    const head = { source, created, field, name: spec.name, ...action };
    const matches = (spec.matches?.length ? spec.matches : [{}]).map(
      route.kind === "GRPCRoute" ? grpcMatch : httpMatch,
    );
    if (sound && matches.some(({ value }) => value)) served++;
    const own = matches.flatMap(({ value, fault, intended }, position): Rule[] => {
      if (value) return [{ ...head, ...value }];
      const left = intended ? withoutBadRegexes({ ...head, ...intended }, fault) : { rules: [], fault };
      faults.push({ ...left.fault, path: [...field, "matches", position] });
      return left.rules;
    });
    dropped.push(...faults.map((fault) => ({ ...fault, message: `${title}: ${fault.message}` })));
    return own;
  });

  const { uses, faults: unresolved } = references;
  return { rules, uses, unresolved, dropped, outcomes, void: dropped.length > 0 && served === 0 };
}
