import type { Resource } from "@fairlead/envoy-api";
import { needsOnlyEndpoints } from "./contents.ts";

interface WarmingCluster {
  resource: Resource;
  /** Endpoints count only if they were sent after this nonce. */
  since: number;
  accepted: boolean;
  hasEndpoints: boolean;
  timeout?: NodeJS.Timeout;
}

/**
 * The clusters that one Envoy has been sent and cannot use yet. Envoy holds back every CDS ACK while any cluster
 * warms, so that ACK proves a cluster ready, but its absence proves nothing.
 */
export class Warming {
  readonly #clusters = new Map<string, WarmingCluster>();
  readonly #timeoutMs: number;
  readonly #onEnd: (name: string, timedOut: boolean) => void;

  constructor(timeoutMs: number, onEnd: (name: string, timedOut: boolean) => void) {
    this.#timeoutMs = timeoutMs;
    this.#onEnd = onEnd;
  }

  has(name: string): boolean {
    return this.#clusters.has(name);
  }

  start(resource: Resource, since: number, usesEndpoints: boolean): void {
    clearTimeout(this.#clusters.get(resource.name)?.timeout);
    this.#clusters.set(resource.name, { resource, since, accepted: false, hasEndpoints: !usesEndpoints });
    if (!usesEndpoints) this.#limit(resource.name);
  }

  clusterAccepted(name: string, nonce: number): void {
    const cluster = this.#clusters.get(name);
    if (!cluster || nonce < cluster.since) return;
    cluster.accepted = true;
    if (cluster.hasEndpoints) this.end(name);
  }

  endpointsAnswered(name: string, nonce: number): void {
    const cluster = this.#clusters.get(name);
    if (!cluster || cluster.hasEndpoints || nonce < cluster.since) return;
    cluster.hasEndpoints = true;
    if (cluster.accepted || needsOnlyEndpoints(cluster.resource)) this.end(name);
    else this.#limit(name);
  }

  end(name: string, timedOut = false): void {
    clearTimeout(this.#clusters.get(name)?.timeout);
    this.#clusters.delete(name);
    this.#onEnd(name, timedOut);
  }

  close(): void {
    for (const { timeout } of this.#clusters.values()) clearTimeout(timeout);
  }

  /** DNS and health checks take as long as a tenant likes, and a table also holds other tenants' routes. */
  #limit(name: string): void {
    const cluster = this.#clusters.get(name);
    if (cluster) cluster.timeout = setTimeout(() => this.end(name, true), this.#timeoutMs);
  }
}
