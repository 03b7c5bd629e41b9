import { normalisePath } from "../paths.ts";
import { shown } from "../redaction.ts";
import type { Question } from "./explanation.ts";

/** The question cannot be understood. */
export class QuestionError extends Error {}

export type Protocol = "HTTP" | "HTTPS" | "TLS" | "TCP" | "UDP";

const SCHEMES = new Map<string, { protocol: Protocol; port?: number }>([
  ["http", { protocol: "HTTP", port: 80 }],
  ["https", { protocol: "HTTPS", port: 443 }],
  ["ws", { protocol: "HTTP", port: 80 }],
  ["wss", { protocol: "HTTPS", port: 443 }],
  ["grpc", { protocol: "HTTP", port: 80 }],
  ["grpcs", { protocol: "HTTPS", port: 443 }],
  ["tls", { protocol: "TLS", port: 443 }],
  ["tcp", { protocol: "TCP" }],
  ["udp", { protocol: "UDP" }],
]);

// Not `new URL`, which tidies a path by other rules than the proxy's.
const URL_PARTS =
  /^(?:([a-z]+):\/\/)?(?:[^/?#]*@)?(\[[\da-f:.]+\]|[\w.-]+)(?::(\d+))?(\/[^?#]*)?(?:\?([^#]*))?(?:#.*)?$/i;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export interface Request {
  scheme: string;
  protocol: Protocol;
  /** The name that is dialled and sent as SNI, in lower case. */
  serverName: string;
  port: number;
  /** The Host header as it is sent. */
  authority: string;
  /** The host by which it is routed. */
  host: string;
  method: string;
  /** The path and query as they are sent. */
  target: string;
  /** Normalised. */
  path: string;
  query?: string;
  /** By name in lower case, as they are sent, without Host. */
  headers: Map<string, string[]>;
  /** What in it the proxy's settings answer with 400. */
  rejectedFor?: string;
}

export const isHttp = ({ protocol }: { protocol: string }) => protocol === "HTTP" || protocol === "HTTPS";

const bare = (host: string) => host.toLowerCase().replace(/\.$/, "");

function parseHeaders(lines: string[]): Map<string, string[]> {
  const headers = new Map<string, string[]>();
  for (const [index, line] of lines.entries()) {
    const [, written = "", value = ""] = /^([^:]*):[ \t]*(.*?)[ \t]*$/.exec(line) ?? [];
    // The line itself may hold a credential.
    if (!TOKEN.test(written)) throw new QuestionError(`header ${index + 1} is not of the form "Name: value"`);
    const name = written.toLowerCase();
    headers.set(name, [...(headers.get(name) ?? []), value]);
  }
  return headers;
}

export function parseQuestion({ url, method, headers: lines = [] }: Question): Request {
  const [, written = "http", name, portText, path = "/", query] = URL_PARTS.exec(url.trim()) ?? [];
  if (!name) throw new QuestionError("that is not a URL; give one such as https://shop.example.com/cart");
  const scheme = written.toLowerCase();
  const known = SCHEMES.get(scheme);
  if (!known) throw new QuestionError(`the scheme must be one of ${[...SCHEMES.keys()].join(", ")}, not ${scheme}`);
  const port = portText ? Number(portText) : known.port;
  if (!port || port > 65535) throw new QuestionError(`give a port from 1 to 65535, as in ${scheme}://${name}:5432`);
  if (method !== undefined && !TOKEN.test(method)) throw new QuestionError("the method must be a word, such as POST");
  if (!isHttp(known) && (method || lines.length > 0))
    throw new QuestionError(`a ${scheme}:// connection has no method or headers`);

  const grpc = scheme.startsWith("grpc");
  const headers = parseHeaders(lines);
  if (grpc && !headers.has("content-type")) headers.set("content-type", ["application/grpc"]);
  const authority = headers.get("host")?.[0] ?? (portText ? `${name}:${portText}` : name);
  headers.delete("host");
  return {
    scheme,
    protocol: known.protocol,
    serverName: bare(name).replace(/^\[|\]$/g, ""),
    port,
    authority,
    host: bare(authority.replace(/:\d+$/, "")),
    method: method?.toUpperCase() ?? (grpc ? "POST" : "GET"),
    target: (query === undefined ? path : `${path}?${query}`).replace(/[^!-~]/gu, encodeURIComponent),
    path: normalisePath(path),
    query,
    headers,
  };
}

/** Each parameter's name and value, undecoded, as the proxy compares them. */
export function parametersOf({ query }: Request): [string, string][] {
  return (query?.split("&") ?? []).map((pair) => {
    const [name = "", ...value] = pair.split("=");
    return [name, value.join("=")];
  });
}

export function printableQuery({ query }: Request): string {
  const hide = (_: string, name: string, value: string) => `${name}=${shown(name, value)}`;
  return query === undefined ? "" : `?${query.replace(/([^&=]*)=([^&]*)/g, hide)}`;
}

export function describeRequest(request: Request): string {
  const { scheme, authority, method, target } = request;
  const origin = `${scheme}://${authority}`;
  return isHttp(request) ? `${method} ${origin}${target.split("?")[0]}${printableQuery(request)}` : origin;
}
