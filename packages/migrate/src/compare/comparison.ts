import { isIPv6 } from "node:net";
import {
  type Address,
  type Answer,
  type Facet,
  type FacetOptions,
  facetsOf,
  type Kind,
  withoutSecrets,
} from "./facets.ts";
import type { Probe } from "./probes.ts";

const CONCURRENCY = 16;
/** A split by weight looks like a difference at first. So many more tries tell the two apart. */
const CONFIRMATIONS = 10;
/** With so many requests unanswered, and none answered, the rest is not worth waiting for. */
const HOPELESS = 16;

export interface Side {
  address: Address;
  ask: (probe: Probe) => Promise<Answer>;
}

export interface Difference {
  kind: Kind;
  /** Of the header, the redirect's parameter, or whatever told the backend. */
  name?: string;
  method: string;
  url: string;
  old: string;
  new: string;
  /** Commands that repeat the request. */
  curl: { old: string; new: string };
}

export interface Comparison {
  compared: number;
  /** Each group is one difference, as the requests that show it. */
  groups: Difference[][];
  /** Requests that neither address answered. */
  unanswered: { url: string; old: string; new: string }[];
  /** What the old address answers differently by itself. */
  varying: string[];
}

type Sample = Map<string, Facet>;
type Contrast = Omit<Difference, "method" | "url" | "curl">;

const titleOf = ({ kind, name }: Pick<Facet, "kind" | "name">) => (name === undefined ? kind : `${kind} ${name}`);
const valuesIn = (samples: Sample[], title: string) =>
  new Set(samples.map((sample) => sample.get(title)?.hidden ?? sample.get(title)?.value));

function contrasts(old: Sample[], next: Sample[], varying: Set<string>): Contrast[] {
  const facets = new Map([...old, ...next].flatMap((sample) => [...sample]));
  const found = [...facets].flatMap(([title, { kind, name }]): Contrast[] => {
    const [before, after] = [valuesIn(old, title), valuesIn(next, title)];
    if (before.size > 1) varying.add(title);
    if ([...after].some((value) => before.has(value))) return [];
    // Of a value that varies, all that can be asked is that it is still there.
    if (before.size > 1 && kind !== "status" && (kind === "backend" || !after.has(undefined))) return [];
    return [{ kind, name, old: old[0]!.get(title)?.value ?? "(none)", new: next[0]!.get(title)?.value ?? "(none)" }];
  });
  // With another status, or no answer, the rest differs as a matter of course.
  const of = (...kinds: Kind[]) => found.filter(({ kind }) => kinds.includes(kind));
  if (of("connection").length > 0) return of("connection");
  return of("status").length > 0 ? of("certificate", "status") : found;
}

/** Redirects and backends differ from path to path, so those are grouped by host. */
function groupOf(contrast: Contrast, { host }: Probe): string {
  const { kind, old, new: next } = contrast;
  if (kind === "connection") return `${kind} ${old === "an answer"}`;
  return JSON.stringify([titleOf(contrast), kind === "redirect" || kind === "backend" ? host : [old, next]]);
}

const quote = (word: string) => (/^[\w.:/=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function curlOf({ method, scheme, headers }: Probe, url: string, { host, ports, certificateFile }: Address): string {
  const words = [
    ...["curl", `-gsk${method === "HEAD" ? "I" : "i"}`, "--path-as-is"],
    ...["--connect-to", `::${isIPv6(host) ? `[${host}]` : host}:${ports[scheme]}`],
    ...(certificateFile && scheme === "https" ? ["--cert", certificateFile] : []),
    ...Object.entries(headers).flatMap(([name, value]) => ["-H", `${name}: ${value}`]),
    url,
  ];
  return words.map(quote).join(" ");
}

export async function compare(
  probes: Probe[],
  old: Side,
  next: Side,
  options: FacetOptions & { onProgress?(done: number): void } = {},
): Promise<Comparison> {
  const varying = new Set<string>();
  const confirmed = new Set<string>();
  const found: [string, Difference][][] = [];
  const unanswered: Comparison["unanswered"] = [];
  let [started, done, compared] = [0, 0, 0];

  async function examine(probe: Probe): Promise<[string, Difference][]> {
    const origin = `${probe.scheme}://${probe.host}`;
    const url = origin + withoutSecrets(probe.target);
    const sample = async ({ ask, address }: Side): Promise<Sample> =>
      new Map(facetsOf(await ask(probe), origin + probe.target, address, options).map((own) => [titleOf(own), own]));
    const [before, after] = [[await sample(old), await sample(old)], [await sample(next)]];
    if (![...before, ...after].some((own) => own.has("status"))) {
      const why = ([first]: Sample[]) => first!.get("connection")!.value;
      if (!probe.mayBeRefused) unanswered.push({ url, old: why(before), new: why(after) });
      return [];
    }
    compared++;

    let differing = contrasts(before, after, varying);
    const inDoubt = () => differing.some((contrast) => !confirmed.has(groupOf(contrast, probe)));
    for (let round = 0; round < CONFIRMATIONS && inDoubt(); round++) {
      before.push(await sample(old));
      after.push(await sample(next));
      differing = contrasts(before, after, varying);
    }
    const curl = { old: curlOf(probe, url, old.address), new: curlOf(probe, url, next.address) };
    for (const contrast of differing) confirmed.add(groupOf(contrast, probe));
    return differing.map((contrast) => [groupOf(contrast, probe), { ...contrast, method: probe.method, url, curl }]);
  }

  async function work(): Promise<void> {
    while (started < probes.length && (compared > 0 || unanswered.length < HOPELESS)) {
      const index = started++;
      found[index] = await examine(probes[index]!);
      options.onProgress?.(++done);
    }
  }
  await Promise.all(Array.from({ length: CONCURRENCY }, work));

  const groups = new Map<string, Difference[]>();
  for (const [group, difference] of found.flat()) {
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)!.push(difference);
  }
  return { compared, groups: [...groups.values()], unanswered, varying: [...varying].sort() };
}
