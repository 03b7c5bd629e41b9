import { type DescField, type DescMessage, fromBinary, ScalarType, toJson } from "@bufbuild/protobuf";
import {
  isReflectList,
  isReflectMap,
  isReflectMessage,
  type ReflectMessage,
  reflect,
} from "@bufbuild/protobuf/reflect";
import { type Any, AnySchema, DurationSchema, isWrapperDesc } from "@bufbuild/protobuf/wkt";
import type { Resource, ResourceType } from "@fairlead/envoy-api";
import { ClusterSchema } from "@fairlead/envoy-api/envoy/config/cluster/v3/cluster_pb";
import { TypedExtensionConfigSchema } from "@fairlead/envoy-api/envoy/config/core/v3/extension_pb";
import { ClusterLoadAssignmentSchema } from "@fairlead/envoy-api/envoy/config/endpoint/v3/endpoint_pb";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import { ScopedRouteConfigurationSchema } from "@fairlead/envoy-api/envoy/config/route/v3/scoped_route_pb";
import type { Pipeline } from "../pipeline.ts";
import type { Page } from "./answers.ts";
import { OPEN_TYPES, PUBLIC_FIELDS } from "./public-config.ts";
import { oneOf, pageOf, searchFor } from "./query.ts";
import { HIDDEN } from "./shown-features.ts";
import type { Steps } from "./slices.ts";

/** In the order in which they are listed. A secret is never decoded. */
const SCHEMAS: Record<ResourceType, DescMessage | undefined> = {
  listener: ListenerSchema,
  extension: TypedExtensionConfigSchema,
  scope: ScopedRouteConfigurationSchema,
  cluster: ClusterSchema,
  endpoints: ClusterLoadAssignmentSchema,
  secret: undefined,
};
const TYPES = Object.keys(SCHEMAS) as ResourceType[];

const decode = (schema: DescMessage, bytes: Uint8Array) => reflect(schema, fromBinary(schema, bytes));

function* showPacked({ typeUrl, value }: Any): Steps<unknown> {
  const schema = OPEN_TYPES.getMessage(typeUrl.slice(typeUrl.lastIndexOf("/") + 1));
  return { "@type": typeUrl, ...(schema ? yield* showFields(decode(schema, value), false) : { value: HIDDEN }) };
}

function* showFields(message: ReflectMessage, open: boolean): Steps<object> {
  const shown: Record<string, unknown> = {};
  for (const field of message.fields) {
    if (!message.isSet(field)) continue;
    const listed = PUBLIC_FIELDS[message.desc.typeName]?.includes(field.name) ?? false;
    shown[field.name] = yield* show(message.get(field), field, open || listed);
  }
  yield;
  return shown;
}

/** Numbers, flags and enums are shown. Text and the keys of a map are shown only where `open`, and bytes never. */
function* show(value: unknown, field: DescField, open: boolean): Steps<unknown> {
  if (isReflectList(value)) {
    const items = [];
    for (const item of value) items.push(yield* show(item, field, open));
    return items;
  }
  if (isReflectMap(value)) {
    const entries = [];
    for (const [key, item] of open ? value : []) entries.push([key, yield* show(item, field, open)]);
    return open ? Object.fromEntries(entries) : HIDDEN;
  }
  if (isReflectMessage(value)) {
    const { desc, message } = value;
    if (desc.typeName === AnySchema.typeName) return yield* showPacked(message as Any);
    if (desc.typeName === DurationSchema.typeName) return toJson(desc, message);
    if (isWrapperDesc(desc)) return yield* show(value.get(desc.fields[0]), desc.fields[0], open);
    return yield* showFields(value, open);
  }
  if (field.enum) return field.enum.value[value as number]?.name ?? value;
  if (field.scalar === ScalarType.BYTES || (field.scalar === ScalarType.STRING && !open)) return HIDDEN;
  return typeof value === "bigint" ? String(value) : value;
}

export function* showResource({ type, name, bytes }: Resource): Steps<object> {
  const schema = SCHEMAS[type];
  return { type, name, config: schema ? yield* showFields(decode(schema, bytes), false) : HIDDEN };
}

/** A page of the resources that one target's Envoys get. */
export function* envoyConfig({ resources }: Pipeline, target: string, query: URLSearchParams): Steps<Page<object>> {
  const wanted = oneOf(query, "type", TYPES);
  const matches = searchFor(query);
  const byType = new Map(TYPES.map((type): [ResourceType, Resource[]] => [type, []]));
  for (const [, resource] of resources.entries()) {
    const { type, name } = resource;
    if (resource.target === target && type === (wanted ?? type) && matches(name.toLowerCase()))
      byType.get(type)!.push(resource);
    yield;
  }
  for (const each of byType.values()) {
    each.sort((a, b) => (a.name < b.name ? -1 : 1));
    yield;
  }
  const page = pageOf([...byType.values()].flat(), query);
  const items = [];
  for (const resource of page.items) items.push(yield* showResource(resource));
  return { ...page, items };
}
