import { setMaxListeners } from "node:events";
import { pause } from "./backoff.ts";
import { tolerate } from "./client/client.ts";
import { pathOf } from "./client/resources.ts";
import { messageOf } from "./log.ts";
import type { Cluster } from "./watch/reflector.ts";

const LEASES = { group: "coordination.k8s.io", version: "v1", plural: "leases" };

interface Lease {
  metadata: { name: string; resourceVersion?: string };
  spec?: {
    holderIdentity?: string;
    leaseDurationSeconds?: number;
    acquireTime?: string;
    renewTime?: string;
    leaseTransitions?: number;
  };
}

export interface LeaseOptions {
  namespace: string;
  name: string;
  identity: string;
  durationSeconds?: number;
  /** Called at the start of each term. Its signal fires well before another replica can take over. */
  onTerm(term: AbortSignal): void;
}

const microTime = () => new Date().toISOString().replace("Z", "000Z");

/** Decides which replica writes. Only this process's monotonic clock is trusted, never the times in the Lease. */
export class Election {
  private term?: AbortController;
  private deadline?: NodeJS.Timeout;
  private seen = { resourceVersion: "", at: 0 };
  private readonly seconds: number;
  private readonly path: string;

  constructor(
    private readonly cluster: Cluster,
    private readonly options: LeaseOptions,
  ) {
    this.seconds = options.durationSeconds ?? 15;
    this.path = pathOf(LEASES, options);
  }

  get leading(): boolean {
    return this.term !== undefined;
  }

  /** Takes part until the cluster's signal fires, then hands the Lease over. */
  async run(): Promise<void> {
    const { signal, log } = this.cluster;
    const warn = (error: unknown) => log.warn({ error: messageOf(error) }, "Could not reach the Lease");
    signal.addEventListener("abort", () => this.endTerm());
    while (!signal.aborted) {
      await this.contend().catch(warn);
      await pause((this.seconds * 1000) / 8, signal);
    }
    await this.release().catch(warn);
  }

  private get call() {
    return { signal: AbortSignal.timeout(Math.ceil((this.seconds * 1000) / 3)) };
  }

  private async contend(): Promise<void> {
    const { client } = this.cluster;
    const { name, namespace, identity } = this.options;
    const lease = await client.get<Lease>(this.path, this.call).catch(tolerate(404));
    const { holderIdentity, leaseDurationSeconds = this.seconds, leaseTransitions = 0 } = lease?.spec ?? {};
    const resourceVersion = lease?.metadata.resourceVersion ?? "";
    if (resourceVersion !== this.seen.resourceVersion) this.seen = { resourceVersion, at: performance.now() };
    const ours = holderIdentity === identity;
    if (holderIdentity && !ours) {
      this.endTerm();
      if (performance.now() - this.seen.at < leaseDurationSeconds * 1000) return;
    }
    const spec = {
      ...(ours ? lease?.spec : { acquireTime: microTime(), leaseTransitions: lease ? leaseTransitions + 1 : 0 }),
      holderIdentity: identity,
      leaseDurationSeconds: this.seconds,
      renewTime: microTime(),
    };
    const asked = performance.now();
    const written = lease
      ? client.replace(this.path, { ...lease, spec }, this.call)
      : client.create(pathOf(LEASES, { namespace }), { metadata: { name }, spec }, this.call);
    if (await written.catch(tolerate(409))) this.extendTerm(asked);
  }

  /** Others wait a whole duration from when they saw the renewal; we stop at two thirds from when we asked. */
  private extendTerm(asked: number): void {
    if (this.cluster.signal.aborted) return;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.endTerm(), asked + (this.seconds * 2000) / 3 - performance.now());
    if (this.term) return;
    this.term = new AbortController();
    setMaxListeners(0, this.term.signal);
    this.cluster.log.info({ identity: this.options.identity }, "Leading");
    this.options.onTerm(this.term.signal);
  }

  private endTerm(): void {
    clearTimeout(this.deadline);
    if (!this.term) return;
    this.term.abort();
    this.term = undefined;
    this.cluster.log.info({ identity: this.options.identity }, "No longer leading");
  }

  private async release(): Promise<void> {
    const { client } = this.cluster;
    const lease = await client.get<Lease>(this.path, this.call).catch(tolerate(404));
    if (lease?.spec?.holderIdentity !== this.options.identity) return;
    await client.replace(this.path, { ...lease, spec: { ...lease.spec, holderIdentity: "" } }, this.call);
  }
}
