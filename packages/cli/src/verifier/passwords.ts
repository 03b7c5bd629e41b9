import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { isSupportedHash } from "@fairlead/features/htpasswd";
import { FairQueue } from "./fair-queue.ts";

export type Verdict = "right" | "wrong" | "busy";

const MOST_REMEMBERED = 10_000;
/** The cost of apr1 grows with the password. `htpasswd` takes none longer than 255 bytes. */
const LONGEST_PASSWORD = 255;

interface Job {
  hash: string;
  password: string;
  done(verdict: Verdict): void;
}

/** Checks passwords on a thread of their own, so that those known to be right never wait for a hash. */
export class Passwords {
  /** Digests under a key that dies with the process, the least recently used first. */
  private readonly right = new Set<string>();
  private readonly key = randomBytes(32);
  private readonly underWay = new Map<string, Promise<Verdict>>();
  private readonly queue = new FairQueue<Job>();
  private worker?: Worker;
  private working = false;

  /** `users` is a list of `name:hash` lines. */
  async check(users: string, name: string, password: string): Promise<Verdict> {
    const lines = users.split("\n");
    const line = lines.find((each) => each.startsWith(`${name}:`));
    // A stranger costs what the first user does, so that the time taken does not tell who is on the list.
    const [, hash = ""] = (line ?? lines[0]!).split(":");
    if (!isSupportedHash(hash) || Buffer.byteLength(password) > LONGEST_PASSWORD) return "wrong";
    const id = createHmac("sha256", this.key).update(`${hash}:${name}:${password}`).digest("base64");
    if (!line || !this.right.delete(id)) {
      const verdict = await this.hashOnce(id, lines[0]!, line ?? "", { hash, password });
      if (verdict !== "right") return verdict;
      if (!line) return "wrong";
    }
    this.right.add(id);
    if (this.right.size > MOST_REMEMBERED) this.right.delete(this.right.values().next().value!);
    return "right";
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }

  /** A browser sends many requests at once with the same password. */
  private hashOnce(id: string, file: string, user: string, job: Omit<Job, "done">): Promise<Verdict> {
    const verdict =
      this.underWay.get(id) ??
      new Promise<Verdict>((done) => {
        if (!this.queue.add(file, user, { ...job, done })) done("busy");
        else if (!this.working) void this.work();
      }).finally(() => this.underWay.delete(id));
    this.underWay.set(id, verdict);
    return verdict;
  }

  private async work(): Promise<void> {
    this.working = true;
    this.worker ??= new Worker(new URL("./hash-worker.js", import.meta.url), { execArgv: [] });
    for (let job = this.queue.take(); job; job = this.queue.take()) {
      this.worker.postMessage({ hash: job.hash, password: job.password }, []);
      const [matches] = await once(this.worker, "message");
      job.done(matches ? "right" : "wrong");
    }
    this.working = false;
  }
}
