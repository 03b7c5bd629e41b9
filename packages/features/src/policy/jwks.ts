import { createPublicKey, type JsonWebKey } from "node:crypto";
import { z } from "zod";

const keySet = z.object({
  keys: z.array(z.looseObject({ kid: z.string().optional(), alg: z.string().optional(), use: z.string().optional() })),
});

/** The algorithms that Envoy verifies, by a key's curve or type. */
const ALGORITHMS: Record<string, string[]> = {
  RSA: ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"],
  "P-256": ["ES256"],
  "P-384": ["ES384"],
  "P-521": ["ES512"],
  Ed25519: ["EdDSA"],
};

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The public signing keys of a JWKS, written anew so that Envoy gets just what was checked. Undefined with none. */
export function signingKeys(text: string): string | undefined {
  const keys = (attempt(() => keySet.parse(JSON.parse(text)).keys) ?? []).flatMap(
    ({ kid, alg, use = "sig", ...jwk }) => {
      const key = attempt(() => createPublicKey({ key: jwk as JsonWebKey, format: "jwk" }).export({ format: "jwk" }));
      const algorithms = ALGORITHMS[key?.crv ?? key?.kty ?? ""];
      return use === "sig" && algorithms && (!alg || algorithms.includes(alg)) ? [{ ...key, kid, alg }] : [];
    },
  );
  return keys.length > 0 ? JSON.stringify({ keys }) : undefined;
}
