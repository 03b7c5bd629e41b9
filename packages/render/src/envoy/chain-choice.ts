import type { MessageInitShape } from "@bufbuild/protobuf";
import { StringValueSchema } from "@bufbuild/protobuf/wkt";
import { encode, pack } from "@fairlead/envoy-api";
import {
  ServerNameInputSchema,
  SourceIPInputSchema,
} from "@fairlead/envoy-api/envoy/extensions/matching/common_inputs/network/v3/network_inputs_pb";
import { ServerNameMatcherSchema } from "@fairlead/envoy-api/xds/type/matcher/v3/domain_pb";
import { IPMatcherSchema } from "@fairlead/envoy-api/xds/type/matcher/v3/ip_pb";
import type { Matcher_OnMatchSchema, MatcherSchema } from "@fairlead/envoy-api/xds/type/matcher/v3/matcher_pb";
import { peersIn } from "@fairlead/features";
import { ANY_HOST, isWildcard } from "@fairlead/translate";
import type { Frontend } from "./frontends.ts";

// A TLS port picks its filter chain with one matcher. Given a match on each chain instead, Envoy would build several
// tries of addresses for every chain on each update, which takes half as long again and half as much memory again.

type Matcher = MessageInitShape<typeof MatcherSchema>;
type OnMatch = MessageInitShape<typeof Matcher_OnMatchSchema>;

interface Option {
  chain: string;
  /** An encoded `ServerNameMatcher` that leads there. Such messages merge when joined. */
  entry: Uint8Array;
}

/** The filter chains that serve one SNI name, a wildcard, or `*`. */
export interface Choice {
  serverName: string;
  forClients: Option;
  forProxies: Option;
}

function toChain(value: string): OnMatch {
  return { onMatch: { case: "action", value: { name: "chain", typedConfig: pack(StringValueSchema, { value }) } } };
}

const toMatcher = (value: Matcher): OnMatch => ({ onMatch: { case: "matcher", value } });

/** Of `chains`, the first is for clients, and the second, if there is one, for trusted proxies. */
export function choiceOf(serverName: string, chains: { name: string }[]): Choice {
  const [forClients, forProxies = forClients] = chains.map(({ name }) => ({
    chain: name,
    entry: encode(ServerNameMatcherSchema, { domainMatchers: [{ domains: [serverName], onMatch: toChain(name) }] }),
  })) as [Option, Option?];
  return { serverName, forClients, forProxies };
}

function byServerName(choices: Choice[], peer: "forClients" | "forProxies"): Matcher {
  const exact = choices.filter(({ serverName }) => !isWildcard(serverName));
  // Among wildcards that fit, Envoy takes the first.
  const wildcards = choices
    .filter(({ serverName }) => isWildcard(serverName))
    .sort((a, b) => b.serverName.length - a.serverName.length);
  const value = Buffer.concat([...exact, ...wildcards].map((choice) => choice[peer].entry));
  const names = { name: "names", typedConfig: { ...pack(ServerNameMatcherSchema, {}), value } };
  const input = { name: "sni", typedConfig: pack(ServerNameInputSchema, {}) };
  // Even `*` matches no connection that has no SNI.
  const rest = wildcards.find(({ serverName }) => serverName === ANY_HOST);
  return {
    matcherType: { case: "matcherTree", value: { input, treeType: { case: "customMatch", value: names } } },
    onNoMatch: rest && toChain(rest[peer].chain),
  };
}

export function chainMatcher(choices: Choice[], { clientAddress }: Frontend): Matcher {
  const forClients = byServerName(choices, "forClients");
  if (!clientAddress?.trustedProxies?.length) return forClients;
  const ranges = peersIn(clientAddress.trustedProxies);
  const rangeMatchers = [{ ranges, onMatch: toMatcher(byServerName(choices, "forProxies")) }];
  const proxies = { name: "proxies", typedConfig: pack(IPMatcherSchema, { rangeMatchers }) };
  const input = { name: "peer", typedConfig: pack(SourceIPInputSchema, {}) };
  return {
    matcherType: { case: "matcherTree", value: { input, treeType: { case: "customMatch", value: proxies } } },
    onNoMatch: toMatcher(forClients),
  };
}
