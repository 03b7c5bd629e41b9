import { TlsParameters_TlsProtocol as Protocol } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/common_pb";
import { z } from "zod";

const PROTOCOLS = {
  "1.0": Protocol.TLSv1_0,
  "1.1": Protocol.TLSv1_1,
  "1.2": Protocol.TLSv1_2,
  "1.3": Protocol.TLSv1_3,
};

/** Those of Envoy's BoringSSL that have forward secrecy. */
const CIPHERS = [
  "ECDHE-ECDSA-AES128-GCM-SHA256",
  "ECDHE-RSA-AES128-GCM-SHA256",
  "ECDHE-ECDSA-AES256-GCM-SHA384",
  "ECDHE-RSA-AES256-GCM-SHA384",
  "ECDHE-ECDSA-CHACHA20-POLY1305",
  "ECDHE-RSA-CHACHA20-POLY1305",
  "ECDHE-ECDSA-AES128-SHA",
  "ECDHE-RSA-AES128-SHA",
  "ECDHE-ECDSA-AES256-SHA",
  "ECDHE-RSA-AES256-SHA",
] as const;

const version = z.enum(["1.0", "1.1", "1.2", "1.3"]).optional();

export const tlsParameters = z
  .strictObject({
    minVersion: version.describe("In quotes. Below 1.2, `ciphers` needs one that ends in `-SHA`. Default: `1.2`."),
    maxVersion: version.describe("In quotes. Default: `1.3`."),
    ciphers: z
      .array(z.enum(CIPHERS))
      .min(1)
      .optional()
      .describe("For TLS up to 1.2, the preferred one first. Default: those with GCM or CHACHA20."),
  })
  .refine(
    ({ minVersion = "1.2", maxVersion = "1.3" }) => minVersion <= maxVersion,
    "minVersion must not exceed maxVersion",
  );

export function tlsParams({ minVersion, maxVersion, ciphers }: z.infer<typeof tlsParameters>) {
  return {
    tlsMinimumProtocolVersion: minVersion && PROTOCOLS[minVersion],
    tlsMaximumProtocolVersion: maxVersion && PROTOCOLS[maxVersion],
    cipherSuites: ciphers,
  };
}
