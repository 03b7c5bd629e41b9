import {
  type DesiredStatus,
  idOf,
  type KindName,
  type ObjectOf,
  type ObjectRef,
  type XTelemetryPolicySpec,
} from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import { describeIssues, exportHeaders, STANDARD_ATTRIBUTES } from "@fairlead/features";
import { policyHead } from "../backends/backend-tls.ts";
import { ancestorRef } from "../backends/policies.ts";
import type { BackendWorld } from "../backends/references.ts";
import { conditionUnless, type Fault, missing, problemsOf, quoted } from "../fault.ts";
import { kindOf, unknownKind } from "../grants.ts";
import type { Proxy } from "../model/proxy.ts";
import type { Telemetry } from "../model/telemetry.ts";
import { type Aged, oldest } from "../precedence.ts";
import { References } from "../routes/references.ts";

type Spec = NonNullable<XTelemetryPolicySpec["tracing"]>;

export interface TelemetryPolicy extends Aged {
  source: Required<ObjectRef<KindName>>;
  generation?: number;
  targetRefs: XTelemetryPolicySpec["targetRefs"];
  /** Undefined, as when the policy is broken, leaves tracing to the ProxyConfig. */
  tracing?: "off" | (Omit<NonNullable<Telemetry["tracing"]>, "serviceName"> & { serviceName?: string });
  invalid: Fault[];
  unresolved: Fault[];
}

const share = ({ numerator, denominator = 100 }: NonNullable<Spec["samplingRate"]> = { numerator: 100 }) =>
  Math.min(1, numerator / denominator);

function faultsIn({ attributes = [] }: Spec, headers: unknown): Fault[] {
  const unknown = attributes.flatMap(({ attributeKey: key }) => (key && !STANDARD_ATTRIBUTES.has(key) ? [key] : []));
  const { error } = exportHeaders.safeParse(headers);
  const known = quoted(STANDARD_ATTRIBUTES.keys(), Infinity);
  return [
    ...(unknown.length > 0 ? [`attributeKey ${quoted(unknown)} is not known. Use one of ${known}.`] : []),
    ...(error ? [`provider.headers is not valid: ${describeIssues(error)}.`] : []),
  ].map((message) => ({ reason: "Invalid", message, path: ["spec", "tracing"] }));
}

function resolve(object: ObjectOf<"XTelemetryPolicy">, world: BackendWorld, read: Reader): TelemetryPolicy {
  const head = policyHead(object);
  const { tracing: spec = {} } = object.spec;
  const { mode, provider, parentBasedSampling: parent, serviceName, spanName } = spec;
  if (mode !== "Enabled" || !provider)
    return { ...head, tracing: mode === "Disabled" ? "off" : undefined, invalid: [], unresolved: [] };

  const references = new References(head.source, world, read, "HTTP2");
  const collector = references.backend(provider.backendRef, ["spec", "tracing", "provider", "backendRef"]);
  const headers = (provider.headers ?? []).map(({ name, value }) => ({ name: name.toLowerCase(), value }));
  const invalid = faultsIn(spec, headers);
  const tracing = collector && {
    collector,
    serviceName,
    spanName,
    headers: headers.filter(({ name }, index) => headers.findIndex((other) => other.name === name) === index),
    sampling: {
      fresh: share(spec.samplingRate),
      inherited: parent?.mode === "Disabled" ? undefined : share(parent?.samplingRate),
    },
    attributes: (spec.attributes ?? []).map(({ name, sourceType: from, headerName, literalValue, attributeKey }) => ({
      name,
      from,
      value: { Header: headerName, Literal: literalValue, Attribute: attributeKey }[from] ?? "",
    })),
  };
  return { ...head, tracing: invalid.length > 0 ? undefined : tracing, invalid, unresolved: references.faults };
}

export function deriveTelemetryPolicies(proxies: Collection<Proxy>, world: BackendWorld) {
  const { objects } = world.inputs;
  const policies = objects.XTelemetryPolicy.map("telemetryPolicies", (object, read) => resolve(object, world, read));
  const winners = policies
    .index("telemetryPoliciesByTarget", ({ source: { namespace }, targetRefs }) =>
      targetRefs.flatMap((ref) => (kindOf(ref, ["Gateway"]) ? [idOf({ ...ref, namespace })] : [])),
    )
    .map("telemetryWinners", (all) => oldest(all));

  const verdicts = policies.map("telemetryVerdicts", (policy, read) => {
    const { namespace, name } = policy.source;
    const targets = policy.targetRefs.map((ref, index): { proxy?: string; fault?: Fault } => {
      const fault = (reason: string, message: string) => ({ reason, message, path: ["spec", "targetRefs", index] });
      const target = { kind: "Gateway", namespace, name: ref.name };
      if (!kindOf(ref, ["Gateway"])) return { fault: fault("Invalid", unknownKind(ref, ["Gateway"])) };
      if (!read.get(objects.Gateway, `${namespace}/${ref.name}`))
        return { fault: fault("TargetNotFound", missing(target)) };
      const proxy = read.get(proxies, idOf(target))?.id;
      const winner = read.get(winners, idOf(target))!.source.name;
      if (!proxy || winner === name) return { proxy };
      const message = `XTelemetryPolicy "${winner}" is older and has the same target, Gateway "${ref.name}". Remove one of them.`;
      return { proxy, fault: fault("Conflicted", message) };
    });
    return { policy, targets };
  });

  const statuses = verdicts.map("telemetryStatuses", ({ policy, targets }): DesiredStatus | undefined => {
    const { source, invalid, unresolved, generation } = policy;
    const faults = new Map(targets.flatMap(({ proxy, fault }) => (proxy ? [[proxy, fault] as const] : [])));
    const ancestors = [...faults].map(([proxy, fault]) => ({
      ancestorRef: ancestorRef(proxy),
      controllerName: world.environment.controllerName,
      conditions: [
        conditionUnless("Accepted", [fault, ...invalid], "The policy is in force.", generation),
        conditionUnless("ResolvedRefs", unresolved, "All references resolve.", generation),
      ],
    }));
    return ancestors.length > 0 ? { object: source, status: { ancestors } } : undefined;
  });

  const problems = verdicts.map("telemetryPolicyProblems", ({ policy, targets }) =>
    problemsOf(policy.source, [...policy.invalid, ...policy.unresolved, ...targets.map(({ fault }) => fault)]),
  );

  return { winners, statuses, problems };
}
