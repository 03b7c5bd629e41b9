import { keyOf } from "@fairlead/api";
import { backoff, pause } from "../backoff.ts";
import { ApiError, hasStatus, type KubeClient, type LiveObject } from "../client/client.ts";
import { type Log, messageOf } from "../log.ts";
import { list, metadataAs, type Selection } from "./list.ts";

/** What everything that follows a cluster shares. */
export interface Cluster {
  client: KubeClient;
  log: Log;
  /** Ends every watch. */
  signal: AbortSignal;
  /** The namespaces to watch. Undefined is all of them. */
  namespaces?: string[];
  /** Told after each attempt to list or watch. Undefined: the watch has ended for good. */
  onWatchHealth?(watch: string, healthy: boolean | undefined): void;
}

export interface ReflectorOptions<T> extends Selection {
  /** Reduces an object to what is kept of it, so that a long list is never in memory whole. */
  project(object: LiveObject): T;
  onChange(key: string, value: T | undefined): void;
  /** The server is asked to end each watch after about this long. One that stays silent for longer is dead. */
  watchSeconds?: number;
  /** The keys that an earlier reflector delivered. Those that the first list lacks are deleted. */
  inherited?: Iterable<string>;
}

type WatchEvent =
  | { type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK"; object: LiveObject }
  | { type: "ERROR"; object: { code: number; message: string } };

const WATCH_SECONDS = 60;
const SHORTEST_SOUND_WATCH_MS = 1000;

/** The server no longer has, or does not yet have, the version to resume from. */
const needsList = (error: unknown) =>
  hasStatus(error, 410) || (hasStatus(error, 504) && error.message.includes("Too large resource version"));

/** Follows one collection through any fault, and reports each change. A list counts only when it is complete. */
export class Reflector<T> {
  /** Resolves after the first whole list, or when stopped. */
  readonly synced: Promise<void>;
  private versions: Map<string, string | undefined>;
  private resourceVersion?: string;
  private healthy = true;
  private readonly name: string;
  private readonly stopped = new AbortController();

  constructor(
    private readonly cluster: Cluster,
    private readonly options: ReflectorOptions<T>,
  ) {
    const { path, labelSelector, fieldSelector, inherited = [] } = options;
    this.name = [path, labelSelector, fieldSelector].filter(Boolean).join(" ");
    this.versions = new Map([...inherited].map((key) => [key, undefined]));
    if (cluster.signal.aborted) this.stopped.abort();
    cluster.signal.addEventListener("abort", () => this.stop(), { signal: this.stopped.signal });
    this.synced = new Promise((resolve) => void this.run(resolve).then(resolve));
  }

  /** Returns the keys that it has delivered. */
  stop(): string[] {
    this.stopped.abort();
    this.cluster.onWatchHealth?.(this.name, undefined);
    return [...this.versions.keys()];
  }

  private async run(onSynced: () => void): Promise<void> {
    const { signal } = this.stopped;
    for (let failures = 0; !signal.aborted; ) {
      let began = Number.POSITIVE_INFINITY;
      let fault: unknown;
      const resumed = this.resourceVersion !== undefined;
      try {
        if (!resumed) await this.relist(signal);
        onSynced();
        const events = await this.openWatch(signal);
        this.report(undefined);
        began = performance.now();
        for await (const event of events) if (!signal.aborted) this.handle(event);
      } catch (error) {
        if (signal.aborted) return;
        fault = error;
        if (needsList(error)) this.resourceVersion = undefined;
        else this.report(error);
      }
      // The server is well, and changes wait for the list. Only a version that is refused when new needs a pause.
      if (resumed && hasStatus(fault, 410)) continue;
      // A watch that ends at once counts as a failure even without an error, or we would spin.
      if (performance.now() - began > SHORTEST_SOUND_WATCH_MS) failures = 0;
      else failures++;
      if (failures > 0 || fault) await pause(backoff(failures, fault), signal);
    }
  }

  private async relist(signal: AbortSignal): Promise<void> {
    const versions = new Map<string, string | undefined>();
    const changed = new Map<string, T | undefined>();
    const visit = (object: LiveObject) => {
      const key = keyOf(object.metadata);
      versions.set(key, object.metadata.resourceVersion);
      if (this.versions.get(key) !== object.metadata.resourceVersion) changed.set(key, this.options.project(object));
    };
    const resourceVersion = await list(this.cluster.client, this.options, visit, signal);
    signal.throwIfAborted();
    for (const key of this.versions.keys()) if (!versions.has(key)) changed.set(key, undefined);
    // All in one turn of the event loop, so that no flush sees half of it.
    for (const [key, value] of changed) this.options.onChange(key, value);
    this.versions = versions;
    this.resourceVersion = resourceVersion;
    this.cluster.log.debug({ watch: this.name, objects: versions.size, changed: changed.size }, "Listed");
  }

  private openWatch(signal: AbortSignal): Promise<AsyncIterable<WatchEvent>> {
    const { path, labelSelector, fieldSelector, metadataOnly, watchSeconds = WATCH_SECONDS } = this.options;
    return this.cluster.client.stream(path, {
      query: {
        watch: "true",
        allowWatchBookmarks: "true",
        resourceVersion: this.resourceVersion,
        timeoutSeconds: String(Math.ceil(watchSeconds * (0.7 + Math.random() * 0.2))),
        labelSelector,
        fieldSelector,
      },
      accept: metadataOnly ? metadataAs("PartialObjectMetadata") : undefined,
      timeoutMs: watchSeconds * 1000,
      signal,
    });
  }

  private handle({ type, object }: WatchEvent): void {
    if (type === "ERROR") throw new ApiError(object.code, object.message);
    const key = keyOf(object.metadata);
    if (type === "DELETED") {
      this.versions.delete(key);
      this.options.onChange(key, undefined);
    } else if (type !== "BOOKMARK") {
      this.versions.set(key, object.metadata.resourceVersion);
      this.options.onChange(key, this.options.project(object));
    }
    this.resourceVersion = object.metadata.resourceVersion;
  }

  private report(error: unknown): void {
    const { log } = this.cluster;
    if (error) log.warn({ watch: this.name, error: messageOf(error) }, "A watch failed and will be retried");
    else if (!this.healthy) log.info({ watch: this.name }, "A watch has recovered");
    this.healthy = !error;
    this.cluster.onWatchHealth?.(this.name, this.healthy);
  }
}
