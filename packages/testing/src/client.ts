import type { X509Certificate } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import * as http from "node:http";
import * as http2 from "node:http2";
import * as net from "node:net";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import * as tls from "node:tls";
import { WebSocket } from "ws";
import { BACKEND_HEADER, type Echo } from "./backends.ts";
import type { Certificate } from "./certificates.ts";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORTS: Record<string, number> = { http: 80, ws: 80, https: 443, wss: 443, tls: 443 };
const SECURE_SCHEMES = ["https", "wss", "tls"];

export interface RequestOptions {
  method?: string;
  headers?: Record<string, string | string[]>;
  body?: string | Uint8Array;
  http2?: boolean;
  /** The URL's host by default; "" sends none. */
  sni?: string;
  clientCertificate?: Certificate;
  /** If given, the server's certificate is verified against it. */
  ca?: string;
  /** Further settings, such as `maxVersion` or `sigalgs`. */
  tls?: tls.ConnectionOptions;
  /** Keeps connections open between requests: plain HTTP/1.1 only. */
  agent?: http.Agent;
  timeoutMs?: number;
}

export interface Answer {
  /** Absent on TCP, TLS and UDP. */
  status?: number;
  headers: http.IncomingHttpHeaders;
  body: string;
  /** The name of the echo backend that answered, if one did. */
  backend?: string;
  /** What that backend saw. */
  echo?: Echo;
  /** The certificate that the server presented. */
  certificate?: X509Certificate;
}

/** An open TCP, TLS or WebSocket connection to an echo backend. */
export interface Conversation {
  send(message: string): Promise<Answer>;
  close(): void;
}

function answerOf(body: string, facts: Partial<Answer> = {}): Answer {
  const echo: Echo | undefined = body.startsWith('{"backend":') ? JSON.parse(body) : undefined;
  return { headers: {}, body, echo, backend: facts.headers?.[BACKEND_HEADER]?.toString() ?? echo?.backend, ...facts };
}

/** Not `new URL`, which would tidy the path and fold the host's case. */
function split(url: string) {
  const [, scheme, host, port, path] = url.match(/^(\w+):\/\/(\[.*?\]|[^:/?]*)(?::(\d+))?(.*)$/s) ?? [];
  if (!scheme || host === undefined) throw new Error(`not a URL: ${url}`);
  const authority = port ? `${host}:${port}` : host;
  return { scheme, host, authority, port: Number(port ?? DEFAULT_PORTS[scheme]), path: path || "/" };
}

const deadline = ({ timeoutMs = 20_000 }: RequestOptions) => AbortSignal.timeout(timeoutMs);

/** Dials loopback whatever a URL's host is, and sends its path exactly as written. */
export class Client {
  constructor(
    /** The port to dial for a URL's port. */
    readonly port: (port: number) => number = (port) => port,
  ) {}

  /** One HTTP request, a GET unless `method` says otherwise. It follows no redirect. */
  async get(url: string, options: RequestOptions = {}): Promise<Answer> {
    const { scheme, authority, port, path } = split(url);
    const { method = "GET", headers, body, agent } = options;
    const signal = deadline(options);
    const { socket, certificate } = agent ? {} : await this.dial(url, options);
    const read = async (stream: Readable, status: number | undefined, headers: http.IncomingHttpHeaders) =>
      answerOf(String(await buffer(stream)), { status, headers: { ...headers }, certificate });
    try {
      return await new Promise((resolve, reject) => {
        if (options.http2) {
          const session = http2.connect(`${scheme}://${LOOPBACK}`, { createConnection: () => socket! });
          const pseudo = { ":method": method, ":path": path, ":authority": authority };
          const stream = session
            .on("error", reject)
            .request({ ...pseudo, ...headers }, { signal, endStream: body === undefined });
          stream.on("error", reject).on("response", (head) => resolve(read(stream, head[":status"], head)));
          stream.on("close", () => reject(new Error("the stream closed with no answer")));
          if (body !== undefined) stream.end(body);
        } else {
          const via = socket ? { createConnection: () => socket } : { agent, host: LOOPBACK, port: this.port(port) };
          const request = http.request({ ...via, method, headers: { host: authority, ...headers }, path, signal });
          request.on("response", (response) => resolve(read(response, response.statusCode, response.headers)));
          request.on("error", reject).end(body);
        }
      });
    } finally {
      socket?.destroy();
    }
  }

  /** Opens `tcp://`, `tls://`, `ws://` or `wss://`. */
  async connect(url: string, options: RequestOptions = {}): Promise<Conversation> {
    const { scheme, authority, path } = split(url);
    const { socket, certificate } = await this.dial(url, options);
    const conversation = (write: (message: string) => void, incoming: NodeJS.EventEmitter, event: string) => ({
      send: (message: string) =>
        new Promise<Answer>((resolve, reject) => {
          const closed = () => reject(new Error("the connection was closed"));
          if (socket.destroyed) return closed();
          socket.once("close", closed);
          once(incoming, event, { signal: deadline(options) })
            .then(([data]) => resolve(answerOf(String(data), { certificate })), reject)
            .finally(() => socket.off("close", closed));
          write(message);
        }),
      close: () => void socket.destroy(),
    });
    if (!scheme.startsWith("ws")) {
      const lines = createInterface(socket).on("error", () => socket.destroy());
      return conversation((message) => socket.write(message), lines, "line");
    }
    const headers = { host: authority, ...options.headers };
    const webSocket = new WebSocket(`ws://${LOOPBACK}${path}`, { headers, createConnection: () => socket });
    await once(
      webSocket.on("error", () => socket.destroy()),
      "open",
      { signal: deadline(options) },
    );
    return conversation((message) => webSocket.send(message), webSocket, "message");
  }

  /** One message and its answer, over `udp://` or any scheme of `connect`. */
  async send(url: string, message = "hello", options: RequestOptions = {}): Promise<Answer> {
    const { scheme, port } = split(url);
    if (scheme !== "udp") {
      const conversation = await this.connect(url, options);
      return conversation.send(message).finally(() => conversation.close());
    }
    const socket = createSocket("udp4");
    socket.connect(this.port(port), LOOPBACK, () => socket.send(message));
    const [data] = await once(socket, "message", { signal: deadline(options) }).finally(() => socket.close());
    return answerOf(String(data));
  }

  private async dial(
    url: string,
    options: RequestOptions,
  ): Promise<{ socket: net.Socket; certificate?: X509Certificate }> {
    const { scheme, host, port } = split(url);
    const target = { host: LOOPBACK, port: this.port(port) };
    const secure = SECURE_SCHEMES.includes(scheme)
      ? tls.connect({
          ...target,
          ...options.clientCertificate,
          servername: options.sni ?? (net.isIP(host) ? "" : host),
          ALPNProtocols: scheme === "tls" ? undefined : [options.http2 ? "h2" : "http/1.1"],
          ca: options.ca,
          rejectUnauthorized: options.ca !== undefined,
          ...options.tls,
        })
      : undefined;
    const socket: net.Socket = secure ?? net.connect(target);
    socket.on("error", () => socket.destroy());
    await once(socket, secure ? "secureConnect" : "connect", { signal: deadline(options) }).catch((error) => {
      socket.destroy();
      throw error;
    });
    return { socket, certificate: secure?.getPeerX509Certificate() };
  }
}
