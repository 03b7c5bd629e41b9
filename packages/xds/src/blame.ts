import { create, fromBinary } from "@bufbuild/protobuf";
import { encode, pack, type Resource } from "@fairlead/envoy-api";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import type { Route } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import { type RouteConfiguration, RouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_pb";
import { ScopedRouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/scoped_route_pb";
import { RouterSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/router/v3/router_pb";
import { HttpConnectionManagerSchema } from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import type { Refusal } from "./events.ts";

export const PROBE_NAME = "fairlead-probe";
const MAX_MESSAGE_LENGTH = 500;

/** Offers Envoy a listener, and gives the text of its NACK, if any. */
export type Probe = (listener: Uint8Array) => Promise<string | undefined>;

interface Fault {
  source?: string;
  error: string;
}

/** Who is at fault for a resource that Envoy refused with this text. */
export async function blame(resource: Resource, error: string, probe: Probe): Promise<Refusal[]> {
  const { type, name, source } = resource;
  // The text of this NACK can hold the private key.
  if (type === "secret") return [{ type, name, source, message: "Envoy refused the certificate, key or CA bundle" }];

  const table = source === undefined ? tableOf(resource) : undefined;
  const faults = table ? await faultyRoutes(table, probe) : await faultyPart(resource, probe);
  if (faults.length === 0) faults.push({ source, error });
  return faults.map((fault) => ({ type, name, source: fault.source, message: reasonIn(fault.error) }));
}

async function faultyPart({ suspect }: Resource, probe: Probe): Promise<Fault[]> {
  if (!suspect) return [];
  const bare = probeListener(create(RouteConfigurationSchema), new Set());
  const error = await probe(Buffer.concat([bare, suspect.listenerPart]));
  return error === undefined ? [] : [{ source: suspect.source, error }];
}

function tableOf({ type, bytes }: Resource): RouteConfiguration | undefined {
  return type === "scope" ? fromBinary(ScopedRouteConfigurationSchema, bytes).routeConfiguration : undefined;
}

/** Bisects the objects that have routes in the table. None is at fault if Envoy refuses the table without routes. */
async function faultyRoutes(table: RouteConfiguration, probe: Probe): Promise<Fault[]> {
  const search = async (sources: string[]): Promise<Fault[]> => {
    const error = await probe(probeListener(table, new Set(sources)));
    if (error === undefined) return [];
    if (sources.length <= 1) return [{ source: sources[0], error }];
    const half = Math.ceil(sources.length / 2);
    return [...(await search(sources.slice(0, half))), ...(await search(sources.slice(half)))];
  };
  if ((await search([])).length > 0) return [];
  const sources = table.virtualHosts.flatMap(({ routes }) => routes.map(sourceOf));
  return search([...new Set(sources)].filter((source) => source !== ""));
}

function sourceOf({ name }: Route): string {
  return name.slice(0, Math.max(name.indexOf("#"), 0));
}

/** A listener that binds nothing. Unlike a scope, it can be offered to an Envoy that has no scopes. */
function probeListener(table: RouteConfiguration, sources: Set<string>): Uint8Array {
  const virtualHosts = table.virtualHosts.map((host) => ({
    ...host,
    routes: host.routes.filter((route) => sources.has(sourceOf(route))),
  }));
  const manager = pack(HttpConnectionManagerSchema, {
    statPrefix: PROBE_NAME,
    routeSpecifier: { case: "routeConfig", value: { ...table, virtualHosts, validateClusters: false } },
    httpFilters: [{ name: "router", configType: { case: "typedConfig", value: pack(RouterSchema, {}) } }],
  });
  return encode(ListenerSchema, {
    name: PROBE_NAME,
    // Envoy would bind a Unix socket regardless, which a pod cannot. This address is reserved for documentation.
    address: {
      address: {
        case: "socketAddress",
        value: { address: "192.0.2.2", portSpecifier: { case: "portValue", value: 1 } },
      },
    },
    bindToPort: false,
    filterChains: [{ filters: [{ name: "http", configType: { case: "typedConfig", value: manager } }] }],
  });
}

/** Envoy's reason, without the dump of the resource that may come with it, which can hold credentials. */
function reasonIn(error: string): string {
  const text = error.replace(`Error adding/updating listener(s) ${PROBE_NAME}: `, "").trim();
  const constraint = /Proto constraint validation failed \(.*\)/.exec(text)?.[0];
  const beforeDump = text.split(/\n|goo\.gle\/|\w+(?: \{|: ")/, 1)[0]?.replace(/[:\s]+$/, "");
  return (constraint ?? (beforeDump || "Envoy found it invalid")).slice(0, MAX_MESSAGE_LENGTH);
}
