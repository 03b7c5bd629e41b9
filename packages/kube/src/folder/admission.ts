// What the API server does to an object between `kubectl apply` and a watch.
import {
  essentials,
  FAIRLEAD_GROUP,
  GATEWAY_GROUP,
  KINDS,
  type KindName,
  type KubeObject,
  type ObjectRef,
  type WatchedObject,
} from "@fairlead/api";
import { validatorOf } from "./definitions.ts";
import type { Fault } from "./validation.ts";

export interface AdmissionOptions {
  /** For objects that name none. */
  namespace?: string;
  /** Lets in objects that break their schema, as a cluster with other CRDs might. They still get their defaults. */
  lenient?: boolean;
}

export interface Admission {
  /** Absent when it cannot be told which object was meant. */
  ref?: ObjectRef<KindName>;
  /** Absent when there are faults. */
  object?: WatchedObject;
  /** What counts in place of an object with faults, until there is a good one. */
  standIn?: WatchedObject;
  faults: Fault[];
}

type Written = KubeObject & { data?: Record<string, string>; stringData?: Record<string, string> };

const refuse = (path: string[], message: string): Admission => ({ faults: [{ path, message }] });
const isKind = (kind: string): kind is KindName => Object.hasOwn(KINDS, kind);
/** Equal for words that differ only by case, punctuation or swapped letters. */
const lettersOf = (word: string) => word.normalize("NFKC").toLowerCase().match(/[a-z]/g)?.sort().join("");
const dropNull = (_key: string, value: unknown) => value ?? undefined;

function stored(kind: KindName, object: Written): WatchedObject {
  const { metadata, stringData } = object;
  if (kind === "Namespace") metadata.labels = { ...metadata.labels, "kubernetes.io/metadata.name": metadata.name };
  if (kind === "Secret" && stringData) {
    const encoded = Object.entries(stringData).map(([key, text]) => [key, Buffer.from(text).toString("base64")]);
    object.data = { ...object.data, ...Object.fromEntries(encoded) };
  }
  return essentials(kind, object);
}

/**
 * Without a refused policy its targets would be served unguarded. The translator checks each field again and fails
 * closed, so it gets them all, with those that stand beside `spec` by a slip of indentation.
 */
function policyStandIn(object: Written & { spec?: unknown; status?: unknown }, faults: Fault[]) {
  const { apiVersion, kind, metadata, spec = {}, status: _, ...strays } = object;
  if (typeof spec !== "object" || Array.isArray(spec)) return undefined;
  const { name, namespace } = metadata;
  const sound = faults.some(({ path }) => path[0] === "metadata") ? { name, namespace } : metadata;
  const policy = { apiVersion, kind, metadata: sound, spec: { ...strays, ...spec } };
  return stored("TrafficPolicy", policy);
}

/** Undefined for a kind that Fairlead does not use. */
export function admit(document: Record<string, unknown>, options: AdmissionOptions = {}): Admission | undefined {
  const { apiVersion, kind } = document;
  if (typeof apiVersion !== "string") return refuse(["apiVersion"], "is required");
  if (typeof kind !== "string") return refuse(["kind"], "is required");
  const slash = apiVersion.lastIndexOf("/");
  const [group, version] = [apiVersion.slice(0, Math.max(slash, 0)), apiVersion.slice(slash + 1)];

  if (!isKind(kind)) {
    const known = Object.keys(KINDS).filter((name) => isKind(name) && KINDS[name].group === group);
    const wholeGroupKnown = group === GATEWAY_GROUP || group === FAIRLEAD_GROUP;
    const misspelt = wholeGroupKnown || known.some((name) => lettersOf(name) === lettersOf(kind));
    return misspelt ? refuse(["kind"], `must be one of ${known.join(", ")}`) : undefined;
  }

  const definition = KINDS[kind];
  // Other projects have kinds named Gateway and Service too.
  const foreign = group !== definition.group && group.includes(".") && !/\.k8s\.io$|fairlead/i.test(group);
  if (foreign) return undefined;
  if (group !== definition.group || !definition.versions.includes(version)) {
    const current = [definition.group, definition.versions[0]].filter(Boolean).join("/");
    return refuse(["apiVersion"], `${kind} is not served as ${apiVersion}; use ${current}`);
  }

  // The copy shares nothing with other objects through YAML aliases, so it can take defaults.
  const object: Written = JSON.parse(JSON.stringify(document, dropNull));
  const { metadata } = object;
  if (typeof metadata?.name !== "string") return refuse(["metadata", "name"], "is required, and must be text");
  metadata.namespace = definition.namespaced ? metadata.namespace || (options.namespace ?? "default") : undefined;

  const ref = { kind, namespace: metadata.namespace, name: metadata.name };
  const faults = validatorOf(kind, version)(object);
  if (faults.length === 0 || options.lenient) return { ref, object: stored(kind, object), faults: [] };
  return { ref, faults, standIn: kind === "TrafficPolicy" ? policyStandIn(object, faults) : undefined };
}
