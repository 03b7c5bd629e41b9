import type { Reader } from "@fairlead/collections";
import type { Backend, BackendUse } from "../model/backend.ts";
import type { World } from "../world.ts";

/** The name of the password verifier's backend, and its key in `Inputs.verifier`. */
export const VERIFIER = "fairlead-verifier";

export function verifierUse({ environment: { namespace } }: World): BackendUse {
  return { name: VERIFIER, target: { kind: "Service", namespace, name: VERIFIER }, port: 0, transport: "HTTP" };
}

/** Routes know only the name, so that a new CA touches none of them. */
export function wayToVerifier({ inputs }: World, read: Reader): Pick<Backend, "destination" | "tls" | "fault"> {
  return read.get(inputs.verifier, VERIFIER) ?? { fault: "There is no password verifier." };
}
