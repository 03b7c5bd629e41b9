import { Agent } from "node:http";
import type { Client, RequestOptions } from "./client.ts";

export interface LoadOptions extends RequestOptions {
  /** The backends that may answer. Any other counts as misrouted. */
  backends: string[];
  /** How many requests are in flight at a time. */
  concurrency?: number;
}

export interface LoadReport {
  sent: number;
  /** Requests that got an error, or a status other than 200. */
  failed: number;
  misrouted: number;
  byBackend: Record<string, number>;
  /** How often each kind of failure was seen. */
  failures: Record<string, number>;
}

/** Sends requests for as long as `work` runs, and at least one on each connection. */
export async function underLoad(
  client: Client,
  url: string,
  options: LoadOptions,
  work: () => Promise<unknown>,
): Promise<LoadReport> {
  const report: LoadReport = { sent: 0, failed: 0, misrouted: 0, byBackend: {}, failures: {} };
  const agent = url.startsWith("http:") && !options.http2 ? new Agent({ keepAlive: true }) : undefined;
  const tally = (counts: Record<string, number>, key: string) => (counts[key] = (counts[key] ?? 0) + 1);
  let running = true;

  async function sendOne(): Promise<void> {
    report.sent++;
    try {
      const { status, backend = "none", body } = await client.get(url, { agent, ...options });
      if (status !== 200) throw new Error(`${status} ${body.slice(0, 100)}`.trim());
      tally(report.byBackend, backend);
      if (!options.backends.includes(backend)) report.misrouted++;
    } catch (error) {
      report.failed++;
      tally(report.failures, (error as Error).message);
    }
  }

  const senders = Array.from({ length: options.concurrency ?? 4 }, async () => {
    do await sendOne();
    while (running);
  });
  try {
    await work();
  } finally {
    running = false;
    await Promise.all(senders);
    agent?.destroy();
  }
  return report;
}
