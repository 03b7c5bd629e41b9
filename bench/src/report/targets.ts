import type { Contender } from "../results.ts";
import { markdown, shown } from "./tables.ts";

/** One value of one figure. What was not measured is NaN, and so is all that is worked out from it. */
type Read = (figure: string, key?: string) => number;

interface Target {
  what: string;
  value(read: Read, of: Contender): number;
  /** The most that meets the target, from our figures and those of the fastest peer. */
  limit(ours: Read, fastest: Read): number;
  /** The limit in words, where it is no constant. */
  rule?: string;
}

export const hosts = (figure: string, size: number, ...more: string[]) =>
  [figure, "HTTPRoute hosts", size, ...more].join(", ");

const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);

function routeChangeTargets(change: string): Target[] {
  const p50 = (where: string, figure: string, rule: string, limit: Target["limit"]): Target => ({
    what: `${capital(change)}, ${where}, p50 ms`,
    value: (read) => read(figure),
    rule,
    limit,
  });
  const [empty, large] = [hosts(change, 0), hosts(change, 5000)];
  const faster = (size: number, times: number) =>
    p50(`${shown(size)} routes`, hosts(change, size), `fastest peer ÷ ${times}`, (_, fastest) => {
      return fastest(hosts(change, size)) / times;
    });
  return [
    p50("0 routes", empty, "3 × floor", (ours) => 3 * ours(empty, "floor")),
    faster(0, 3),
    faster(1000, 6),
    faster(5000, 12),
    p50("5,000 routes", large, "1.5 × empty", (ours) => 1.5 * ours(empty)),
    {
      what: `${capital(change)}, 5,000 routes, p95 ms`,
      value: (read) => read(large, "p95"),
      rule: "2 × p50",
      limit: (ours) => 2 * ours(large),
    },
    p50("5,000 paths of one host", `${change}, HTTPRoute paths, 5000`, "4 × empty", (ours) => 4 * ours(empty)),
    p50("50,000 routes in a folder", hosts(change, 50_000, "folder"), "4 × empty folder", (ours) => {
      return 4 * ours(hosts(change, 0, "folder"));
    }),
  ];
}

const atMost = (what: string, figure: string, key: string, limit: number): Target => ({
  what,
  value: (read) => read(figure, key),
  limit: () => limit,
});

const ratio = (what: string, figure: string, [above, below]: [string, string], limit: number): Target => ({
  what,
  value: (read) => read(figure, above) / read(figure, below),
  limit: () => limit,
});

const TLS = "new TLS host, Ingress TLS hosts, 2500";
const BULK = "bulk load, 4000";
const RELIST = "relist of HTTPRoutes";
const switched = (during: string) => hosts("switched backend", 5000, during);

const TARGETS: Target[] = [
  ...routeChangeTargets("new route"),
  ...routeChangeTargets("switched backend"),
  atMost("New TLS host among 2,500, p50 ms", TLS, "p50", 200),
  ratio("Proxy memory after 100 of those and a drain ÷ before", TLS, ["proxyMbDrained", "proxyMbBefore"], 1.05),
  {
    what: "Failed requests",
    value: (_, { figures }) => Object.values(figures).reduce((sum, { failed = 0 }) => sum + failed, 0),
    limit: () => 0,
  },
  atMost("Controller CPU per new route among 5,000, ms", hosts("new route", 5000), "controllerCpu", 10),
  atMost("Controller memory among 5,000, MB", hosts("at rest", 5000), "controllerMb", 230),
  atMost("Proxy memory among 5,000, MB", hosts("at rest", 5000), "proxyMb", 300),
  ratio("4,000 routes in bulk, time to serve ÷ to write", BULK, ["servedSeconds", "writtenSeconds"], 1.1),
  ratio("4,000 routes in bulk, time to all statuses ÷ to write", BULK, ["statusSeconds", "writtenSeconds"], 2),
  atMost("Controller start among 5,000, s", hosts("controller start", 5000), "readySeconds", 5),
  ratio(
    "Requests per second, static Envoy ÷ ours among 5,000 hosts",
    hosts("requests", 5000, "folder"),
    ["staticPerSecond", "perSecond"],
    1 / 0.9,
  ),
  atMost("Switched backend during status writes, p95 ms", switched("status writes"), "p95", 100),
  atMost("Switched backend during a bulk load, p95 ms", switched("bulk load"), "p95", 100),
  atMost("Changed endpoint during a relist of routes, p95 ms", hosts("changed endpoint", 5000, RELIST), "p95", 100),
  atMost("Switched backend during a relist of routes, p95 ms", switched(RELIST), "p95", 100),
];

const reader =
  ({ figures }: Contender): Read =>
  (figure, key = "p50") =>
    figures[figure]?.[key] ?? NaN;

export function targetTable(ours: Contender, peers: Record<string, Contender>): string {
  const others = Object.values(peers);
  const fastest: Read = (figure) => Math.min(...others.map((peer) => reader(peer)(figure) || Infinity));
  const rows = TARGETS.map((target) => {
    const [value, limit] = [target.value(reader(ours), ours), target.limit(reader(ours), fastest)];
    const met = Number.isFinite(value + limit) ? (value <= limit ? "yes" : "**no**") : "not measured";
    const aim = [target.rule, shown(limit)].filter(Boolean).join(" = ");
    return [target.what, aim, shown(value), met, ...others.map((peer) => shown(target.value(reader(peer), peer)))];
  });
  return markdown(["", "Target, at most", "Fairlead", "Met", ...Object.keys(peers)], rows);
}
