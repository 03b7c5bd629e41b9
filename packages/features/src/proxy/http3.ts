import { pack } from "@fairlead/envoy-api";
import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/header_mutation/v3/header_mutation_pb";
import { z } from "zod";
import type { HttpFilter } from "../feature.ts";
import { portNumber } from "../kubernetes-values.ts";

export const http3 = z.strictObject({
  enabled: z
    .boolean()
    .optional()
    .describe("Serves HTTPS listeners over QUIC too, on the UDP port of the same number. Default: false."),
  advertisedPort: portNumber.optional().describe("The port that `Alt-Svc` names. Default: the listener's."),
});

/** Tells clients that they may come back over QUIC. */
export function altSvcFilter(port: number, { advertisedPort = port }: z.infer<typeof http3> = {}): HttpFilter {
  const header = { key: "alt-svc", value: `h3=":${advertisedPort}"; ma=86400` };
  const action = { case: "append" as const, value: { header, appendAction: Action.OVERWRITE_IF_EXISTS_OR_ADD } };
  return {
    name: "alt-svc",
    typedConfig: pack(HeaderMutationSchema, { mutations: { responseMutations: [{ action }] } }),
  };
}
