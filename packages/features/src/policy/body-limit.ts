import { pack } from "@fairlead/envoy-api";
import { BodySizeLimitSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/body_size_limit/v3/body_size_limit_pb";
import { z } from "zod";
import { amountOf, quantity } from "../kubernetes-values.ts";
import { guardFeature } from "./guard-feature.ts";

export const bodyLimit = guardFeature({
  schema: z
    .strictObject({
      maxSize: quantity
        .refine((size) => amountOf(size) >= 1 && amountOf(size) <= 2 ** 50, "must be from 1 byte to 1024Ti")
        .describe("Bytes, such as `10Mi`."),
    })
    .describe("Answers 413 to a larger request body. Bodies are counted as they pass, and never held in memory."),
  stage: () => "admission",
  instant: true,
  // What follows an upgrade is no body, and Envoy holds it back until the backend has agreed.
  exemptUpgrades: true,
  resolve: ({ maxSize }) => Math.floor(amountOf(maxSize)),
  filters: (bytes) => [
    [{ name: "body-limit", typedConfig: pack(BodySizeLimitSchema, { maxRequestBytes: BigInt(bytes) }) }],
  ],
});
