import { essentials, KIND_NAMES, KINDS, type KindName, type ObjectSink } from "@fairlead/api";
import { pause, persist } from "../backoff.ts";
import type { LiveObject } from "../client/client.ts";
import { pathOf } from "../client/resources.ts";
import { messageOf } from "../log.ts";
import { CRDS, crdNameOf, discover, type ServedKind } from "./discovery.ts";
import { type Cluster, Reflector } from "./reflector.ts";
import { selectionOf } from "./selection.ts";

/** Follows the part of each object that `essentials` leaves out. */
export interface LiveSink<T> {
  project(kind: KindName, object: LiveObject): T | undefined;
  setLive(kind: KindName, key: string, live: T | undefined): void;
  setServed(kind: KindName, served: ServedKind | undefined): void;
}

interface Watched {
  version: string;
  reflectors: Pick<Reflector<unknown>, "stop" | "synced">[];
}

// An upgrade of Kubernetes can bring or move a built-in kind, and nothing announces it.
const REDISCOVERY_MS = 60_000;

/** Delivers every kind that the cluster has, as its CRDs come, change and go. */
export class ClusterSource<T> {
  private readonly watched = new Map<KindName, Watched>();
  private discovery = Promise.resolve();

  constructor(
    private readonly cluster: Cluster,
    private readonly sink: ObjectSink,
    private readonly live: LiveSink<T>,
  ) {}

  /** Resolves once every kind has been listed whole, or the cluster's signal has fired. */
  async start(): Promise<void> {
    const kindsByCrd = new Map(KIND_NAMES.map((kind) => [crdNameOf(kind), kind]));
    const builtIn = KIND_NAMES.filter((kind) => !crdNameOf(kind));
    for (const kind of builtIn) this.refresh(kind);
    void this.rediscover(builtIn.filter((kind) => KINDS[kind].optional));
    await new Reflector(this.cluster, {
      path: pathOf(CRDS),
      metadataOnly: true,
      project: () => true,
      onChange: (name) => {
        const kind = kindsByCrd.get(name);
        if (kind) this.refresh(kind);
      },
    }).synced;
    for (let awaited: Promise<void> | undefined; awaited !== this.discovery; ) {
      awaited = this.discovery;
      await awaited;
      await Promise.all([...this.watched.values()].flatMap(({ reflectors }) => reflectors.map(({ synced }) => synced)));
    }
  }

  private async rediscover(kinds: KindName[]): Promise<void> {
    const { signal } = this.cluster;
    while (!signal.aborted) {
      await pause(REDISCOVERY_MS, signal);
      await this.discovery;
      for (const kind of kinds) this.refresh(kind);
    }
  }

  /** One at a time: the answers stay in order, and only one large CRD is in memory. */
  private refresh(kind: KindName): void {
    const { client, signal, log } = this.cluster;
    const attempt = async () => this.follow(kind, await discover(client, kind, signal));
    const onError = (error: unknown) => log.warn({ kind, error: messageOf(error) }, "Could not discover a kind");
    this.discovery = this.discovery.then(() => persist(attempt, signal, onError)).catch(() => {});
  }

  private follow(kind: KindName, served: ServedKind | undefined): void {
    this.sink.setInstalled(kind, served && { version: served.version, fields: served.fields });
    this.live.setServed(kind, served);
    const earlier = this.watched.get(kind);
    if (earlier?.version === served?.version) return;
    const delivered = earlier?.reflectors.map((reflector) => reflector.stop()) ?? [];
    if (!served) {
      this.cluster.log.info({ kind }, "A kind is no longer served");
      this.watched.delete(kind);
      for (const key of delivered.flat()) {
        this.sink.setObject(kind, key, undefined);
        this.live.setLive(kind, key, undefined);
      }
      return;
    }
    this.cluster.log.debug({ kind, version: served.version }, "Watching a kind");
    const namespaces = (KINDS[kind].namespaced && this.cluster.namespaces) || [undefined];
    const reflectors = namespaces.map(
      (namespace, index) =>
        new Reflector(this.cluster, {
          ...selectionOf(kind, served.version, namespace),
          inherited: delivered[index],
          project: (object) => ({ essential: essentials(kind, object), live: this.live.project(kind, object) }),
          onChange: (key, value) => {
            this.sink.setObject(kind, key, value?.essential);
            this.live.setLive(kind, key, value?.live);
          },
        }),
    );
    this.watched.set(kind, { version: served.version, reflectors });
  }
}
