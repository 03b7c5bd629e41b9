import { holdsHash, idOf, keyOf, type KindName, type ObjectRef } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import {
  describeIssues,
  GUARD_FEATURES,
  type GuardName,
  guardFeatureOf,
  type PolicyGuard,
  type Resolver,
} from "@fairlead/features";
import type { BackendWorld } from "../backends/references.ts";
import { verifierUse } from "../backends/verifier.ts";
import { type Fault, messagesOf, missing, note } from "../fault.ts";
import type { BackendUse } from "../model/backend.ts";
import { References } from "../routes/references.ts";
import { decode } from "../tls/pem.ts";
import { caIn } from "../tls/trust.ts";
import { endpointsOfIssuer } from "./issuers.ts";

/** What asks for some guards. */
export interface GuardSource {
  source: Required<ObjectRef<KindName>>;
  exemptPaths: string[];
  /** The answer of a guard that is broken. */
  brokenStatus: number;
}

export interface ResolvedGuards {
  guards: PolicyGuard[];
  uses: BackendUse[];
  invalid: Fault[];
  unresolved: Fault[];
}

export function titleOf(ref: ObjectRef): string {
  return `${ref.kind} "${keyOf(ref)}"`;
}

function resolverOf(
  owner: GuardSource["source"],
  path: string[],
  references: References,
  world: BackendWorld,
  read: Reader,
) {
  const { namespace } = owner;
  const fail = (message: string, reason = "InvalidValue") => void references.faults.push({ reason, message, path });
  const dataOf = (kind: "Secret" | "ConfigMap", name: string) => {
    const ref = { kind, namespace, name };
    const object = read.get<{ data?: Record<string, string> }>(world.inputs.objects[kind], keyOf(ref));
    return object ? (object.data ?? {}) : fail(missing(ref), `${kind}NotFound`);
  };
  const valueIn = (kind: "Secret" | "ConfigMap", name: string, key: string) => {
    const data = dataOf(kind, name);
    return data && (data[key] || fail(`${titleOf({ kind, namespace, name })} has nothing under the key ${key}.`));
  };
  return {
    owner: idOf(owner),
    hashes(name) {
      const data = dataOf("Secret", name);
      const entries = data && Object.entries(data).filter(([, value]) => holdsHash(value));
      return entries?.map(([user, hash]) => [user, decode(hash)!]);
    },
    secret: (name, key) => decode(valueIn("Secret", name, key)),
    configMap: (name, key) => valueIn("ConfigMap", name, key),
    backend: (ref, protocol) => references.backend(ref, path, protocol)?.name,
    url: (url, ca) => references.url({ url, ca, owner }, path)?.name,
    ca: (name) => note(caIn(name, owner, world, read), references.faults, path),
    verifier: () => references.keep(verifierUse(world)).name,
    discover: (url, ca) => note(endpointsOfIssuer({ url, ca }, world, read), references.faults, path),
    fail: (message) => fail(message),
  } satisfies Resolver;
}

/** Checks each guard that `specs` holds, and follows its references. One that fails is kept, as a refusal. */
export function resolveGuards(
  specs: { [Name in GuardName]?: unknown },
  { source, exemptPaths, brokenStatus: status }: GuardSource,
  world: BackendWorld,
  read: Reader,
): ResolvedGuards {
  const references = new References(source, world, read);
  const invalid: Fault[] = [];
  const named = (Object.keys(GUARD_FEATURES) as GuardName[]).filter((name) => specs[name] !== undefined);
  const guards = named.map((name): PolicyGuard => {
    const feature = guardFeatureOf(name);
    const path = ["spec", name];
    const head = { feature: name, source, exemptPaths };
    const { data: spec, error } = feature.schema.safeParse(specs[name]);
    if (error) {
      const why = `${name} is not valid: ${describeIssues(error)}.`;
      invalid.push({ reason: "Invalid", message: `${why} What it guards answers ${status}.`, path });
      return { ...head, stage: "admission", broken: { status, why } };
    }
    const known = references.faults.length;
    const value = feature.resolve(spec, resolverOf(source, path, references, world, read));
    // A backend that one proxy refused has no endpoints there, and so fails closed by itself.
    const faults = references.faults.slice(known).filter(({ proxy }) => !proxy);
    const outcome =
      value === undefined || faults.length > 0 ? { broken: { status, why: messagesOf(faults) } } : { value };
    return { ...head, spec, stage: feature.stage(spec), ...outcome };
  });
  return { guards, uses: references.uses, invalid, unresolved: references.faults };
}
