import { isDeepStrictEqual } from "node:util";
import { KINDS, type KindName, type Status } from "@fairlead/api";
import { type LiveObject, tolerate } from "../client/client.ts";
import { manages, pathOf } from "../client/resources.ts";
import type { LiveSink } from "../watch/cluster-source.ts";
import type { ServedKind } from "../watch/discovery.ts";
import { metadataAs } from "../watch/list.ts";
import type { Cluster } from "../watch/reflector.ts";
import { WorkQueue } from "../work-queue.ts";
import { statusPatch } from "./merge.ts";

interface LiveStatus {
  resourceVersion?: string;
  /** As JSON, which takes a fraction of the memory. */
  status: string;
  ownsAddress: boolean;
}

export interface StatusWriterOptions {
  controllerName: string;
  /** Our share of the status of the object with this id, as of every event delivered so far. */
  desired(id: string): Status | undefined;
  /** By key, the Ingresses whose address is never taken back, as another controller is to replace it. */
  keepsAddress?: (ingress: string) => boolean;
  onWrite?(kind: KindName): void;
}

const PARENT = /^(GatewayClass|Gateway|ListenerSet)\//;

/** Keeps each object's live status, and while it runs, writes our share wherever that differs. */
export class StatusWriter implements LiveSink<LiveStatus> {
  private readonly live = new Map<string, LiveStatus>();
  private readonly served = new Map<KindName, ServedKind | undefined>();
  private readonly parents: WorkQueue;
  private readonly others: WorkQueue;

  constructor(
    private readonly cluster: Cluster,
    private readonly options: StatusWriterOptions,
  ) {
    const shared = { task: "write a status", log: cluster.log, work: this.write.bind(this) };
    // A Gateway does not wait behind thousands of routes, and is not rewritten for each one that attaches.
    this.parents = new WorkQueue({ ...shared, concurrency: 4, delayMs: 150 });
    // The delay lets a change reach the proxies before its status competes for the processor.
    this.others = new WorkQueue({ ...shared, concurrency: 8, delayMs: 25 });
  }

  /** Writes until the signal fires. */
  run(signal: AbortSignal): void {
    for (const queue of [this.parents, this.others]) {
      const ids = [...this.live.keys()].filter((id) => this.queueOf(id) === queue);
      queue.run(signal, ids);
    }
  }

  /** Call when an object's desired status has changed. */
  changed(id: string): void {
    this.queueOf(id).add(id);
  }

  get pending(): number {
    return this.parents.size + this.others.size;
  }

  project(kind: KindName, object: LiveObject): LiveStatus | undefined {
    if (kind !== "Ingress" && !this.served.get(kind)?.statusSchema) return undefined;
    return {
      resourceVersion: object.metadata.resourceVersion,
      status: JSON.stringify(object.status ?? {}),
      // The API server remembers who wrote the address, so a restart loses nothing.
      ownsAddress: manages(object, this.cluster.client.manager, "status", "loadBalancer", "ingress"),
    };
  }

  setLive(kind: KindName, key: string, live: LiveStatus | undefined): void {
    const id = `${kind}/${key}`;
    if (!live) return void this.live.delete(id);
    this.live.set(id, live);
    this.changed(id);
  }

  setServed(kind: KindName, served: ServedKind | undefined): void {
    const before = this.served.get(kind);
    this.served.set(kind, served);
    if (!served?.statusSchema || isDeepStrictEqual(served.statusSchema, before?.statusSchema)) return;
    // An upgraded CRD may keep fields that the old one dropped.
    for (const id of this.live.keys()) if (id.startsWith(`${kind}/`)) this.changed(id);
  }

  private queueOf(id: string): WorkQueue {
    return PARENT.test(id) ? this.parents : this.others;
  }

  private async write(id: string, signal: AbortSignal): Promise<void> {
    const [kind, ...key] = id.split("/") as [KindName, ...string[]];
    const live = this.live.get(id);
    const served = this.served.get(kind);
    if (!live || !served) return;
    const status = statusPatch(JSON.parse(live.status) as Status, this.options.desired(id), {
      controllerName: this.options.controllerName,
      now: new Date().toISOString().replace(/\.\d+/, ""),
      schema: served.statusSchema,
      ownsAddress: live.ownsAddress && !this.options.keepsAddress?.(key.join("/")),
    });
    if (!status) return;
    const path = pathOf({ ...KINDS[kind], version: served.version }, { name: key.at(-1), namespace: key.at(-2) });
    const patch = { metadata: { resourceVersion: live.resourceVersion }, status };
    // After a conflict the watch brings the newer object, and that queues it again.
    const written = await this.cluster.client
      .patch(`${path}/status`, patch, { signal, accept: metadataAs("PartialObjectMetadata") })
      .catch(tolerate(404, 409));
    if (written) this.options.onWrite?.(kind);
  }
}
