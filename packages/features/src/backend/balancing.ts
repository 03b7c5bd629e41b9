import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Any } from "@bufbuild/protobuf/wkt";
import { pack } from "@fairlead/envoy-api";
import type { RouteAction_HashPolicySchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { LeastRequestSchema } from "@fairlead/envoy-api/envoy/extensions/load_balancing_policies/least_request/v3/least_request_pb";
import { RingHashSchema } from "@fairlead/envoy-api/envoy/extensions/load_balancing_policies/ring_hash/v3/ring_hash_pb";
import { RoundRobinSchema } from "@fairlead/envoy-api/envoy/extensions/load_balancing_policies/round_robin/v3/round_robin_pb";
import { z } from "zod";
import { positiveDuration, protoDuration } from "../duration.ts";
import { headerName } from "../http-values.ts";
import { type ClusterDraft, clusterFeature } from "./cluster-feature.ts";

type HashKey = MessageInitShape<typeof RouteAction_HashPolicySchema>["policySpecifier"];

const hashOn = z
  .strictObject({
    header: headerName.optional().describe("A request header."),
    cookie: headerName.optional().describe("A cookie that the backend sets."),
    queryParameter: z.string().min(1).optional().describe("A query parameter."),
    uri: z.boolean().optional().describe("The path with its query."),
  })
  .refine(
    (keys) => Object.values(keys).filter(Boolean).length === 1,
    "set one of header, cookie, queryParameter and uri",
  );

const schema = z
  .strictObject({
    algorithm: z
      .enum(["RoundRobin", "LeastRequest", "ConsistentHash"])
      .optional()
      .describe("`LeastRequest` takes the less busy of two random endpoints. Default: `RoundRobin`."),
    hashOn: hashOn
      .optional()
      .describe("The key for `ConsistentHash`. Default, without that key, and beyond HTTP: the client's address."),
    slowStart: positiveDuration.optional().describe("A new endpoint's share grows from a tenth to all over this time."),
    preferSameZone: z
      .boolean()
      .optional()
      .describe("Uses only the endpoints in the proxy pod's own zone, for as long as one of them is healthy."),
  })
  .refine(({ algorithm, hashOn }) => !hashOn || algorithm === "ConsistentHash", "hashOn needs ConsistentHash")
  .refine(
    ({ algorithm, slowStart, preferSameZone }) => algorithm !== "ConsistentHash" || !(slowStart || preferSameZone),
    "ConsistentHash goes with neither slowStart nor preferSameZone",
  );

const CLIENT_ADDRESS: HashKey = { case: "connectionProperties", value: { sourceIp: true } };
const SAME_ZONE = {
  localityConfigSpecifier: { case: "zoneAwareLbConfig" as const, value: { minClusterSize: 1n, forceLocalZone: {} } },
};

function balanceBy({ cluster }: ClusterDraft, name: string, typedConfig: Any): void {
  cluster.loadBalancingPolicy = { policies: [{ typedExtensionConfig: { name, typedConfig } }] };
}

/** The first of the keys that a request has chooses its endpoint. */
export function balanceByHash(draft: ClusterDraft, keys: HashKey[]): void {
  balanceBy(draft, "ring-hash", pack(RingHashSchema, {}));
  draft.http.hashPolicy = keys.map((policySpecifier) => ({ policySpecifier, terminal: true }));
}

function hashKeys({ header, cookie, queryParameter, uri }: z.infer<typeof hashOn> = {}): HashKey[] {
  if (uri) return [{ case: "header", value: { headerName: ":path" } }];
  if (header) return [{ case: "header", value: { headerName: header } }];
  if (cookie) return [{ case: "cookie", value: { name: cookie } }];
  return queryParameter ? [{ case: "queryParameter", value: { name: queryParameter } }] : [];
}

export const balancing = clusterFeature({
  schema: schema.describe("How an endpoint is chosen."),
  apply({ algorithm, hashOn, slowStart, preferSameZone }, draft) {
    const options = {
      slowStartConfig: slowStart ? { slowStartWindow: protoDuration(slowStart) } : undefined,
      localityLbConfig: preferSameZone ? SAME_ZONE : undefined,
    };
    if (algorithm === "ConsistentHash") balanceByHash(draft, [...hashKeys(hashOn), CLIENT_ADDRESS]);
    else if (algorithm === "LeastRequest") balanceBy(draft, "least-request", pack(LeastRequestSchema, options));
    else balanceBy(draft, "round-robin", pack(RoundRobinSchema, options));
  },
});
