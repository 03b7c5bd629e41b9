import { type Contender, type Figure, rounded } from "../results.ts";

export function markdown(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export const shown = (value: number | undefined) =>
  value === undefined || !Number.isFinite(value) ? "" : rounded(value).toLocaleString("en");

const COLUMNS = {
  p50: "p50 ms",
  p95: "p95 ms",
  max: "Slowest ms",
  floor: "Floor ms",
  controllerCpu: "Controller CPU ms",
  proxyCpu: "Proxy CPU ms",
  failed: "Failed",
};

const listed = (figure: Figure) =>
  Object.entries(figure)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key} ${shown(value)}`))
    .join(", ");

/** Every figure of one contender: the timed changes, then the rest. */
export function figureTable({ figures }: Contender): string {
  const changes: string[][] = [];
  const others: string[][] = [];
  for (const [name, figure] of Object.entries(figures)) {
    if (figure.p50 === undefined) others.push([name, listed(figure)]);
    else changes.push([name, ...Object.keys(COLUMNS).map((key) => shown(figure[key]))]);
  }
  return `${markdown(["Change", ...Object.values(COLUMNS)], changes)}\n\n${markdown(["Other", "Figures"], others)}`;
}
