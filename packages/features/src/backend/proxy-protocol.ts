import { pack } from "@fairlead/envoy-api";
import { ProxyProtocolConfig_Version as Version } from "@fairlead/envoy-api/envoy/config/core/v3/proxy_protocol_pb";
import { ProxyProtocolUpstreamTransportSchema } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/proxy_protocol/v3/upstream_proxy_protocol_pb";
import { RawBufferSchema } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/raw_buffer/v3/raw_buffer_pb";
import { z } from "zod";
import { protoDuration } from "../duration.ts";
import { clusterFeature } from "./cluster-feature.ts";

const PLAIN = { name: "plain", configType: { case: "typedConfig" as const, value: pack(RawBufferSchema, {}) } };

export const proxyProtocol = clusterFeature({
  schema: z
    .enum(["V1", "V2"])
    .describe("Starts each connection with a PROXY protocol header that names the client. Not for UDP."),
  apply(version, { cluster, http }, { speaks }) {
    if (speaks === "UDP") return;
    const value = pack(ProxyProtocolUpstreamTransportSchema, {
      config: { version: Version[version] },
      transportSocket: cluster.transportSocket ?? PLAIN,
    });
    cluster.transportSocket = { name: "proxy-protocol", configType: { case: "typedConfig", value } };
    // Each connection serves one client connection, and would outlive it by an hour.
    http.commonHttpProtocolOptions = { idleTimeout: protoDuration("10s") };
  },
});
