import type { ResourceType } from "@fairlead/envoy-api";
import { blame, PROBE_NAME } from "./blame.ts";
import type { Cache } from "./cache.ts";
import { salted } from "./contents.ts";
import type { StreamEvent } from "./events.ts";
import { type Delays, Order, type Subscriptions } from "./order.ts";
import { type DeltaRequest, type DeltaResponse, deltaResponse, TYPE_URLS, TYPES } from "./protocol.ts";
import { type Batch, Subscription } from "./subscription.ts";

/** Other types have one batch in flight, and merge what comes meanwhile. The ACK of a cluster can take long. */
const MAX_CLUSTER_BATCHES = 1000;

export interface Peer {
  write(response: DeltaResponse): void;
  report(event: StreamEvent): void;
  /** Called whenever all that is current has been ACKed or refused. */
  onSync(): void;
}

/** The conversation with one Envoy. It can read one target's cache and no other. */
export class Stream {
  readonly #cache: Cache;
  readonly #peer: Peer;
  readonly #subscriptions: Subscriptions;
  readonly #order: Order;
  /** By nonce, what to do with Envoy's answer. */
  readonly #expected = new Map<string, (error: string | undefined) => void>();
  /** The types that Envoy has asked for. */
  readonly #requested = new Set<ResourceType>();
  #nonce = 0;
  #inquiries = Promise.resolve();
  /** Exchanges under way that listeners must not overtake. */
  #asides = 0;
  #isClosed = false;

  constructor(cache: Cache, peer: Peer, delays: Delays) {
    this.#cache = cache;
    this.#peer = peer;
    const subscriptions = TYPES.map((type) => [type, new Subscription(type, cache)]);
    this.#subscriptions = Object.fromEntries(subscriptions) as Subscriptions;
    this.#order = new Order(cache, this.#subscriptions, delays, () => this.push());
  }

  get inSync(): boolean {
    const { listener, scope } = this.#subscriptions;
    const isQuiet = this.#asides === 0 && scope.gone.size === 0;
    return listener.isOpen && isQuiet && TYPES.every((type) => this.#subscriptions[type].isIdle);
  }

  close(): void {
    this.#isClosed = true;
    this.#order.close();
  }

  /** Takes effect at the next `push`. */
  changed(type: ResourceType, name: string, flush: number): void {
    this.#order.changed(type, name, flush);
    // Refused bytes can come back before their replacement is sent. Envoy will not see them again to say so.
    this.#trace(type, name);
  }

  receive(request: DeltaRequest): void {
    const { type_url, response_nonce, resource_names_subscribe, resource_names_unsubscribe } = request;
    const type = TYPES.find((known) => TYPE_URLS[known] === type_url);
    if (!type) {
      if (!response_nonce) this.#peer.write({ type_url, nonce: "0", resources: [], removed_resources: [] });
      return;
    }

    const subscription = this.#subscriptions[type];
    if (!this.#requested.has(type)) this.#open(type, request);
    else if (!subscription.isWildcard) {
      for (const name of resource_names_unsubscribe) subscription.unsubscribe(name);
      for (const name of resource_names_subscribe) subscription.subscribe(name);
    }
    const onAnswer = this.#expected.get(response_nonce);
    this.#expected.delete(response_nonce);
    onAnswer?.(request.error_detail?.message);
    this.push();
  }

  /** Sends all that is due. */
  push(): void {
    if (this.#isClosed) return;
    this.#order.releaseRemovals();
    for (const type of TYPES) {
      const subscription = this.#subscriptions[type];
      while (subscription.inFlight.size < (type === "cluster" ? MAX_CLUSTER_BATCHES : 1)) {
        const batch = type === "listener" && this.#asides > 0 ? undefined : subscription.take(this.#order);
        if (!batch) break;
        this.#send(type, batch);
      }
    }
    if (this.inSync) this.#peer.onSync();
  }

  #open(type: ResourceType, request: DeltaRequest): void {
    const names = request.resource_names_subscribe;
    const versions = new Map(request.initial_resource_versions.map(({ key, value }) => [key, value]));
    const { cluster } = this.#subscriptions;
    if (type !== "cluster" && !cluster.isOpen && (versions.size > 0 || type === "endpoints")) {
      // Envoy has reconnected while a cluster warms, and will not speak of clusters until that ends.
      cluster.open([], new Map(type === "endpoints" ? names.map((name) => [name, "unknown"]) : []));
      this.#order.opened("cluster", []);
    }
    this.#requested.add(type);
    this.#subscriptions[type].open(names, versions);
    this.#order.opened(type, names);
    // After a reconnect, what listeners wait for is requested later than they are. A round trip lets that arrive.
    if (type === "listener" && versions.size > 0) this.#aside(this.#offerListener(undefined, []));
  }

  #send(type: ResourceType, batch: Batch): void {
    const resources = [];
    const removed = [...batch.removed];
    for (const { name, wanted } of batch.changes) {
      const { resource, version } = wanted;
      const salt = this.#subscriptions[type].salts.get(name);
      if (!resource) removed.push(name);
      else resources.push({ name, version, bytes: salt ? salted(resource, salt) : resource.bytes });
    }

    const nonce = ++this.#nonce;
    const sentAt = performance.now();
    this.#expected.set(String(nonce), (error) => {
      this.#peer.report({
        event: error === undefined ? "acked" : "nacked",
        type,
        elapsedMs: performance.now() - sentAt,
      });
      this.#answered(type, batch, nonce, error);
    });
    this.#peer.write(deltaResponse(type, nonce, resources, removed));
    this.#order.sent(type, batch, nonce);
    const bytes = resources.reduce((sum, resource) => sum + resource.bytes.length, 0);
    this.#peer.report({ event: "pushed", type, resources: resources.length, removed: removed.length, bytes });
  }

  #answered(type: ResourceType, batch: Batch, nonce: number, error: string | undefined): void {
    const subscription = this.#subscriptions[type];
    if (error === undefined) {
      subscription.ack(batch);
      for (const change of batch.changes) this.#order.accepted(type, change, nonce);
      return;
    }
    const offender = subscription.nack(batch, error);
    if (!offender) return;
    this.#order.refused(type, offender, nonce);
    this.#trace(type, offender.name);
  }

  /** Finds who is at fault, if Envoy has refused what it was last sent under this name. */
  #trace(type: ResourceType, name: string): void {
    const held = this.#subscriptions[type].held.get(name);
    if (held?.refusal === undefined || held.version !== this.#cache.get(type, name)?.version) return;
    const { version, refusal } = held;
    // One at a time: a route that spoils many tables is found in the first, and then the others are replaced.
    this.#inquiries = this.#inquiries.then(() => this.#inquire(type, name, version, refusal));
    this.#aside(this.#inquiries);
  }

  async #inquire(type: ResourceType, name: string, version: string, error: string): Promise<void> {
    const current = () => {
      const cached = this.#cache.get(type, name);
      return cached?.version === version ? cached.resource : undefined;
    };
    const resource = current();
    if (!resource) return;
    const refusals = await blame(resource, error, async (listener) => {
      const probeError = await this.#offerListener(listener, []);
      if (probeError === undefined) await this.#offerListener(undefined, [PROBE_NAME]);
      return probeError;
    });
    if (current()) for (const refusal of refusals) this.#peer.report({ event: "refused", ...refusal });
  }

  /** An exchange outside the subscription. It gives the text of the NACK, if any. */
  #offerListener(probe: Uint8Array | undefined, removed: string[]): Promise<string | undefined> {
    const nonce = ++this.#nonce;
    const resources = probe ? [{ name: PROBE_NAME, version: String(nonce), bytes: probe }] : [];
    if (!this.#isClosed) this.#peer.write(deltaResponse("listener", nonce, resources, removed));
    return new Promise((resolve) => this.#expected.set(String(nonce), resolve));
  }

  #aside(exchange: Promise<unknown>): void {
    this.#asides++;
    void exchange.finally(() => {
      this.#asides--;
      this.push();
    });
  }
}
