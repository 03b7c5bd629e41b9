const AT_ONCE = 3;
// A rollout that is stuck, perhaps on one tenant's quota, must not stop everyone else's.
const LONGEST_TURN_MS = 180_000;

/** Lets a few proxies at a time replace their pods. */
export class Rollouts {
  private readonly rolling = new Map<string, { generation: number; timer: NodeJS.Timeout }>();
  private readonly waiting = new Set<string>();

  constructor(private readonly wake: (proxyId: string) => void) {}

  /** Whether the proxy may roll now. If not, it is woken when it should ask again. */
  admit(proxyId: string): boolean {
    if (this.rolling.has(proxyId)) return true;
    if (this.rolling.size >= AT_ONCE) {
      this.waiting.add(proxyId);
      return false;
    }
    const timer = setTimeout(() => this.finish(proxyId), LONGEST_TURN_MS).unref();
    this.rolling.set(proxyId, { generation: Number.POSITIVE_INFINITY, timer });
    return true;
  }

  /** Notes the generation of the workload that has the new template. */
  began(proxyId: string, generation = 0): void {
    const turn = this.rolling.get(proxyId);
    if (turn) turn.generation = generation;
  }

  awaitedGeneration(proxyId: string): number | undefined {
    return this.rolling.get(proxyId)?.generation;
  }

  finish(proxyId: string): void {
    clearTimeout(this.rolling.get(proxyId)?.timer);
    if (!this.rolling.delete(proxyId)) return;
    const waiting = [...this.waiting];
    this.waiting.clear();
    for (const other of waiting) this.wake(other);
  }
}
