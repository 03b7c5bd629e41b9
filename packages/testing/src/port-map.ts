import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { ListenerSchema } from "@fairlead/envoy-api/envoy/config/listener/v3/listener_pb";
import type { ProxyResource } from "@fairlead/render";
import { freePort } from "./ports.ts";

const POOL_SIZE = 24;

/** Does what a proxy's Service does in a cluster: objects and URLs say port 80, and Envoy binds another. */
export class PortMap {
  private readonly bound = new Map<number, number>();

  private constructor(private readonly pool: number[]) {}

  static async create(): Promise<PortMap> {
    return new PortMap(await Promise.all(Array.from({ length: POOL_SIZE }, freePort)));
  }

  get(port: number): number {
    const bound = this.bound.get(port) ?? this.pool.pop();
    if (bound === undefined) throw new Error(`a test gateway has room for ${POOL_SIZE} different ports`);
    this.bound.set(port, bound);
    return bound;
  }

  rebind(resource: ProxyResource): ProxyResource {
    if (resource.type !== "listener") return resource;
    const listener = fromBinary(ListenerSchema, resource.bytes);
    const address = listener.address?.address;
    if (address?.case !== "socketAddress" || address.value.portSpecifier.case !== "portValue") return resource;
    address.value.portSpecifier.value = this.get(address.value.portSpecifier.value);
    return { ...resource, bytes: toBinary(ListenerSchema, listener) };
  }
}
