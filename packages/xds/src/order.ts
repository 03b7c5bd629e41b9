import type { ResourceType } from "@fairlead/envoy-api";
import type { Cache } from "./cache.ts";
import { TYPES } from "./protocol.ts";
import { ANY_CLUSTER, type Batch, type Change, type Gate, type Held, type Subscription } from "./subscription.ts";
import { Warming } from "./warming.ts";

export interface Delays {
  /** How long a table waits for a cluster's DNS, health checks or secrets. */
  warmingMs: number;
  /** The least time for which an unused cluster stays, since a retry looks its cluster up late. */
  removalMs: number;
}

export type Subscriptions = Record<ResourceType, Subscription>;

const CLUSTER_USERS = ["extension", "listener", "scope"] as const;
const ROUTING = ["listener", "scope"] as const;

/** The order in which one Envoy gets changes, so that no request meets a half-made one. */
export class Order implements Gate {
  readonly #cache: Cache;
  readonly #subscriptions: Subscriptions;
  readonly #warming: Warming;
  readonly #waiters = new Map<string, (() => void)[]>();
  readonly #sweeper: NodeJS.Timeout;
  #unusedAtLastSweep = new Set<string>();

  /** `onTime` is called when time alone has made something due. */
  constructor(cache: Cache, subscriptions: Subscriptions, delays: Delays, onTime: () => void) {
    this.#cache = cache;
    this.#subscriptions = subscriptions;
    this.#warming = new Warming(delays.warmingMs, (name, timedOut) => {
      this.#wake(name);
      if (timedOut) onTime();
    });
    this.#sweeper = setInterval(() => {
      this.#sweepClusters();
      onTime();
    }, delays.removalMs);
  }

  close(): void {
    clearInterval(this.#sweeper);
    this.#warming.close();
  }

  opened(type: ResourceType, names: string[]): void {
    if (type === "cluster") for (const name of this.#waiters.keys()) this.#wake(name);
    // A cluster that changed just before a reconnect is still waiting for endpoints, even for equal ones.
    if (type === "endpoints") for (const name of names) this.#subscriptions.endpoints.resend(name);
  }

  changed(type: ResourceType, name: string, flush: number): void {
    const subscription = this.#subscriptions[type];
    const wasGone = subscription.gone.has(name);
    subscription.refresh(name, flush);
    if (type !== "cluster") return;

    this.#unusedAtLastSweep.delete(name);
    const cluster = this.#cache.get(type, name)?.resource;
    if (!cluster) this.#warming.end(name);
    // A cluster that comes back has the endpoints that it had when it went.
    else if (wasGone) subscription.resend(name);
    else if (!subscription.unsent.has(name)) this.#wake(name);
  }

  parks({ wanted }: Change, wake: () => void): boolean {
    if (wanted.resource?.type === "cluster") return false;
    const awaited = wanted.resource?.clusters?.find((name) => this.#isOnItsWay(name));
    if (awaited === undefined) return false;
    const waiters = this.#waiters.get(awaited) ?? [];
    waiters.push(wake);
    this.#waiters.set(awaited, waiters);
    return true;
  }

  defers(change: Change): boolean {
    const { resource } = change.wanted;
    const { scope } = this.#subscriptions;
    const cameWithIt = (other: Change) => other.isNew && other.flush === change.flush;
    if (resource?.last) return change.isNew && !this.#hasAllElse(change);
    // Envoy warms only the first listener that uses scopes. Later ones accept at once.
    if (resource?.type === "listener") return scope.awaits(cameWithIt);
    // A host that gets a scope of its own is served by the fallback scope until then.
    if (resource?.handsOver && !change.isNew) {
      return scope.awaits((other) => cameWithIt(other) && scope.isParked(other));
    }
    return false;
  }

  /** Lets go the listeners and scopes whose time has come. */
  releaseRemovals(): void {
    const { listener, scope } = this.#subscriptions;
    // Its successor may need the port.
    for (const name of listener.gone.keys()) listener.remove(name);

    // Whatever takes over a scope's host has to be in place first.
    let cleared: number | undefined;
    for (const [name, flush] of scope.gone) {
      const precedes = (change: Change) => change.flush <= flush && !change.wanted.resource?.last;
      if (flush !== cleared && ROUTING.some((type) => this.#subscriptions[type].awaits(precedes))) break;
      cleared = flush;
      scope.remove(name);
    }
  }

  sent(type: ResourceType, batch: Batch, nonce: number): void {
    if (type === "listener" && this.#startsScopes(batch)) this.#subscriptions.scope.resendAll();
    if (type !== "cluster") return;
    for (const { name, wanted } of batch.changes) {
      const usesEndpoints = this.#cache.get("endpoints", name) !== undefined;
      if (wanted.resource) this.#warming.start(wanted.resource, nonce, usesEndpoints);
      // A changed cluster warms until it gets endpoints, and does not ask for them again.
      if (usesEndpoints) this.#subscriptions.endpoints.resend(name);
    }
  }

  accepted(type: ResourceType, { name }: Change, nonce: number): void {
    if (type === "cluster") this.#warming.clusterAccepted(name, nonce);
    if (type === "endpoints") this.#warming.endpointsAnswered(name, nonce);
  }

  refused(type: ResourceType, { name }: Change, nonce: number): void {
    if (type === "cluster" && this.#subscriptions.cluster.held.get(name)?.doubtful) this.#warming.end(name);
    if (type === "endpoints") this.#warming.endpointsAnswered(name, nonce);
  }

  #isOnItsWay(name: string): boolean {
    const { cluster } = this.#subscriptions;
    if (!this.#cache.get("cluster", name)) return false;
    return !cluster.isOpen || cluster.unsent.has(name) || this.#warming.has(name);
  }

  #wake(cluster: string): void {
    for (const wake of this.#waiters.get(cluster) ?? []) wake();
    this.#waiters.delete(cluster);
  }

  /** Later versions do not count, or steady change would keep a pod unready. Clusters count through their users. */
  #hasAllElse(last: Change): boolean {
    const isMissing = (change: Change) => change !== last && change.isNew && !change.wanted.resource?.last;
    return TYPES.every((type) => type === "cluster" || !this.#subscriptions[type].awaits(isMissing));
  }

  /** Envoy forgets its scopes with the last listener that uses them, and does not ask again for the next one. */
  #startsScopes({ changes }: Batch): boolean {
    if (changes.length === 0 || !this.#subscriptions.scope.isOpen) return false;
    const before = new Map<string, Held | undefined>(this.#subscriptions.listener.held);
    for (const { name, previous } of changes) before.set(name, previous);
    const isUser = (held: Held | undefined) => held?.resource?.keepsScopes && !held.doubtful;
    return ![...before.values()].some(isUser) && changes.some(({ wanted }) => isUser(wanted));
  }

  /** Removes the clusters that two sweeps in a row have found unused. */
  #sweepClusters(): void {
    const { cluster } = this.#subscriptions;
    if (cluster.gone.size === 0) return;
    const outdated = CLUSTER_USERS.flatMap((type) => [...this.#subscriptions[type].outdated.values()]);
    const used = new Set(outdated.flatMap((clusters) => [...clusters]));
    const unused = new Set(used.has(ANY_CLUSTER) ? [] : [...cluster.gone.keys()].filter((name) => !used.has(name)));
    for (const name of this.#unusedAtLastSweep) if (unused.delete(name)) cluster.remove(name);
    this.#unusedAtLastSweep = unused;
  }
}
