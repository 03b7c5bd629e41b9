import type { Resource, ResourceType } from "@fairlead/envoy-api";
import { type Cache, versioned } from "./cache.ts";
import { emptyResource, takesSalt } from "./contents.ts";

/** What Envoy was last sent under a name, or said that it has. */
export interface Held {
  version: string;
  /** Unknown when an earlier stream sent another version. */
  resource?: Resource;
  /** It came in a batch that was refused, so it may not be in force. */
  doubtful?: boolean;
  /** Envoy's text, if it refused this version alone. */
  refusal?: string;
}

/** A resource that Envoy lacks. */
export interface Change {
  name: string;
  /** No resource: Envoy asked for a name that does not exist. */
  wanted: Held;
  previous?: Held;
  /** The flush that first called for it; 0 for what was found on subscription. */
  flush: number;
  /** Envoy has no version of it at all. */
  isNew: boolean;
}

export interface Batch {
  changes: Change[];
  removed: string[];
}

/** The order of updates, as far as one type needs to know it. */
export interface Gate {
  /** Whether the change has to wait for an event, which then calls `wake`. */
  parks(change: Change, wake: () => void): boolean;
  /** Whether the change has to sit this batch out. */
  defers(change: Change): boolean;
}

/** Stands for the clusters of a resource whose content is not known. */
export const ANY_CLUSTER = "*";
/** More than the bisection of any batch comes to. */
const RECONNECT_SALT = 100;
const NO_VERSION = "";
const ABSENT: Held = { version: "absent" };

/** One type on one stream: what Envoy has, what it lacks, and what is on its way. Every step costs what it changes. */
export class Subscription {
  readonly type: ResourceType;
  /** Envoy takes all clusters, listeners and scopes, and asks for the other types by name. */
  readonly isWildcard: boolean;
  isOpen = false;
  readonly held = new Map<string, Held>();
  readonly unsent = new Map<string, Change>();
  readonly inFlight = new Set<Batch>();
  /** Names that Envoy holds and that no longer exist, with the flush in which they went. They wait for `remove`. */
  readonly gone = new Map<string, number>();
  /** By name, the clusters of outdated versions that Envoy may still be using. */
  readonly outdated = new Map<string, Set<string>>();
  /** By name, a salt that it has not had in any refused batch since Envoy last accepted it, in whichever version. */
  readonly salts = new Map<string, number>();

  readonly #cache: Cache;
  readonly #names = new Set<string>();
  /** Of `unsent`, those that are neither parked nor suspects. */
  readonly #queue = new Set<Change>();
  readonly #suspects: Change[][] = [];
  readonly #removals = new Set<string>();
  /** A response is due even if it is empty. A `whole` one ends Envoy's warming, so it may leave nothing out. */
  #owed?: "any" | "whole";

  constructor(type: ResourceType, cache: Cache) {
    this.type = type;
    this.isWildcard = type === "cluster" || type === "listener" || type === "scope";
    this.#cache = cache;
  }

  get isIdle(): boolean {
    return !this.#owed && this.unsent.size + this.inFlight.size + this.#removals.size === 0;
  }

  /** Whether any change that Envoy has yet to answer meets the condition. */
  awaits(condition: (change: Change) => boolean): boolean {
    for (const change of this.unsent.values()) if (condition(change)) return true;
    for (const batch of this.inFlight) if (batch.changes.some(condition)) return true;
    return false;
  }

  isParked(change: Change): boolean {
    return this.unsent.get(change.name) === change && !this.#queue.has(change);
  }

  /** Starts with what Envoy holds from an earlier stream. */
  open(names: string[], versions: Map<string, string>): void {
    this.isOpen = true;
    this.#owed = this.isWildcard && versions.size === 0 ? "whole" : "any";
    if (!this.isWildcard) for (const name of names) this.#names.add(name);
    for (const [name, version] of versions) if (!this.held.has(name)) this.held.set(name, { version });
    for (const name of this.isWildcard ? this.#cache.names(this.type) : names) this.refresh(name);
    for (const name of versions.keys()) if (!this.#cache.get(this.type, name)) this.refresh(name);
    // The earlier stream may have ended on a refused batch.
    if (versions.size > 0 && takesSalt(this.type))
      for (const name of this.unsent.keys()) this.salts.set(name, RECONNECT_SALT);
  }

  subscribe(name: string): void {
    this.unsubscribe(name);
    this.#names.add(name);
    this.refresh(name);
  }

  unsubscribe(name: string): void {
    this.#names.delete(name);
    this.held.delete(name);
    this.outdated.delete(name);
    this.salts.delete(name);
    this.#drop(name);
  }

  /** Sends the resource even though Envoy has been sent this version. */
  resend(name: string): void {
    const held = this.held.get(name);
    if (held) this.held.set(name, { ...held, version: NO_VERSION });
    this.refresh(name);
  }

  resendAll(): void {
    if (!this.isOpen) return;
    this.#owed = "whole";
    for (const name of this.#cache.names(this.type)) this.resend(name);
  }

  /** Compares what Envoy holds under a name with what it should hold. */
  refresh(name: string, flush = 0): void {
    if (!(this.isWildcard ? this.isOpen : this.#names.has(name))) return;
    const held = this.held.get(name);
    const wanted = this.#cache.get(this.type, name) ?? (held || this.isWildcard ? undefined : this.#standIn(name));
    const earlier = this.#drop(name);
    if (wanted) {
      this.gone.delete(name);
      this.#removals.delete(name);
    }

    if (held && held.version === wanted?.version) {
      if (!held.doubtful) this.held.set(name, wanted);
      if (!held.doubtful && this.inFlight.size === 0) this.outdated.delete(name);
      return;
    }
    if (held && held !== ABSENT) this.#outdate(name, held);
    if (wanted) {
      const change = { flush, isNew: !held, ...earlier, name, wanted };
      this.unsent.set(name, change);
      this.#queue.add(change);
    } else if (held && this.isWildcard && !this.gone.has(name)) {
      // What Envoy asked for by name is never withdrawn: it serves until its last user goes, and Envoy unsubscribes.
      this.gone.set(name, flush);
    }
  }

  /** Lets a name that is `gone` go with the next batch. */
  remove(name: string): void {
    if (this.gone.delete(name)) this.#removals.add(name);
  }

  /** The next batch to send, if one is due. Its changes count as held from now on. */
  take(gate: Gate): Batch | undefined {
    const changes = this.#takeSuspects() ?? this.#takeQueue(gate);
    if (!changes || (changes.length + this.#removals.size === 0 && !this.#owed)) return undefined;

    const batch = { changes, removed: [...this.#removals] };
    for (const change of changes) {
      this.#drop(change.name);
      change.previous = this.held.get(change.name);
      this.held.set(change.name, change.wanted);
    }
    for (const name of batch.removed) this.held.delete(name);
    this.#removals.clear();
    this.#owed = undefined;
    this.inFlight.add(batch);
    return batch;
  }

  ack(batch: Batch): void {
    this.inFlight.delete(batch);
    for (const name of batch.removed) {
      this.outdated.delete(name);
      this.salts.delete(name);
    }
    for (const { name, wanted } of batch.changes) {
      const isCurrent = wanted.version === this.#cache.get(this.type, name)?.version;
      if (this.outdated.delete(name) && !isCurrent) this.#outdate(name, wanted);
      // The plain bytes follow, so that every proxy ends with the same.
      if (this.salts.delete(name) && isCurrent) this.resend(name);
    }
  }

  /**
   * A NACK names no resource, and any part of the batch may have been applied. So its halves are sent again until
   * one change is refused alone, which is returned, and is not sent again.
   */
  nack(batch: Batch, error: string): Change | undefined {
    this.inFlight.delete(batch);
    if (batch.changes.length === 0) return undefined;
    for (const name of batch.removed) {
      this.held.set(name, { version: NO_VERSION, doubtful: true });
      this.refresh(name);
    }

    const isAlone = batch.changes.length === 1;
    const suspects: Change[] = [];
    for (const { name, wanted, flush, isNew } of batch.changes) {
      if (takesSalt(this.type)) this.salts.set(name, (this.salts.get(name) ?? 0) + 1);
      if (this.held.get(name)?.version !== wanted.version) continue;
      this.held.set(name, { ...wanted, doubtful: true, refusal: isAlone ? error : undefined });
      if (isAlone) continue;
      this.resend(name);
      const retry = this.unsent.get(name);
      if (!retry) continue;
      Object.assign(retry, { flush, isNew });
      // A newer version has yet to pass the gate.
      if (retry.wanted.version !== wanted.version) continue;
      this.#queue.delete(retry);
      suspects.push(retry);
    }
    const half = Math.ceil(suspects.length / 2);
    this.#suspects.push(suspects.slice(half), suspects.slice(0, half));
    return isAlone ? batch.changes[0] : undefined;
  }

  #takeSuspects(): Change[] | undefined {
    for (let group = this.#suspects.pop(); group; group = this.#suspects.pop()) {
      const changes = group.filter((change) => this.unsent.get(change.name) === change);
      if (changes.length > 0) return changes;
    }
    return undefined;
  }

  #takeQueue(gate: Gate): Change[] | undefined {
    for (const change of this.#queue) {
      const wake = () => this.unsent.get(change.name) === change && this.#queue.add(change);
      if (gate.parks(change, wake)) this.#queue.delete(change);
    }
    if (this.#owed === "whole" && this.#queue.size < this.unsent.size) return undefined;
    return [...this.#queue].filter((change) => !gate.defers(change));
  }

  #standIn(name: string): Held {
    const empty = emptyResource(this.type, name);
    return empty ? versioned(empty) : ABSENT;
  }

  #drop(name: string): Change | undefined {
    const change = this.unsent.get(name);
    if (change) this.#queue.delete(change);
    this.unsent.delete(name);
    return change;
  }

  #outdate(name: string, { resource }: Held): void {
    const clusters = resource ? (resource.clusters ?? []) : [ANY_CLUSTER];
    if (clusters.length > 0) this.outdated.set(name, new Set([...(this.outdated.get(name) ?? []), ...clusters]));
  }
}
