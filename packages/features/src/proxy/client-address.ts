import { BlockList, isIP } from "node:net";
import { pack } from "@fairlead/envoy-api";
import { ProxyProtocolSchema } from "@fairlead/envoy-api/envoy/extensions/filters/listener/proxy_protocol/v3/proxy_protocol_pb";
import { HeaderMutationSchema } from "@fairlead/envoy-api/envoy/extensions/http/early_header_mutation/header_mutation/v3/header_mutation_pb";
import { XffConfigSchema } from "@fairlead/envoy-api/envoy/extensions/http/original_ip_detection/xff/v3/xff_pb";
import { z } from "zod";
import { addressRanges, cidrRange } from "../policy/address-ranges.ts";
import type { ManagerPart } from "./manager-part.ts";

export const clientAddress = z.strictObject({
  trustedProxies: addressRanges
    .max(256)
    .optional()
    .describe(
      "Addresses or CIDRs of the HTTP proxies in front. Their forwarding headers are kept, and the client is the last address in `X-Forwarded-For` that is not one of them. Default: none.",
    ),
  proxyProtocol: z
    .boolean()
    .optional()
    .describe(
      "Every TCP connection must start with a PROXY protocol header, v1 or v2, which is believed. Let only the load balancer reach the proxies.",
    ),
});

/** What only a proxy may say about a client. Envoy replaces `x-forwarded-proto` by itself. */
const FORWARDING_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-port", "x-real-ip"];
/** Envoy cleans these only when it takes the peer for the client, and a proxy in front passes them on. */
const EDGE_HEADERS = [
  "external-address",
  "decorator-operation",
  "downstream-service-cluster",
  "downstream-service-node",
  "original-path",
  "original-host",
].map((name) => `x-envoy-${name}`);

function removing(headers: string[]): ManagerPart {
  const mutations = headers.map((value) => ({ action: { case: "remove" as const, value } }));
  return {
    earlyHeaderMutationExtensions: [{ name: "forged", typedConfig: pack(HeaderMutationSchema, { mutations }) }],
  };
}

/** A filter chain's match. Envoy refuses a range that is there twice, however it is spelt. */
export function peersIn(trustedProxies: string[]) {
  const networks = new Map<number, BlockList>();
  return trustedProxies.map(cidrRange).filter(({ addressPrefix, prefixLen }) => {
    const version = isIP(addressPrefix);
    const family = version === 6 ? "ipv6" : "ipv4";
    const seen = networks.get(version * 1000 + prefixLen) ?? new BlockList();
    networks.set(version * 1000 + prefixLen, seen);
    if (seen.check(addressPrefix, family)) return false;
    seen.addSubnet(addressPrefix, prefixLen, family);
    return true;
  });
}

export const FROM_CLIENTS: ManagerPart = { ...removing(FORWARDING_HEADERS), useRemoteAddress: true };

/** Only for connections from these proxies: Envoy would keep the headers of any peer. */
export function fromProxies(trustedProxies: string[]): ManagerPart {
  const config = { xffTrustedCidrs: { cidrs: trustedProxies.map(cidrRange) }, skipXffAppend: false };
  return {
    ...removing(EDGE_HEADERS),
    originalIpDetectionExtensions: [{ name: "forwarded-for", typedConfig: pack(XffConfigSchema, config) }],
  };
}

export const PROXY_PROTOCOL_FILTER = {
  name: "proxy-protocol",
  configType: { case: "typedConfig" as const, value: pack(ProxyProtocolSchema, {}) },
};
