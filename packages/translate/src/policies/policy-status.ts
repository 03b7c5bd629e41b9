import { type DesiredStatus, idOf, KINDS, keyOf, type ParentReference } from "@fairlead/api";
import { type Collection, merge, type Reader } from "@fairlead/collections";
import { ancestorRef } from "../backends/policies.ts";
import { condition, conditionUnless, type Fault, missing, problemsOf, quoted } from "../fault.ts";
import type { ResolvedListener } from "../gateway/listener-resolution.ts";
import type { Ingress } from "../ingress/ingresses.ts";
import type { Listener } from "../model/listener.ts";
import { faultsOn } from "../refusals.ts";
import type { Route } from "../routes/routes.ts";
import type { TranslatedRoute } from "../routes/rules.ts";
import { titleOf } from "./guards.ts";
import type { Outcome } from "./merge.ts";
import type { PolicyTarget, PolicyWorld, TrafficPolicy } from "./traffic-policies.ts";

interface Sources {
  resolved: Collection<ResolvedListener>;
  routes: Collection<Route>;
  translated: Collection<TranslatedRoute>;
  ingresses: Collection<Ingress>;
}

/** An outcome on one listener: for the listener as a whole, or for a rule that it serves. */
interface Application extends Outcome {
  listener: Pick<Listener, "id" | "name" | "proxy" | "protocol">;
  wholeListener: boolean;
}

const MOST_SENTENCES = 10;
const servesHttp = ({ listener: { protocol } }: Application) => protocol === "HTTP" || protocol === "HTTPS";
const few = (sentences: string[]) => [...new Set(sentences)].slice(0, MOST_SENTENCES);

function applicationsOf(key: string, outcomes: Outcome[], listeners: Listener[], wholeListener = false) {
  return outcomes.flatMap((outcome, index) =>
    listeners.map(({ id, name, proxy, protocol }): [string, Application] => [
      `${key} ${id} ${index}`,
      { ...outcome, listener: { id, name, proxy, protocol }, wholeListener },
    ]),
  );
}

function targetFault({ object, sectionName, path }: PolicyTarget, { inputs }: PolicyWorld, read: Reader) {
  type Sections = { name?: string; host?: string }[];
  type Target = { spec: { listeners?: Sections; rules?: Sections } };
  const found = read.get<Target>(inputs.objects[object.kind], keyOf(object));
  if (!found) return { reason: "TargetNotFound", message: missing(object), path };
  const names = (found.spec.listeners ?? found.spec.rules ?? []).flatMap(({ name }) => name ?? []);
  if (!sectionName || names.includes(sectionName)) return undefined;
  const section = found.spec.listeners ? "listener" : "rule";
  const message = `${titleOf(object)} has no ${section} named "${sectionName}". Its named ${section}s: ${quoted(names) || "none"}.`;
  return { reason: "TargetNotFound", message, path };
}

function uncovered(applications: Application[]): Fault | undefined {
  const names = applications.filter((one) => !servesHttp(one)).map(({ listener }) => listener.name);
  if (names.length === 0) return undefined;
  const message = `It acts on HTTP requests, so it does nothing on the listeners ${quoted(names)}.`;
  return { reason: "UnsupportedProtocol", message, path: ["spec", "targetRefs"] };
}

function conditionsOf(policy: TrafficPolicy, rejections: Fault[], overridden: string[], proxy?: string) {
  const { invalid, unresolved, guards, generation } = policy;
  const broken = guards.flatMap(({ feature, spec, broken }) =>
    broken && spec
      ? {
          reason: "Invalid",
          message: `${feature} is broken, so what it guards answers ${broken.status}: ${broken.why}`,
        }
      : [],
  );
  return [
    conditionUnless("Accepted", [...rejections, ...invalid, ...broken], "The policy is in force.", generation),
    conditionUnless("ResolvedRefs", faultsOn(proxy, unresolved), "All references resolve.", generation),
    ...(overridden.length > 0 ? [condition("Overridden", true, "Overridden", overridden.join(" "), generation)] : []),
  ];
}

/** Each policy's status for every proxy on which it applies. */
export function reportTrafficPolicies({ resolved, routes, translated, ingresses }: Sources, world: PolicyWorld) {
  const applications = merge("policyApplications", [
    resolved.flatMap("listenerApplications", ({ listener, outcomes }) =>
      applicationsOf("", outcomes, [listener], true),
    ),
    translated.flatMap("routeApplications", ({ outcomes }, read, id) => {
      const attachments = outcomes.length > 0 ? read.get(routes, id)!.attachments : [];
      return applicationsOf(
        id,
        outcomes,
        attachments.flatMap(({ listeners }) => listeners),
      );
    }),
    ingresses.flatMap("ingressApplications", ({ source, outcomes, listeners }) =>
      applicationsOf(idOf(source), outcomes, listeners),
    ),
  ]);
  const byPolicy = applications.index("applicationsByPolicy", ({ policy }) => [policy]);
  const setByRules = applications
    .count("ruleSettingCounts", ({ listener, wholeListener, inForce }) =>
      wholeListener ? [] : inForce.map((name) => `${listener.id} ${name}`),
    )
    .map("setByRules", () => true);

  function overriding({ listener, wholeListener, inForce, overridden }: Application, read: Reader): string[] {
    const names = wholeListener ? inForce.filter((name) => read.get(setByRules, `${listener.id} ${name}`)) : [];
    return [...overridden, ...names.map((name) => `For some routes, ${name} comes from a policy of their own.`)];
  }

  const reports = world.policies.map("policyReports", (policy, read, key) => {
    const all = read.group(byPolicy, key);
    const lost = policy.targets.flatMap((target) => {
      const fault = targetFault(target, world, read);
      return fault ? [{ ...target, fault }] : [];
    });
    const conflictsIn = (own: Application[]) =>
      few(own.flatMap(({ conflicts }) => conflicts)).map((message) => ({ reason: "Conflicted", message }));

    const served = [...new Set(all.map(({ listener }) => listener.proxy))].sort().map((proxy) => {
      const own = all.filter(({ listener }) => listener.proxy === proxy);
      const rejections = own.some(servesHttp) ? conflictsIn(own) : [uncovered(own)!];
      const overridden = few(own.flatMap((one) => overriding(one, read)));
      return { ancestorRef: ancestorRef(proxy), conditions: conditionsOf(policy, rejections, overridden, proxy) };
    });
    // A target that does not exist is on no Gateway, so it stands for itself.
    const unserved = lost.map(({ object, sectionName, fault }) => {
      const ref: ParentReference = { group: KINDS[object.kind].group, ...object, sectionName };
      return [JSON.stringify(ref), { ancestorRef: ref, conditions: conditionsOf(policy, [fault], []) }] as const;
    });
    const { controllerName } = world.environment;
    const ancestors = [...served, ...new Map(unserved).values()].map((entry) => ({ ...entry, controllerName }));
    const errors = [...policy.invalid, ...policy.unresolved, ...lost.map(({ fault }) => fault), ...conflictsIn(all)];
    const warning = policy.guards.length > 0 ? uncovered(all) : undefined;
    return { object: policy.source, ancestors, problems: problemsOf(policy.source, errors, [warning]) };
  });

  return {
    statuses: reports.map("policyStatuses", ({ object, ancestors }): DesiredStatus | undefined =>
      ancestors.length > 0 ? { object, status: { ancestors } } : undefined,
    ),
    problems: reports.map("policyProblems", ({ problems }) => problems),
  };
}
