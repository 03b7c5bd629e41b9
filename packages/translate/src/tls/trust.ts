import { keyOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { type Fault, fail, missing, note, ok, type Result } from "../fault.ts";
import { granted, kindOf, type Referrer, unknownKind } from "../grants.ts";
import type { World } from "../world.ts";
import type { SecretRef } from "./certificates.ts";
import { decode, parseCertificates, pemOf } from "./pem.ts";

const KINDS: ("ConfigMap" | "Secret" | "ClusterTrustBundle")[] = ["ConfigMap", "Secret", "ClusterTrustBundle"];
const REASON = "InvalidCACertificateRef";

function bundleOf(
  ref: SecretRef,
  from: Referrer,
  kindReason: string,
  { inputs, grants }: World,
  read: Reader,
): Result<string> {
  const kind = kindOf(ref, KINDS);
  if (!kind) return fail(kindReason, unknownKind(ref, KINDS));
  const namespace = kind === "ClusterTrustBundle" ? undefined : (ref.namespace ?? from.namespace);
  if (!namespace && ref.namespace)
    return fail(REASON, `ClusterTrustBundle "${ref.name}" is cluster-scoped. Give no namespace.`);
  const denied = namespace && granted(from, { kind, namespace, name: ref.name }, grants, read).fault;
  if (denied) return { fault: denied };

  const key = keyOf({ namespace, name: ref.name });
  if (!read.get<object>(inputs.objects[kind], key)) return fail(REASON, missing({ kind, namespace, name: ref.name }));
  const text = {
    ConfigMap: () => read.get(inputs.objects.ConfigMap, key)?.data?.["ca.crt"],
    Secret: () => decode(read.get(inputs.objects.Secret, key)?.data?.["ca.crt"]),
    ClusterTrustBundle: () => read.get(inputs.objects.ClusterTrustBundle, key)?.spec.trustBundle,
  }[kind]();
  if (!text) return fail(REASON, `${kind} "${key}" has no key ca.crt. Put the CA's certificates there, as PEM.`);
  const certificates = parseCertificates(text);
  return certificates
    ? ok(pemOf(certificates))
    : fail(REASON, `${kind} "${key}" does not hold valid PEM certificates.`);
}

/** The CAs in a ConfigMap of the referrer's namespace, if one is named. */
export function caIn(name: string | undefined, from: Referrer, world: World, read: Reader): Result<string | undefined> {
  return name ? bundleOf({ group: "", kind: "ConfigMap", name }, from, REASON, world, read) : ok(undefined);
}

/** The CAs of all the references that resolve, joined, and the faults of the others. */
export function resolveTrust(
  refs: SecretRef[],
  where: { from: Referrer; path: Fault["path"]; kindReason: string },
  world: World,
  read: Reader,
): { pem: string; faults: Fault[] } {
  const faults: Fault[] = [];
  const bundles = refs.map((ref) => note(bundleOf(ref, where.from, where.kindReason, world, read), faults, where.path));
  return { pem: bundles.join(""), faults };
}
