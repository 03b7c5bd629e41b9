import { setImmediate } from "node:timers/promises";
import { backoff } from "./backoff.ts";
import { hasStatus } from "./client/client.ts";
import { type Log, messageOf } from "./log.ts";

export interface WorkQueueOptions {
  /** What the work does, to follow "Could not" in the log. */
  task: string;
  concurrency: number;
  /** How long a key waits for its turn. Changes in that time cost one run. */
  delayMs?: number;
  log: Log;
  work(key: string, signal: AbortSignal): Promise<void>;
}

/** Brings keys up to date, a few at a time, never one key twice at once, and again after a failure. */
export class WorkQueue {
  private readonly ready = new Set<string>();
  private readonly active = new Set<string>();
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly failures = new Map<string, number>();
  private readonly waitingForIdle: (() => void)[] = [];
  private signal = AbortSignal.abort();

  constructor(private readonly options: WorkQueueOptions) {}

  /** Works on `keys`, and on those added later, until the signal fires. Keys added outside a run are dropped. */
  run(signal: AbortSignal, keys: Iterable<string>): void {
    this.signal = signal;
    signal.addEventListener("abort", () => {
      for (const timer of this.timers.values()) clearTimeout(timer);
      for (const state of [this.timers, this.ready, this.failures]) state.clear();
    });
    for (const key of keys) this.enqueue(key);
  }

  add(key: string): void {
    if (this.signal.aborted || this.ready.has(key)) return;
    const { delayMs } = this.options;
    if (!delayMs) this.enqueue(key);
    else if (!this.timers.has(key) || this.failures.has(key)) this.schedule(key, delayMs);
  }

  /** Resolves when nothing is running or due. Keys that wait for a timer do not count. */
  async idle(): Promise<void> {
    if (this.active.size > 0) await new Promise<void>((resolve) => this.waitingForIdle.push(resolve));
  }

  get size(): number {
    return this.ready.size + this.active.size + this.timers.size;
  }

  private schedule(key: string, milliseconds: number): void {
    clearTimeout(this.timers.get(key));
    this.timers.set(
      key,
      setTimeout(() => this.enqueue(key), milliseconds),
    );
  }

  private enqueue(key: string): void {
    if (this.signal.aborted) return;
    clearTimeout(this.timers.get(key));
    this.timers.delete(key);
    this.ready.add(key);
    this.dispatch();
  }

  private dispatch(): void {
    for (const key of this.ready) {
      if (this.active.size >= this.options.concurrency) return;
      if (!this.active.has(key)) void this.process(key, this.signal);
    }
    if (this.active.size === 0) for (const resolve of this.waitingForIdle.splice(0)) resolve();
  }

  private async process(key: string, signal: AbortSignal): Promise<void> {
    this.ready.delete(key);
    this.active.add(key);
    // Watch events and xDS get their turn between any two keys, even those that need no request.
    await setImmediate();
    try {
      signal.throwIfAborted();
      await this.options.work(key, signal);
      this.failures.delete(key);
    } catch (error) {
      if (!signal.aborted) {
        const failures = (this.failures.get(key) ?? 0) + 1;
        this.failures.set(key, failures);
        // A conflict means only that the object has moved on.
        const level = hasStatus(error, 409) && failures < 3 ? "debug" : "warn";
        this.options.log[level]({ key, failures, error: messageOf(error) }, `Could not ${this.options.task}`);
        this.schedule(key, backoff(failures, error));
      }
    }
    this.active.delete(key);
    this.dispatch();
  }
}
