import { keyOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { describeIssues, type ProxyConfigSpec, proxyConfigSpec } from "@fairlead/features";
import { type Fault, fail, missing, ok, quoted, type Result } from "./fault.ts";
import { kindOf, unknownKind } from "./grants.ts";
import type { GoodValue, Inputs } from "./inputs.ts";

const REASON = "InvalidParameters";
const KINDS: ("ProxyConfig" | "ClusterProxyConfig")[] = ["ProxyConfig", "ClusterProxyConfig"];
/** A Gateway may always choose its own size. */
const FREE_OVERRIDES = ["replicas", "resources", "autoscaling"];

type Tree = Record<string, unknown>;
const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null && !Array.isArray(value);

function parse(spec: unknown, what: string): Result<ProxyConfigSpec> {
  const { data, error } = proxyConfigSpec.safeParse(spec ?? {});
  return error ? fail(REASON, `${what} is not valid: ${describeIssues(error)}.`) : ok(data);
}

export function readParameters(
  ref: { group: string; kind: string; name: string; namespace?: string } | undefined,
  inputs: Inputs,
  read: Reader,
): Result<ProxyConfigSpec> {
  if (!ref) return ok({});
  const kind = kindOf(ref, KINDS);
  if (!kind) return fail(REASON, unknownKind(ref, KINDS));
  if (kind === "ProxyConfig" && !ref.namespace) {
    return fail(REASON, `ProxyConfig "${ref.name}" is namespaced. Give its namespace, or name a ClusterProxyConfig.`);
  }
  if (kind === "ClusterProxyConfig" && ref.namespace) {
    return fail(
      REASON,
      `ClusterProxyConfig "${ref.name}" is cluster-scoped. Give no namespace, or name a ProxyConfig.`,
    );
  }
  const object = read.get<{ spec?: unknown }>(inputs.objects[kind], keyOf(ref));
  return object ? parse(object.spec, `${kind} "${keyOf(ref)}"`) : fail(REASON, missing(ref));
}

function forbiddenFields(tree: Tree, allowed: string[], prefix = ""): string[] {
  return Object.entries(tree).flatMap(([key, value]) => {
    const field = prefix + key;
    if (value === undefined || allowed.includes(field)) return [];
    // An empty object can switch something on, so it counts as a field.
    return isTree(value) && Object.keys(value).length > 0 ? forbiddenFields(value, allowed, `${field}.`) : [field];
  });
}

/** Maps merge by key; lists and plain values replace. */
export function overlay(base: unknown, top: unknown): unknown {
  if (!isTree(base) || !isTree(top)) return top ?? base;
  const keys = new Set([...Object.keys(base), ...Object.keys(top)]);
  return Object.fromEntries(Array.from(keys, (key) => [key, overlay(base[key], top[key])]));
}

/** A class's parameters under a Gateway's own. */
export function override(base: ProxyConfigSpec, own: ProxyConfigSpec, className: string): Result<ProxyConfigSpec> {
  const forbidden = forbiddenFields(own, [...FREE_OVERRIDES, ...(base.allowOverrides ?? [])]);
  if (forbidden.length === 0)
    return parse(overlay(base, own), "The class's parameters with the Gateway's laid over them");
  return fail(
    REASON,
    `The Gateway's ProxyConfig sets ${quoted(forbidden)}, which GatewayClass "${className}" does not let it. Remove that, or have the class's owner list it in allowOverrides.`,
  );
}

/** Parameters as they are served: the valid ones or, beside a fault, the last that were. */
export interface Parameters {
  settings?: ProxyConfigSpec;
  fault?: Fault;
  /** What to remember, when they are valid. */
  good?: GoodValue;
}

export function lastGoodParameters(
  owner: { id: string; uid?: string },
  inputs: Inputs,
  read: Reader,
): ProxyConfigSpec | undefined {
  const kept = read.get(inputs.lastGood, owner.id);
  return kept?.type === "parameters" && kept.uid === owner.uid ? kept.settings : undefined;
}

/** Defaults never stand in for invalid parameters: that could make an internal address public. */
export function orLastGood(
  result: Result<ProxyConfigSpec>,
  owner: { id: string; uid?: string },
  inputs: Inputs,
  read: Reader,
): Parameters {
  if (result.fault) return { settings: lastGoodParameters(owner, inputs, read), fault: result.fault };
  return { settings: result.value, good: { type: "parameters", uid: owner.uid, settings: result.value } };
}
