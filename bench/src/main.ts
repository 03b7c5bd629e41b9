import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { connect } from "@fairlead/kube";
import { Command, InvalidArgumentError, Option } from "commander";
import { startBackends } from "./backends.ts";
import { CHANGES } from "./changes.ts";
import { OURS, publish, RESULTS } from "./report/index.ts";
import { figureTable } from "./report/tables.ts";
import { type Contender, mergeInto } from "./results.ts";
import { CLUSTER_SCENARIOS, FOLDER_SCENARIOS } from "./scenarios/index.ts";
import { type ClusterOptions, ClusterSite } from "./sites/cluster.ts";
import { FolderSite } from "./sites/folder.ts";
import type { Site } from "./sites/site.ts";
import { type Settings, Stage } from "./stage.ts";
import { Workload } from "./workload.ts";

interface Options extends ClusterOptions, Omit<Settings, "workload" | "record"> {
  name: string;
  scenarios: string[];
  folder?: boolean;
  seed: string;
  out: string;
}

const COMMAND = "dist/fairlead.js";
const SCENARIOS = Object.keys({ ...CLUSTER_SCENARIOS, ...FOLDER_SCENARIOS });

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

async function measure(options: Options): Promise<void> {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model} with ${Math.round(totalmem() / 2 ** 30)} GB`;
  const machine = `${hardware}, at a load average of ${loadavg()[0]!.toFixed(1)} beforehand`;
  const run: Contender = { date: new Date().toISOString().slice(0, 10), machine, figures: {} };
  const progress = (text: string) => console.error(`${process.uptime().toFixed().padStart(4)} s  ${text}`);
  const settings = (where: string): Settings => ({
    ...options,
    workload: new Workload(options.seed),
    record(name, figure) {
      run.figures[name + where] = figure;
      mergeInto(options.out, options.name, run);
      progress(`  ${name}${where}`);
    },
  });

  async function play<S extends Site>(
    site: S,
    where: string,
    scenarios: [string, (stage: Stage<S>) => Promise<void>][],
  ) {
    const stage = new Stage(site, settings(where), await startBackends(site.backendAddress));
    for (const [name, scenario] of scenarios) {
      progress(name);
      await scenario(stage).catch((error: unknown) => {
        console.error(`${name} failed, and may have left objects that affect later figures:`, error);
        process.exitCode = 1;
      });
    }
    await site.close();
  }

  const chosen = <T>(all: Record<string, T>) => Object.entries(all).filter(([key]) => options.scenarios.includes(key));
  // Folders first: a cluster is busy for long after its namespaces are deleted.
  for (const scenario of chosen(FOLDER_SCENARIOS)) await play(await FolderSite.open(COMMAND), ", folder", [scenario]);
  if (!options.folder && chosen(CLUSTER_SCENARIOS).length > 0) {
    const client = await connect({}, "fairlead-bench");
    await play(await ClusterSite.open(client, options), "", chosen(CLUSTER_SCENARIOS)).finally(() => client.close());
  }
  console.log(figureTable(run));
}

const among = (flags: string, description: string, all: string[]) =>
  new Option(flags, description).choices(all).default(all, "all");

const program = new Command("npm run bench --");
program
  .command("measure", { isDefault: true })
  .description("time changes on the cluster that KUBECONFIG names, which should hold nothing of value, and on folders")
  .addOption(among("--scenarios <name...>", "what to measure", SCENARIOS))
  .addOption(among("--changes <name...>", "the kinds of change to time", Object.keys(CHANGES)))
  .option("--folder", "only the scenarios that need no cluster")
  .option("--name <name>", "whose figures these are", OURS)
  .option("--gateway-class <name>", "the GatewayClass to use", "fairlead")
  .option("--ingress-class <name>", "the IngressClass to use", "fairlead")
  .option("--controller <namespace/deployment>", "the controller to meter and restart", "fairlead-system/fairlead")
  .option("--address <ip>", "where the proxy is (default: the address in the status)")
  .option("--backend-address <ip>", "this machine, as pods reach it (default: the first node's address)")
  .option("--sizes <n,n,...>", "numbers of routes, rising", (text) => text.split(",").map(count), [0, 1000, 5000])
  .option("--samples <n>", "changes for each headline figure", count, 40)
  .option("--seed <text>", "decides the hosts and paths", "1")
  .option("--out <file>", "the JSON file that the figures are merged into", RESULTS)
  .action(measure);
program
  .command("report")
  .description("print the targets beside bench/results.json, and renew the tables and the plot in docs/")
  .action(publish);
await program.parseAsync();
