import { keyOf, type ObjectOf } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import { fail, missing, ok, type Result } from "../fault.ts";
import { granted, kindOf, type Referrer, unknownKind } from "../grants.ts";
import type { GoodValue } from "../inputs.ts";
import type { Certificate } from "../model/listener.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import type { World } from "../world.ts";
import { decode, parsePair } from "./pem.ts";

export interface SecretRef {
  group?: string;
  kind?: string;
  namespace?: string;
  name: string;
}

/** The key of the Secret that a reference may read. `reason` is for a reference to another kind. */
export function secretKey(
  ref: SecretRef,
  from: Referrer,
  reason: string,
  { grants }: World,
  read: Reader,
): Result<string> {
  if (!kindOf(ref, ["Secret"])) return fail(reason, unknownKind(ref, ["Secret"]));
  const target = { kind: "Secret" as const, namespace: ref.namespace ?? from.namespace, name: ref.name };
  const { fault } = granted(from, target, grants, read);
  return fault ? { fault } : ok(keyOf(target));
}

/** Entries for a collection of the Secrets that are wanted as certificates. */
export function wanted(keys: (string | undefined)[]): [string, true][] {
  return keys.flatMap((key): [string, true][] => (key ? [[key, true]] : []));
}

function pairOf({ data }: ObjectOf<"Secret">): NonNullable<Certificate["pair"]> | string {
  const [chain, key] = [decode(data?.["tls.crt"]), decode(data?.["tls.key"])];
  return chain && key ? parsePair(chain, key) : "it needs both tls.crt and tls.key";
}

/** Only Secrets that something may use are parsed, or remembered. */
export function deriveCertificates(keys: Collection<true>, world: World) {
  const { inputs } = world;
  const certificates = keys.map("certificates", (_, read, key): Certificate => {
    if (world.environment.assumeCertificates) return { pair: { chain: "", key: "" } };
    const secret = read.get(inputs.objects.Secret, key);
    const [namespace, name] = key.split("/") as [string, string];
    if (!secret) return { fault: missing({ kind: "Secret", namespace, name }) };
    const parsed = pairOf(secret);
    const refusals = refusalsOf({ kind: "Secret", namespace, name }, world, read);
    if (typeof parsed !== "string") return { pair: parsed, refusals };

    const fault = `Secret "${key}" is not a usable certificate: ${parsed}.`;
    const kept = read.get(inputs.lastGood, `Secret/${key}`);
    const pair = kept?.type === "certificate" ? { chain: kept.chain, key: kept.key } : undefined;
    return pair ? { pair, refusals, fault: `${fault} Its last good certificate is served.` } : { fault };
  });

  const goodValues = certificates.map("goodCertificates", ({ pair, fault }, read, key) => {
    if (!read.get(inputs.objects.Secret, key)) return undefined;
    const value: GoodValue | undefined = pair && !fault ? { type: "certificate", ...pair } : undefined;
    return { value };
  });

  return { certificates, goodValues };
}

/** The key if the proxy has a pair to serve, and the fault if there is one. Both can hold at once. */
export function checkCertificate(
  key: Result<string>,
  reason: string,
  certificates: Collection<Certificate>,
  proxy: string | undefined,
  read: Reader,
) {
  if (key.fault) return { fault: key.fault };
  const { pair, fault, refusals = [] } = read.get(certificates, key.value) ?? {};
  const [refusal] = faultsOn(proxy, refusals);
  if (refusal) return { fault: { reason, message: refusal.message } };
  return { key: pair && key.value, fault: fault ? { reason, message: fault } : undefined };
}
