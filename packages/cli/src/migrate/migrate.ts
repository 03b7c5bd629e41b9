import { counted } from "@fairlead/diagnose";
import { type Conversion, convert, type IngressReport, type Report } from "@fairlead/migrate";
import { dump } from "js-yaml";
import { EXIT, UsageError } from "../exit.ts";
import { printLines } from "../terminal.ts";
import type { MigrateOptions } from "./options.ts";
import { readIngresses, wrongCallIfUnfit } from "./reading.ts";

const KINDS = { standard: "standard field", policy: "Fairlead policy", none: "no equivalent" };

function ingressLines({
  ingress,
  converted,
  objects,
  blockers,
  annotations,
  differences,
  problems,
}: IngressReport): string[] {
  const made = objects.join(", ") || "nothing";
  return [
    `Ingress ${ingress} ${converted ? `becomes ${made}` : "is LEFT OUT"}`,
    ...blockers.map((why) => `  because: ${why}`),
    ...annotations.map(({ key, kind, as }) => `  ${KINDS[kind]}: ${key}: ${as}`),
    ...differences.map(({ text }) => `  differs: ${text}`),
    ...problems.map((message) => `  problem: ${message}`),
  ];
}

function reportLines({ ingresses, notes, obstacles }: Report): string[] {
  const leftOut = ingresses.filter(({ converted }) => !converted).length;
  const differences = ingresses.reduce((sum, own) => sum + own.differences.length, 0);
  return [
    ...ingresses.flatMap(ingressLines),
    "",
    ...notes,
    ...obstacles.map((obstacle) => `Before you apply this: ${obstacle}`),
    `Ingresses: ${ingresses.length - leftOut} converted, ${leftOut} left out. ${counted(differences, "difference")} in behaviour.`,
  ];
}

export async function migrate(options: MigrateOptions): Promise<Conversion> {
  const { snapshot, notes, namespace } = await readIngresses(options);
  const { documents, report } = wrongCallIfUnfit(() => convert(snapshot, { ...options, namespace }));
  if (report.ingresses.length === 0)
    throw new UsageError(`there is no Ingress in ${namespace ? `namespace ${namespace}` : `the ${snapshot.source}`}`);
  return { documents, report: { ...report, notes: [...notes, ...report.notes] } };
}

export async function runMigrate(options: MigrateOptions): Promise<number> {
  const { documents, report } = await migrate(options);
  if (options.output === "json") console.log(JSON.stringify({ objects: documents, report }, undefined, 2));
  else {
    const yaml = documents.map((own) => dump(own, { noRefs: true, lineWidth: -1 })).join("---\n");
    if (yaml) console.log(yaml.trimEnd());
    printLines(reportLines(report), console.error);
  }
  return report.obstacles.length > 0 || report.ingresses.some(({ converted }) => !converted)
    ? EXIT.finding
    : EXIT.success;
}
