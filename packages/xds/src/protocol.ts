import { type DescFile, toBinary, create } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import type { ResourceType } from "@fairlead/envoy-api";
import { AggregatedDiscoveryService } from "@fairlead/envoy-api/envoy/service/discovery/v3/ads_pb";
import { loadFileDescriptorSetFromBuffer, type ServiceDefinition } from "@grpc/proto-loader";

/** In the order in which changes are sent. */
export const TYPE_URLS: Record<ResourceType, string> = {
  cluster: "type.googleapis.com/envoy.config.cluster.v3.Cluster",
  endpoints: "type.googleapis.com/envoy.config.endpoint.v3.ClusterLoadAssignment",
  secret: "type.googleapis.com/envoy.extensions.transport_sockets.tls.v3.Secret",
  extension: "type.googleapis.com/envoy.config.core.v3.TypedExtensionConfig",
  listener: "type.googleapis.com/envoy.config.listener.v3.Listener",
  scope: "type.googleapis.com/envoy.config.route.v3.ScopedRouteConfiguration",
};

export const TYPES = Object.keys(TYPE_URLS) as ResourceType[];

export interface DeltaRequest {
  type_url: string;
  resource_names_subscribe: string[];
  resource_names_unsubscribe: string[];
  initial_resource_versions: { key: string; value: string }[];
  response_nonce: string;
  error_detail: { message: string } | null;
}

export interface DeltaResponse {
  type_url: string;
  nonce: string;
  resources: { name: string; version: string; resource: { type_url: string; value: Uint8Array } }[];
  removed_resources: string[];
}

export function deltaResponse(
  type: ResourceType,
  nonce: number,
  resources: { name: string; version: string; bytes: Uint8Array }[],
  removed: string[],
): DeltaResponse {
  const type_url = TYPE_URLS[type];
  return {
    type_url,
    nonce: String(nonce),
    resources: resources.map(({ name, version, bytes }) => ({ name, version, resource: { type_url, value: bytes } })),
    removed_resources: removed,
  };
}

/** Loaded from the generated descriptors, so that a bundle needs no files beside it. */
export function adsService(): ServiceDefinition {
  const withImports = (file: DescFile): DescFile[] => [...file.dependencies.flatMap(withImports), file];
  const file = [...new Set(withImports(AggregatedDiscoveryService.file))].map(({ proto }) => proto);
  const descriptors = toBinary(FileDescriptorSetSchema, create(FileDescriptorSetSchema, { file }));
  const definitions = loadFileDescriptorSetFromBuffer(Buffer.from(descriptors), { defaults: true });
  return definitions[AggregatedDiscoveryService.typeName] as ServiceDefinition;
}
