import { X509Certificate } from "node:crypto";
import type { Model } from "@fairlead/translate";
import type { XdsEvent } from "@fairlead/xds";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const ACK_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

export class Metrics {
  readonly registry = new Registry();
  readonly statusWrites = this.counter("status_writes_total", "Statuses written.", "kind");
  readonly transformErrors = this.counter("transform_errors_total", "Derivations that threw.", "collection");
  private readonly watchErrors = this.counter("watch_errors_total", "Failed lists and watches.", "watch");
  private readonly xdsEvents = this.counter("xds_events_total", "Connections, pushes, ACKs and refusals.", "event");
  private readonly xdsBytes = this.counter("xds_sent_bytes_total", "Bytes of resources sent to proxies.");
  private readonly watchHealthy = new Gauge({
    ...this.named("watch_healthy", "Whether the last attempt to list or watch worked."),
    labelNames: ["watch"],
  });
  private readonly eventToAck = new Histogram({
    ...this.named("event_to_ack_seconds", "From reading a change until a proxy has answered all that it caused."),
    buckets: ACK_BUCKETS,
  });
  /** By peer: the pushes that have no answer yet, and when the change behind them was read. */
  private readonly unanswered = new Map<string, { pushes: number; since?: number }>();

  constructor() {
    // The default of 10 ms would keep an idle controller awake.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  /** A gauge that is read at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.named(name, help), collect: () => gauge.set(read()) });
  }

  /** Call before the first flush. */
  followCertificates(certificates: Model["certificates"]): void {
    const expiry = new Gauge({
      ...this.named("certificate_expiry_timestamp_seconds", "When a certificate that is in use expires."),
      labelNames: ["secret_namespace", "secret"],
    });
    certificates.subscribe((changes) => {
      for (const [key, { pair } = {}] of changes) {
        const names = key.split("/");
        if (pair) expiry.labels(...names).set(Date.parse(new X509Certificate(pair.chain).validTo) / 1000);
        else expiry.remove(...names);
      }
    });
  }

  watchHealth(watch: string, healthy: boolean | undefined): void {
    if (healthy === undefined) this.watchHealthy.remove({ watch });
    else this.watchHealthy.set({ watch }, Number(healthy));
    if (healthy === false) this.watchErrors.inc({ watch });
  }

  /** Call after the pushes for a change that was read at this `performance.now()`. */
  pushedFor(readAt: number): void {
    for (const stream of this.unanswered.values()) stream.since ??= readAt;
  }

  xds(event: XdsEvent): void {
    this.xdsEvents.inc({ event: event.event });
    const stream = this.unanswered.get(event.peer) ?? { pushes: 0 };
    if (event.event === "pushed") {
      this.xdsBytes.inc(event.bytes);
      stream.pushes++;
      this.unanswered.set(event.peer, stream);
    } else if (event.event === "acked" || event.event === "nacked") {
      stream.pushes--;
      // An answer may release the next step of the same change.
      queueMicrotask(() => {
        if (stream.pushes > 0 || !this.unanswered.delete(event.peer) || stream.since === undefined) return;
        this.eventToAck.observe((performance.now() - stream.since) / 1000);
      });
    } else if (event.event === "disconnected") this.unanswered.delete(event.peer);
  }

  private named(name: string, help: string) {
    return { name: `fairlead_${name}`, help, registers: [this.registry] };
  }

  private counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ ...this.named(name, help), labelNames });
  }
}
