import { listOf, packed } from "./packed.ts";

/** More readers of one key than this are kept in a set, which is quick to search but large. */
const FEW = 8;

/**
 * Reads are recorded by a hash of the key, since the keys would take more memory than the values that come of them.
 * Where two keys of a collection share a hash, a transform runs again for nothing.
 */
function hashOf(key: string): number {
  let hash = 0;
  for (let i = 0; i < key.length; i++) {
    hash = Math.imul(hash ^ key.charCodeAt(i), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** One run of a transform, for as long as its output stands. */
export class Run {
  /** Pairs of watchers and hash, flat because there is a run for nearly every object. */
  private reads: (Watchers | number)[] = [];

  constructor(
    readonly key: string,
    readonly stale: Set<string>,
  ) {}

  record(watchers: Watchers, key: string): void {
    const hash = hashOf(key);
    if (watchers.add(hash, this)) this.reads.push(watchers, hash);
  }

  /** Ends the recording, and says whether anything was read. */
  seal(): boolean {
    // A copy gives back the room that the array took to grow.
    this.reads = this.reads.slice();
    return this.reads.length > 0;
  }

  forget(): void {
    for (let i = 0; i < this.reads.length; i += 2) {
      (this.reads[i] as Watchers).remove(this.reads[i + 1] as number, this);
    }
  }
}

/** Which runs have read each key of a collection or group of an index. */
export class Watchers {
  /** Most keys have one reader, and nearly all the others a few. */
  private readonly runs = new Map<number, Run | Run[] | Set<Run>>();

  get size(): number {
    return this.runs.size;
  }

  add(hash: number, run: Run): boolean {
    const present = this.runs.get(hash);
    if (present instanceof Set) return present.size < present.add(run).size;
    const few = listOf(present);
    if (few.includes(run)) return false;
    this.keep(hash, few.concat(run));
    return true;
  }

  remove(hash: number, run: Run): void {
    const present = this.runs.get(hash);
    if (present instanceof Set) {
      present.delete(run);
      if (present.size === 0) this.runs.delete(hash);
    } else {
      const few = listOf(present);
      this.keep(hash, few.toSpliced(few.indexOf(run), 1));
    }
  }

  invalidate(key: string): void {
    if (this.runs.size === 0) return;
    const present = this.runs.get(hashOf(key));
    for (const run of present instanceof Set ? present : listOf(present)) run.stale.add(run.key);
  }

  private keep(hash: number, runs: Run[]): void {
    if (runs.length === 0) this.runs.delete(hash);
    else this.runs.set(hash, runs.length > FEW ? new Set(runs) : packed(runs));
  }
}
