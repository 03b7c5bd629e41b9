import {
  type DesiredStatus,
  GATEWAY_GROUP,
  idOf,
  type KindName,
  KINDS,
  type ObjectRef,
  type ParentReference,
} from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import { conditionUnless, type Fault, missing, problemsOf, quoted } from "../fault.ts";
import { kindOf, unknownKind } from "../grants.ts";
import { type Aged, oldest } from "../precedence.ts";
import { faultsOn } from "../refusals.ts";
import type { World } from "../world.ts";

/** A policy on Services in its own namespace, or on their named ports. */
export interface ServicePolicy<T> extends Aged {
  source: Required<ObjectRef<KindName>>;
  generation?: number;
  targetRefs: { group: string; kind: string; name: string; sectionName?: string }[];
  /** Undefined when the policy is broken. It holds its targets all the same, so that they fail closed. */
  value: T | undefined;
  rejection?: Fault;
  unresolved?: Fault[];
  /** A proxy that refused it does without it. */
  refusals?: Fault[];
}

const targetKey = (service: { namespace: string; name: string }, port = "") =>
  `${service.namespace}/${service.name}#${port}`;

export function indexByTarget<T>(policies: Collection<ServicePolicy<T>>): Index<ServicePolicy<T>> {
  return policies.index(`${policies.name}ByTarget`, ({ source: { namespace }, targetRefs }) =>
    targetRefs
      .filter((ref) => kindOf(ref, ["Service"]))
      .map(({ name, sectionName }) => targetKey({ namespace, name }, sectionName)),
  );
}

/** The port's own policy beats the Service's, and the older beats the younger. */
export function policyFor<T>(
  policies: Index<ServicePolicy<T>>,
  service: { namespace: string; name: string },
  port: string | undefined,
  read: Reader,
) {
  return (
    (port ? oldest(read.group(policies, targetKey(service, port))) : undefined) ??
    oldest(read.group(policies, targetKey(service)))
  );
}

export function ancestorRef(proxy: string): ParentReference {
  const [kind, ...rest] = proxy.split("/") as [string, ...string[]];
  return kind === "Gateway"
    ? { group: GATEWAY_GROUP, kind, namespace: rest[0], name: rest[1]! }
    : { group: KINDS.IngressClass.group, kind, name: rest[0]! };
}

/** Each policy's status for every proxy that sends traffic to one of its targets. `users` lists those by target id. */
export function reportPolicies<T>(
  policies: Collection<ServicePolicy<T>>,
  byTarget: Index<ServicePolicy<T>>,
  users: Collection<string[]>,
  { inputs, environment }: World,
) {
  const verdicts = policies.map(`${policies.name}Verdicts`, (policy, read) => {
    const { namespace, kind } = policy.source;
    const targets = policy.targetRefs.map((ref, index) => {
      const target = { kind: "Service", namespace, name: ref.name };
      const fault = (reason: string, message: string): Fault => ({
        reason,
        message,
        path: ["spec", "targetRefs", index],
      });
      if (!kindOf(ref, ["Service"])) return { proxies: [], fault: fault("Invalid", unknownKind(ref, ["Service"])) };
      const proxies = read.get(users, idOf(target)) ?? [];
      const service = read.get(inputs.objects.Service, `${namespace}/${ref.name}`);
      if (!service) return { proxies, fault: fault("TargetNotFound", missing(target)) };
      const ports = service.spec.ports?.flatMap(({ name }) => name ?? []) ?? [];
      if (ref.sectionName && !ports.includes(ref.sectionName)) {
        const message = `Service "${ref.name}" has no port named "${ref.sectionName}". Its named ports: ${quoted(ports) || "none"}.`;
        return { proxies, fault: fault("TargetNotFound", message) };
      }
      const winner = oldest(read.group(byTarget, targetKey(target, ref.sectionName)))!.source.name;
      if (winner === policy.source.name) return { proxies };
      return {
        proxies,
        fault: fault(
          "Conflicted",
          `${kind} "${winner}" is older and has the same target, Service "${ref.name}". Remove one of them.`,
        ),
      };
    });
    return { policy, targets };
  });

  const statuses = verdicts.map(`${policies.name}Statuses`, ({ policy, targets }): DesiredStatus | undefined => {
    const proxies = [...new Set(targets.flatMap(({ proxies }) => proxies))].sort();
    const ancestors = proxies.map((proxy) => {
      const faults = targets.filter(({ proxies }) => proxies.includes(proxy)).map(({ fault }) => fault);
      const accepted = conditionUnless(
        "Accepted",
        [...faults, policy.rejection, ...faultsOn(proxy, policy.refusals ?? [])],
        "The policy is in force.",
        policy.generation,
      );
      const resolved =
        policy.unresolved &&
        conditionUnless("ResolvedRefs", policy.unresolved, "All references resolve.", policy.generation);
      return {
        ancestorRef: ancestorRef(proxy),
        controllerName: environment.controllerName,
        conditions: resolved ? [accepted, resolved] : [accepted],
      };
    });
    return ancestors.length > 0 ? { object: policy.source, status: { ancestors } } : undefined;
  });

  const problems = verdicts.map(`${policies.name}Problems`, ({ policy, targets }) =>
    problemsOf(policy.source, [
      ...(policy.unresolved ?? []),
      policy.rejection,
      ...(policy.refusals ?? []),
      ...targets.map(({ fault }) => fault),
    ]),
  );

  return { statuses, problems };
}
