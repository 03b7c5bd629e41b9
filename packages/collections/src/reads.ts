/** One run of a transform, for as long as its output stands. */
export class Run {
  /** Pairs of watchers and key, flat because there is a run for nearly every object. */
  private reads: (Watchers | string)[] = [];

  constructor(
    readonly key: string,
    readonly stale: Set<string>,
  ) {}

  record(watchers: Watchers, key: string): void {
    if (watchers.add(key, this)) this.reads.push(watchers, key);
  }

  /** Ends the recording, and says whether anything was read. */
  seal(): boolean {
    // A copy gives back the room that the array took to grow.
    this.reads = this.reads.slice();
    return this.reads.length > 0;
  }

  forget(): void {
    for (let i = 0; i < this.reads.length; i += 2) {
      (this.reads[i] as Watchers).remove(this.reads[i + 1] as string, this);
    }
  }
}

/** Which runs have read each key of a collection or group of an index. */
export class Watchers {
  /** Most keys have one reader, which needs no set. */
  private readonly runs = new Map<string, Run | Set<Run>>();

  get size(): number {
    return this.runs.size;
  }

  add(key: string, run: Run): boolean {
    const present = this.runs.get(key);
    if (present === undefined) this.runs.set(key, run);
    else if (present instanceof Run) {
      if (present === run) return false;
      this.runs.set(key, new Set([present, run]));
    } else if (present.has(run)) return false;
    else present.add(run);
    return true;
  }

  remove(key: string, run: Run): void {
    const present = this.runs.get(key);
    if (present instanceof Set) present.delete(run);
    if (present instanceof Run || present?.size === 0) this.runs.delete(key);
  }

  invalidate(key: string): void {
    const present = this.runs.get(key);
    if (present instanceof Run) present.stale.add(present.key);
    else if (present) for (const run of present) run.stale.add(run.key);
  }
}
