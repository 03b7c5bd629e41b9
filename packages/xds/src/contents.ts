// The few places where the server looks inside a resource, or makes one up.
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { encode, type Resource, type ResourceType } from "@fairlead/envoy-api";
import { ClusterSchema } from "@fairlead/envoy-api/envoy/config/cluster/v3/cluster_pb";
import type { DataSource } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { ClusterLoadAssignmentSchema } from "@fairlead/envoy-api/envoy/config/endpoint/v3/endpoint_pb";
import { ScopedRouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/scoped_route_pb";
import { SecretSchema } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/secret_pb";

/** What to answer for a name that does not exist, where "removed" would leave its user warming for ever. */
export function emptyResource(type: ResourceType, name: string): Resource | undefined {
  if (type !== "endpoints") return undefined;
  return { type, name, bytes: encode(ClusterLoadAssignmentSchema, { clusterName: name }) };
}

/** Envoy keeps the hash of one that came in a refused batch, and would ACK the same bytes again without applying them. */
export const takesSalt = (type: ResourceType) => type === "scope" || type === "secret";

/** Other bytes with the same meaning. */
export function salted({ type, bytes }: Resource, salt: number): Uint8Array {
  if (type === "scope") {
    const table = { metadata: { filterMetadata: { "dev.fairlead": { attempt: salt } } } };
    // Protobuf merges messages that follow each other.
    return Buffer.concat([bytes, encode(ScopedRouteConfigurationSchema, { routeConfiguration: table })]);
  }

  const secret = fromBinary(SecretSchema, bytes);
  if (secret.type.case === "tlsCertificate") appendNewlines(secret.type.value.certificateChain, salt);
  if (secret.type.case === "validationContext") appendNewlines(secret.type.value.trustedCa, salt);
  return toBinary(SecretSchema, secret);
}

function appendNewlines(pem: DataSource | undefined, count: number): void {
  const source = pem?.specifier;
  if (source?.case === "inlineString") source.value += "\n".repeat(count);
  if (source?.case === "inlineBytes") source.value = Buffer.concat([source.value, Buffer.alloc(count, "\n")]);
}

export function needsOnlyEndpoints(cluster: Resource): boolean {
  return !cluster.secrets?.length && fromBinary(ClusterSchema, cluster.bytes).healthChecks.length === 0;
}
