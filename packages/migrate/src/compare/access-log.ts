import { covers, isWildcard } from "@fairlead/translate";
import { z } from "zod";
import type { Probe, Site } from "./probes.ts";

const BARE_REQUEST = /^(?:([A-Z]+)\s+)?(https?:\/\/\S+|\/\S*)(?:\s+HTTP\/[\d.]+)?$/;
const QUOTED_REQUEST = /"([A-Z]+) (\S+) HTTP\/[\d.]+"/;
const ABSOLUTE = /^(https?):\/\/([^/?#]+)([^#]*)/;

const text = z.string().optional().catch(undefined);
const NAMES = {
  method: ["method", "request_method", "requestMethod"],
  target: ["request_uri", "requestUrl", "url", "uri", "path"],
  host: ["host", "vhost", "http_host", "authority"],
  query: ["request_query", "args"],
};

interface Entry {
  method?: string;
  target?: string;
  host?: string;
}

export interface Skipped {
  why: string;
  /** Counted from 1. */
  lines: number[];
}

function fromJson(line: string): Entry | undefined {
  let fields: Record<string, string | undefined>;
  try {
    fields = z.record(z.string(), text).parse(JSON.parse(line));
  } catch {
    return undefined;
  }
  const first = (names: string[]) => names.map((name) => fields[name]).find((value) => value && value !== "-");
  const [, method = first(NAMES.method), target = first(NAMES.target)] = BARE_REQUEST.exec(fields.request ?? "") ?? [];
  const query = first(NAMES.query);
  return {
    method,
    host: first(NAMES.host),
    target: query && target?.includes("?") === false ? `${target}?${query}` : target,
  };
}

function entryOf(line: string): Entry | undefined {
  if (line.startsWith("{")) return fromJson(line);
  const [, method, target] = BARE_REQUEST.exec(line) ?? QUOTED_REQUEST.exec(line) ?? [];
  return { method, target };
}

const withoutPort = (host: string) => host.toLowerCase().replace(/:\d+$/, "");

/** The requests of a log. Few formats hold the scheme, and that of ingress-nginx holds not even the host. */
export function readAccessLog(log: string, sites: Site[]): { probes: Probe[]; skipped: Skipped[] } {
  const exact = new Map(sites.filter(({ host }) => !isWildcard(host)).map((site) => [site.host, site]));
  const wildcards = sites.filter(({ host }) => host.startsWith("*."));
  const siteOf = (host: string) => exact.get(host) ?? wildcards.find((site) => covers(site.host, host));
  const byUpstream = new Map<string, string[]>();
  for (const { host, upstreams } of exact.values())
    for (const upstream of upstreams) byUpstream.set(upstream, [...(byUpstream.get(upstream) ?? []), host]);

  function hostsIn(line: string): string[] {
    const words = line.split(/[\s"[\]]+/);
    const named = words.map(withoutPort).find((word) => /^[\w.-]+$/.test(word) && siteOf(word));
    if (named) return [named];
    const served = words.flatMap((word) => byUpstream.get(word) ?? []);
    return served.length === 0 && exact.size === 1 ? [...exact.keys()] : served;
  }

  function probesOf(line: string): Probe[] | string {
    const { method = "GET", target: written = "", host: field } = entryOf(line) ?? {};
    const [, scheme, authority = field, rest = written] = ABSOLUTE.exec(written) ?? [];
    const target = scheme && !rest.startsWith("/") ? `/${rest}` : rest;
    if (!target.startsWith("/") || /[^\w.:[\]-]/.test(authority ?? "")) return "no request could be read";
    if (method !== "GET" && method !== "HEAD") return "the method is not GET or HEAD";
    const hosts = authority ? [withoutPort(authority)] : hostsIn(line);
    if (hosts.length === 0) return "no host or upstream of the Ingresses is named";
    // nginx writes bytes outside ASCII as \xNN.
    const encoded = target.replace(/\\x([0-9A-F]{2})/gi, "%$1").replace(/[^!-~]/gu, encodeURIComponent);
    return hosts.map((host) => {
      const secure = scheme ? scheme === "https" : siteOf(host)?.secure;
      return { method, scheme: secure ? "https" : "http", host, target: encoded, headers: {}, mayBeRefused: false };
    });
  }

  const probes: Probe[] = [];
  const skipped = new Map<string, number[]>();
  for (const [index, line] of log.split(/\r\n?|\n/).entries()) {
    const read = /^\s*(#|$)/.test(line) ? [] : probesOf(line.trim());
    if (typeof read !== "string") probes.push(...read);
    else if (skipped.has(read)) skipped.get(read)!.push(index + 1);
    else skipped.set(read, [index + 1]);
  }
  return { probes, skipped: Array.from(skipped, ([why, lines]) => ({ why, lines })) };
}
