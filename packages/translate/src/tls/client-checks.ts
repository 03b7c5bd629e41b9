import { keyOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { fail, ok, type Result } from "../fault.ts";
import type { Referrer } from "../grants.ts";
import type { ClientCheck } from "../model/listener.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import type { World } from "../world.ts";
import { decode, isRevocationList } from "./pem.ts";
import { resolveTrust } from "./trust.ts";

/** What a listener's options or an Ingress's annotations ask of clients. */
export interface ClientWish extends Pick<ClientCheck, "mode"> {
  secret: { namespace: string; name: string };
  depth?: number;
}

export function resolveClientCheck(
  { secret: name, mode, depth }: ClientWish,
  { from, proxy }: { from: Referrer; proxy: string | undefined },
  world: World,
  read: Reader,
): Result<ClientCheck> {
  const secret = { kind: "Secret" as const, ...name };
  const where = { from, path: undefined, kindReason: "InvalidKind" };
  const { pem: ca, faults } = resolveTrust([{ group: "", ...secret }], where, world, read);
  const [fault] = faults.length > 0 ? faults : faultsOn(proxy, refusalsOf(secret, world, read));
  if (fault) return { fault };
  const crl = decode(read.get(world.inputs.objects.Secret, keyOf(secret))!.data!["ca.crl"]);
  if (crl && !isRevocationList(crl))
    return fail("InvalidCACertificateRef", `The ca.crl of Secret "${keyOf(secret)}" is not a PEM revocation list.`);
  return ok({ mode, own: { secret: keyOf(secret), ca, crl, depth } });
}
