import { once } from "node:events";
import { createServer, type ListenOptions, type Server as Listener, type Socket } from "node:net";
import { createServer as createTlsServer, Server as TlsListener } from "node:tls";
import type { Resource, ResourceType } from "@fairlead/envoy-api";
import { Server, ServerCredentials, type ServerDuplexStream, status } from "@grpc/grpc-js";
import { Cache } from "./cache.ts";
import type { Refusal, XdsEvent } from "./events.ts";
import type { Delays } from "./order.ts";
import { adsService, type DeltaRequest, type DeltaResponse } from "./protocol.ts";
import { type Peer, Stream } from "./stream.ts";

export interface Identity {
  target: string;
  pod?: string;
}

export interface XdsServerOptions {
  /** Which target a stream may read. Undefined refuses it as UNAUTHENTICATED; a throw gives UNAVAILABLE. */
  identify(token: string | undefined, peer: string): Promise<Identity | undefined>;
  /** Called only while the refused bytes are current, once for each stream and object at fault. */
  onRefusal(refusal: Refusal & { target: string }): void;
  onEvent?(event: XdsEvent): void;
  delays?: Partial<Delays>;
}

export interface ResourceChange {
  target: string;
  type: ResourceType;
  name: string;
  resource: Resource | undefined;
}

export interface StreamInfo extends Identity {
  peer: string;
  connectedAt: Date;
  inSync: boolean;
}

type Call = ServerDuplexStream<DeltaRequest, DeltaResponse>;
type KeyPair = { cert: string; key: string };

interface Target {
  cache: Cache;
  streams: Map<Stream, { info: Omit<StreamInfo, "inSync">; end(): void }>;
  onSettled: (() => void)[];
}

const DEFAULT_DELAYS: Delays = { warmingMs: 5000, removalMs: 15_000 };

/** A delta ADS server. Each stream gets the resources of the target that its token stands for. */
export class XdsServer {
  readonly #options: XdsServerOptions;
  readonly #targets = new Map<string, Target>();
  readonly #listeners: Listener[] = [];
  readonly #sockets = new Set<Socket>();
  readonly #grpc = new Server({
    // A reconnect lists every resource that Envoy holds.
    "grpc.max_receive_message_length": 64 * 1024 * 1024,
    "grpc.max_concurrent_streams": 16,
    "grpc.keepalive_time_ms": 30_000,
    "grpc.keepalive_timeout_ms": 60_000,
    "grpc.enable_channelz": 0,
  });
  #flush = 0;

  constructor(options: XdsServerOptions) {
    this.#options = options;
    this.#grpc.addService(adsService(), { DeltaAggregatedResources: (call: Call) => void this.#accept(call) });
  }

  /** One flush. No stream sees a part of it without the rest. */
  update(changes: Iterable<ResourceChange>): void {
    const all = [...changes];
    const flush = ++this.#flush;
    for (const { target, type, name, resource } of all) this.#target(target).cache.set(type, name, resource);
    for (const { target, type, name } of all) {
      for (const stream of this.#target(target).streams.keys()) stream.changed(type, name, flush);
    }
    for (const target of new Set(all.map((change) => change.target))) {
      for (const stream of this.#target(target).streams.keys()) stream.push();
      this.#review(target);
    }
  }

  /** Listens on `host:port` or `unix:/path`, and gives the port. */
  async listen(address: string, tls?: KeyPair): Promise<number> {
    // The sockets are our own so that the certificate can change under open streams.
    const injector = this.#grpc.createConnectionInjector(ServerCredentials.createInsecure());
    const listener = tls ? createTlsServer({ ...tls, ALPNProtocols: ["h2"] }) : createServer();
    listener.on(tls ? "secureConnection" : "connection", (socket) => injector.injectConnection(socket));
    listener.on("connection", (socket: Socket) => {
      this.#sockets.add(socket);
      socket.on("close", () => this.#sockets.delete(socket));
    });
    await once(listener.listen(parseAddress(address)), "listening");
    this.#listeners.push(listener);
    const bound = listener.address();
    return typeof bound === "object" && bound ? bound.port : 0;
  }

  setCertificate(tls: KeyPair): void {
    for (const listener of this.#listeners) if (listener instanceof TlsListener) listener.setSecureContext(tls);
  }

  /** Ends the target's streams, so that its proxies have to prove who they are again. */
  disconnect(target: string): void {
    for (const connection of this.#targets.get(target)?.streams.values() ?? []) connection.end();
  }

  streams(): StreamInfo[] {
    return [...this.#targets.values()].flatMap(({ streams }) =>
      [...streams].map(([stream, { info }]) => ({ ...info, inSync: stream.inSync })),
    );
  }

  /** Resolves once a stream is open, and all streams have ACKed or refused all that is current. */
  settled(target: string): Promise<void> {
    return new Promise((resolve) => {
      this.#target(target).onSettled.push(resolve);
      this.#review(target);
    });
  }

  async close(): Promise<void> {
    const closed = this.#listeners.splice(0).map((listener) => once(listener.close(), "close"));
    for (const target of this.#targets.keys()) this.disconnect(target);
    this.#grpc.forceShutdown();
    for (const socket of this.#sockets) socket.destroy();
    await Promise.all(closed);
  }

  async #accept(call: Call): Promise<void> {
    const peer = call.getPeer();
    const token = /^Bearer (.+)$/.exec(String(call.metadata.get("authorization")[0]))?.[1]?.trim();
    let identity: Identity | undefined;
    try {
      identity = await this.#options.identify(token, peer);
    } catch (error) {
      this.#options.onEvent?.({ event: "unidentified", peer, error });
      call.emit("error", { code: status.UNAVAILABLE, details: "The token cannot be checked now" });
      return;
    }
    if (!identity) {
      this.#options.onEvent?.({ event: "unauthenticated", peer });
      call.emit("error", { code: status.UNAUTHENTICATED, details: "The token is not that of a known proxy" });
    } else if (!call.cancelled) this.#serve(call, { target: identity.target, pod: identity.pod, peer });
  }

  #serve(call: Call, who: Identity & { peer: string }): void {
    const { target } = who;
    const { cache, streams } = this.#target(target);
    const peer: Peer = {
      write: (response) => call.write(response),
      report: (event) => {
        this.#options.onEvent?.({ ...who, ...event });
        if (event.event !== "refused") return;
        const { type, name, source, message } = event;
        this.#options.onRefusal({ target, type, name, source, message });
      },
      onSync: () => this.#review(target),
    };
    const stream = new Stream(cache, peer, { ...DEFAULT_DELAYS, ...this.#options.delays });
    const end = () => {
      if (!streams.delete(stream)) return;
      stream.close();
      call.emit("error", { code: status.UNAVAILABLE, details: "The stream was closed" });
      this.#options.onEvent?.({ ...who, event: "disconnected" });
      this.#review(target);
    };
    streams.set(stream, { info: { ...who, connectedAt: new Date() }, end });
    this.#options.onEvent?.({ ...who, event: "connected" });
    call.on("data", (request: DeltaRequest) => streams.has(stream) && stream.receive(request));
    for (const event of ["end", "cancelled", "error"]) call.on(event, end);
  }

  #target(name: string): Target {
    const target = this.#targets.get(name) ?? { cache: new Cache(), streams: new Map(), onSettled: [] };
    this.#targets.set(name, target);
    return target;
  }

  /** Tells those who wait for a target if it has settled, and forgets it if nothing of it is left. */
  #review(name: string): void {
    const { cache, streams, onSettled } = this.#target(name);
    if (onSettled.length > 0 && streams.size > 0 && [...streams.keys()].every((stream) => stream.inSync)) {
      for (const resolve of onSettled.splice(0)) resolve();
    }
    if (cache.isEmpty && streams.size + onSettled.length === 0) this.#targets.delete(name);
  }
}

function parseAddress(address: string): ListenOptions {
  if (address.startsWith("unix:")) return { path: address.slice("unix:".length) };
  const [, host, port] = /^\[?(.*?)\]?:(\d+)$/.exec(address) ?? [];
  if (!host) throw new Error(`"${address}" is neither host:port nor unix:/path`);
  return { host, port: Number(port) };
}
