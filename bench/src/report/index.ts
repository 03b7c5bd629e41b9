import { readFileSync, writeFileSync } from "node:fs";
import { readResults } from "../results.ts";
import { plot } from "./plot.ts";
import { figureTable } from "./tables.ts";
import { targetTable } from "./targets.ts";

export const OURS = "Fairlead";
export const RESULTS = "bench/results.json";

const RECORDED_PEERS = "bench/peers.json";
const PAGE = "docs/performance.md";
const PLOT = "docs/performance.svg";

const between = (page: string, mark: string, content: string) =>
  page.replace(new RegExp(`(?<=<!-- ${mark} -->).*(?=<!-- /${mark} -->)`, "s"), () => `\n${content}\n`);

export function publish(): void {
  const { [OURS]: ours, ...beside } = readResults(RESULTS);
  if (!ours) throw new Error(`${RESULTS} has no figures of ${OURS}: run the benchmark first`);
  const peers = { ...readResults(RECORDED_PEERS), ...beside };
  const targets = `Measured on ${ours.date}, on ${ours.machine}.\n\n${targetTable(ours, peers)}`;
  writeFileSync(PAGE, between(between(readFileSync(PAGE, "utf8"), "targets", targets), "figures", figureTable(ours)));
  writeFileSync(PLOT, plot({ [OURS]: ours, ...peers }));
  console.log(targets);
}
