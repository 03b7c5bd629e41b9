import type { KubeObject, OwnerReference } from "@fairlead/api";
import { hasStatus, tolerate } from "../client/client.ts";
import { manages, pathOf } from "../client/resources.ts";
import { digest } from "../digest.ts";
import type { Cluster } from "../watch/reflector.ts";
import { WorkQueue } from "../work-queue.ts";
import { contentOf, isCurrent, type Manifest, prepare, replacesPods } from "./difference.ts";
import { Inventory, PART_KINDS, PARTS, type Part, type PartKind, partOf, proxyIdOf } from "./inventory.ts";
import { hasRolledOut, isAvailable, isWorkload, type Observed, observe } from "./observed.ts";
import { Rollouts } from "./rollouts.ts";

export interface ProvisionerOptions {
  /** Selects the objects that this controller made. */
  labelSelector: string;
  /** Undefined when the proxy is not wanted. */
  ownerOf(proxyId: string): OwnerReference | undefined;
  /** Undefined leaves the proxy's objects as they are. */
  manifestsOf(proxyId: string): KubeObject[] | undefined;
  /** Brings the two answers above up to date with every event delivered so far. */
  settle(): void;
  onObserved(proxyId: string, observed: Observed | undefined): void;
}

/** A failure that someone must mend, and so belongs in status. */
class Obstacle extends Error {}

// No object has this version, so an apply that names it can create but never change.
const ONLY_IF_ABSENT = "1";

/** Observes each proxy's objects on every replica, and while it runs, makes them what they should be. */
export class Provisioner {
  readonly inventory: Inventory;
  private readonly queue: WorkQueue;
  private readonly rollouts = new Rollouts((id) => this.queue.add(id));
  private readonly obstacles = new Map<string, string>();
  /** What the server made of each last apply. It may respell a value, such as 0.5 as 500m, and that is no drift. */
  private readonly outcomes = new Map<string, Map<PartKind, string>>();

  constructor(
    private readonly cluster: Cluster,
    private readonly options: ProvisionerOptions,
  ) {
    this.inventory = new Inventory(cluster, (id) => this.changed(id));
    const work = this.reconcile.bind(this);
    this.queue = new WorkQueue({ task: "provision a proxy", concurrency: 4, log: cluster.log, work });
  }

  /** Resolves once every proxy's objects have been listed. */
  start(): Promise<void> {
    return this.inventory.start(this.options.labelSelector);
  }

  /** Writes until the signal fires, and resolves after the first pass. Call only when everything is listed. */
  run(signal: AbortSignal, wanted: Iterable<string>): Promise<void> {
    this.queue.run(signal, new Set([...wanted, ...this.inventory.proxyIds()]));
    return this.queue.idle();
  }

  /** Call when what is wanted of a proxy has changed. */
  changed(id: string): void {
    this.publish(id);
    this.queue.add(id);
  }

  private publish(id: string): void {
    const owner = this.options.ownerOf(id);
    if (!owner) for (const state of [this.obstacles, this.outcomes]) state.delete(id);
    const parts = this.inventory.partsOf(id).filter((part) => !owner || part.owner?.uid === owner.uid);
    const obstacle = this.obstacles.get(id);
    this.options.onObserved(id, parts.length > 0 || obstacle ? observe(parts, obstacle) : undefined);
  }

  private async reconcile(id: string, signal: AbortSignal): Promise<void> {
    this.options.settle();
    const owner = this.options.ownerOf(id);
    const manifests = owner ? this.options.manifestsOf(id) : [];
    this.endRollout(id);
    if (!manifests) return;
    try {
      for (const part of this.inventory.partsOf(id))
        if (part.owner?.uid !== owner?.uid) await this.delete(part, signal);
      if (owner) await this.converge(id, owner, manifests, signal);
      this.obstacles.delete(id);
    } catch (error) {
      if (error instanceof Obstacle) this.obstacles.set(id, error.message);
      throw error;
    } finally {
      this.publish(id);
    }
  }

  private async converge(id: string, owner: OwnerReference, manifests: KubeObject[], signal: AbortSignal) {
    let serviceFailure: unknown;
    for (const kind of PART_KINDS) {
      const manifest = manifests.find((each) => each.kind === kind);
      if (!manifest) continue;
      // Pods must never run with a stranger's account or bootstrap, but they can do without their Service.
      await this.ensure(id, owner, kind, manifest, signal).catch((error: unknown) => {
        if (kind !== "Service") throw error;
        serviceFailure = error;
      });
    }
    const parts = this.inventory.partsOf(id);
    const isWanted = (part: Part) =>
      manifests.some(({ kind, metadata }) => kind === part.kind && metadata.name === part.metadata.name);
    const replaced = parts.some((part) => isWorkload(part) && isWanted(part) && isAvailable(part));
    for (const part of parts) {
      const stillServing = isWorkload(part) && isAvailable(part) && !replaced;
      if (!isWanted(part) && !stillServing) await this.delete(part, signal);
    }
    if (serviceFailure) throw serviceFailure;
  }

  private async ensure(id: string, owner: OwnerReference, kind: PartKind, manifest: Manifest, signal: AbortSignal) {
    const { client, log } = this.cluster;
    const { name, namespace } = manifest.metadata;
    const path = pathOf(PARTS[kind], manifest.metadata);
    const live = this.inventory.get(kind, manifest.metadata) ?? (await this.lookUp(kind, path, signal));
    if (live && live.owner?.uid !== owner.uid) {
      if (proxyIdOf(live) === id)
        throw new Error(`The ${kind} of an earlier ${owner.kind} of this name is not gone yet.`);
      throw new Obstacle(
        `${kind} "${name}" already exists in namespace "${namespace}" and does not belong to this ${owner.kind}. ` +
          `Delete it, or give the ${owner.kind} another name.`,
      );
    }
    const prepared = prepare(manifest, live);
    if (!prepared || live?.metadata.deletionTimestamp) return;
    const outcomes = this.outcomes.get(id) ?? new Map<PartKind, string>();
    this.outcomes.set(id, outcomes);
    if (live && (isCurrent(prepared, live) || outcomes.get(kind) === digest([manifest, contentOf(live)]))) return;
    const rolls = live && isWorkload(live) && isAvailable(live) && replacesPods(prepared, live);
    if (rolls && !this.rollouts.admit(id)) return;

    // The version makes sure that the object is still the one that was judged, with the count that was kept.
    const metadata = { ...prepared.metadata, resourceVersion: live?.metadata.resourceVersion ?? ONLY_IF_ABSENT };
    try {
      const applied = await client.apply(path, { ...prepared, metadata }, { signal });
      outcomes.set(kind, digest([manifest, contentOf(applied)]));
      if (rolls) this.rollouts.began(id, applied.metadata.generation);
      log.info({ proxy: id, kind, namespace, name }, "Applied");
    } catch (error) {
      if (rolls && !hasStatus(error, 409)) this.rollouts.finish(id);
      if (hasStatus(error, 400, 403, 422)) throw new Obstacle(`${kind} "${name}" was refused: ${error.message}`);
      throw error;
    }
  }

  /** Finds what the watch cannot show: a stranger's object, one of ours that lost its label, or one just made. */
  private async lookUp(kind: PartKind, path: string, signal: AbortSignal): Promise<Part | undefined> {
    const { client } = this.cluster;
    const object = await client.get(path, { signal }).catch(tolerate(404));
    if (!object) return undefined;
    const part = partOf(kind, object, client.manager);
    // Another controller's object may well have the same owner, after a change of class.
    return manages(object, client.manager) ? part : { ...part, owner: undefined };
  }

  private endRollout(id: string): void {
    const generation = this.rollouts.awaitedGeneration(id);
    if (generation === undefined) return;
    const workloads = this.inventory.partsOf(id).filter(isWorkload);
    if (workloads.every((workload) => hasRolledOut(workload, generation))) this.rollouts.finish(id);
  }

  private async delete({ kind, metadata }: Part, signal: AbortSignal): Promise<void> {
    if (metadata.deletionTimestamp) return;
    await this.cluster.client.delete(pathOf(PARTS[kind], metadata), metadata.uid, { signal });
    this.cluster.log.info({ kind, namespace: metadata.namespace, name: metadata.name }, "Deleted");
  }
}
