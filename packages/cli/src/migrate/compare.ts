import { readFile } from "node:fs/promises";
import { createSecureContext, type SecureContext } from "node:tls";
import { counted, listed } from "@fairlead/diagnose";
import {
  type Address,
  type Comparison,
  compare,
  type Difference,
  deriveProbes,
  distinct,
  type Probe,
  readAccessLog,
  type Site,
  sitesOf,
} from "@fairlead/migrate";
import { EXIT, UsageError } from "../exit.ts";
import { printLines } from "../terminal.ts";
import type { CompareOptions } from "./options.ts";
import { readIngresses } from "./reading.ts";
import { Sender } from "./sender.ts";

const BAR_WIDTH = 30;
const EXAMPLES = 5;

async function readInput<T>(file: string, parse: (text: string) => T): Promise<T> {
  try {
    return parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw new UsageError(`cannot read ${file}: ${(error as Error).message}`);
  }
}

function clientIdentity(pem: string): SecureContext {
  if (!pem.includes("CERTIFICATE-----") || !pem.includes("PRIVATE KEY-----") || pem.includes("ENCRYPTED"))
    throw new Error("it must hold both a certificate and its key, as PEM and with no passphrase");
  return createSecureContext({ cert: pem, key: pem });
}

async function loggedProbes(file: string, sites: Site[]): Promise<Probe[]> {
  const { probes, skipped } = await readInput(file, (text) => readAccessLog(text, sites));
  printLines(
    skipped.map(
      ({ why, lines }) =>
        `${file}: skipped ${counted(lines.length, "line")} where ${why}: ${listed(lines.map(String))}.`,
    ),
    console.error,
  );
  if (probes.length === 0)
    throw new UsageError(`${file} holds no request to send. Give an access log, or a URL on each line, as UTF-8 text.`);
  return probes;
}

function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, ".");
  process.stderr.write(`\r[${bar}] ${done}/${total}`);
}

function groupLines(group: Difference[]): string[] {
  const { kind, name, old, new: next, curl } = group[0]!;
  return [
    `${kind}${name ? ` ${name}` : ""} differs for ${counted(group.length, "request")}`,
    ...group.slice(0, EXAMPLES).map(({ method, url }) => `    ${method} ${url}`),
    ...(group.length > EXAMPLES ? [`    and ${group.length - EXAMPLES} more`] : []),
    ...[`  old: ${old}`, `    ${curl.old}`, `  new: ${next}`, `    ${curl.new}`, ""],
  ];
}

function comparisonLines({ compared, groups, varying }: Comparison): string[] {
  return [
    ...groups.flatMap(groupLines),
    ...(varying.length > 0 ? [`These vary on the old address by themselves: ${listed(varying, 20)}.`] : []),
    `${groups.length > 0 ? counted(groups.length, "difference") : "No differences"} in ${counted(compared, "request")}.`,
  ];
}

export async function runCompare(options: CompareOptions): Promise<number> {
  const schemes = (["http", "https"] as const).filter(
    (scheme) => options.old.ports[scheme] && options.new.ports[scheme],
  );
  if (schemes.length === 0) throw new UsageError("one address has only an HTTP port, and the other only an HTTPS port");
  const identity = options.cert ? await readInput(options.cert, clientIdentity) : undefined;
  const { snapshot, namespace } = await readIngresses(options);
  const sites = sitesOf(snapshot, namespace);
  const logged = options.requests ? await loggedProbes(options.requests, sites) : [];
  if (sites.length + logged.length === 0)
    throw new UsageError("there is no Ingress or HTTPRoute to derive requests from");
  const probes = distinct([...deriveProbes(sites), ...logged]).filter(({ scheme }) => schemes.includes(scheme));

  const seconds = Math.ceil((2 * probes.length) / options.rate);
  console.error(
    `Comparing ${counted(probes.length, "request")} over ${schemes.join(" and ")}, which takes ${seconds} s or more.`,
  );
  const senderTo = (address: Address) =>
    new Sender({ ...address, certificateFile: options.cert }, options.rate, identity);
  const [old, next] = [senderTo(options.old), senderTo(options.new)];
  const comparison = await compare(probes, old, next, {
    ignoreHeaders: options.ignoreHeader,
    backendHeader: options.backendHeader,
    onProgress: (done) => showProgress(done, probes.length),
  });
  for (const sender of [old, next]) sender.close();
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");

  const { compared, groups, unanswered } = comparison;
  if (options.output === "json") console.log(JSON.stringify(comparison, undefined, 2));
  else if (groups.length > 0 || (compared > 0 && unanswered.length === 0)) printLines(comparisonLines(comparison));
  const [first] = unanswered;
  if (first)
    throw new UsageError(
      `neither address answered ${counted(unanswered.length, "request")}, such as ${first.url}\n  old: ${first.old}\n  new: ${first.new}`,
    );
  if (compared === 0) throw new UsageError("neither address answered any request");
  return groups.length > 0 ? EXIT.finding : EXIT.success;
}
