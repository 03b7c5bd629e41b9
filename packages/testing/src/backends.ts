import { createSocket } from "node:dgram";
import { once } from "node:events";
import * as http from "node:http";
import * as http2 from "node:http2";
import * as net from "node:net";
import type { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import * as tls from "node:tls";
import { WebSocketServer } from "ws";
import type { Certificate } from "./certificates.ts";

export interface TlsFacts {
  sni?: string;
  alpn?: string;
  version?: string;
  /** The CN of the client's certificate. */
  client?: string;
}

/** What a backend saw. It is also the body of its answer, as JSON. */
export interface Echo {
  backend: string;
  method?: string;
  path?: string;
  host?: string;
  httpVersion?: string;
  headers?: http.IncomingHttpHeaders;
  body: string;
  tls?: TlsFacts;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string | string[]>;
  /** In place of the echo. */
  body?: string;
  delayMs?: number;
  /** Sends so many lines, `delayMs` apart, in place of the echo. */
  chunks?: number;
  /** Drops the connection without an answer. */
  reset?: boolean;
}

export interface BackendOptions {
  /** `http` takes WebSockets too. With `tls`, `http` also offers HTTP/2. */
  protocol?: "http" | "h2c" | "tcp" | "udp";
  /** With `clientCa`, clients must show a certificate. */
  tls?: Certificate & { clientCa?: string };
  address?: string;
  /** Decides the answer to each HTTP request, and may hold it back. By default the request does: see `replyWith`. */
  reply?: (request: Echo) => Reply | Promise<Reply>;
}

export interface Backend {
  name: string;
  address: string;
  port: number;
  protocol: NonNullable<BackendOptions["protocol"]>;
  /** The latest requests or messages, oldest first. */
  requests: Echo[];
  close(): Promise<void>;
}

export const BACKEND_HEADER = "x-echo-backend";
const REPLY_HEADER = "x-echo-reply";
const KEPT_REQUESTS = 1000;

/** Request headers that tell an echo backend how to answer. */
export const replyWith = (reply: Reply): Record<string, string> => ({ [REPLY_HEADER]: JSON.stringify(reply) });

/** A backend's `reply` that holds each request for `/hold` until it is released. */
export function holding() {
  let release!: () => void;
  const released = new Promise<Reply>((done) => (release = () => done({})));
  return { release, reply: (echo: Echo) => (echo.path === "/hold" ? released : requestedReply(echo)) };
}

const requestedReply = ({ headers }: Echo): Reply => JSON.parse(String(headers?.[REPLY_HEADER] ?? "{}"));

function tlsFacts(socket: net.Socket): TlsFacts | undefined {
  if (!("encrypted" in socket)) return undefined;
  const secure = socket as tls.TLSSocket;
  return {
    sni: secure.servername || undefined,
    alpn: secure.alpnProtocol || undefined,
    version: secure.getProtocol() ?? undefined,
    client: secure.getPeerCertificate().subject?.CN?.toString(),
  };
}

type Request = http.IncomingMessage | http2.Http2ServerRequest;
type Response = Writable & { writeHead(status: number, headers: http.OutgoingHttpHeaders): unknown };
type Recorder = (seen: Omit<Echo, "backend">) => Echo;

function describe({ method, url, httpVersion, headers, socket }: Request) {
  const host = String(headers[":authority"] ?? headers.host);
  return { method, path: url, host, httpVersion, headers: { ...headers }, tls: tlsFacts(socket) };
}

async function respond(response: Response, echo: Echo, reply: Reply): Promise<void> {
  if (reply.reset) return void response.destroy(new Error("reset on request"));
  const pause = () => reply.delayMs && sleep(reply.delayMs, undefined, { ref: false });
  if (!reply.chunks) await pause();
  response.writeHead(reply.status ?? 200, { [BACKEND_HEADER]: echo.backend, ...reply.headers });
  for (let line = 0; line < (reply.chunks ?? 0); line++) {
    response.write(`${line}\n`);
    await pause();
  }
  response.end(reply.chunks ? "" : (reply.body ?? JSON.stringify(echo)));
}

function streamServer(options: BackendOptions, record: Recorder): net.Server {
  const { protocol, reply = requestedReply } = options;
  const ca = options.tls?.clientCa;
  const secure = options.tls && { ...options.tls, ca, requestCert: ca !== undefined };

  if (protocol === "tcp") {
    const converse = (socket: net.Socket) => {
      socket.on("error", () => socket.destroy());
      socket.on("data", (data) =>
        socket.write(`${JSON.stringify(record({ body: String(data), tls: tlsFacts(socket) }))}\n`),
      );
    };
    return secure ? tls.createServer(secure, converse) : net.createServer(converse);
  }

  const serve = async (request: Request, response: Response) => {
    try {
      const echo = record({ ...describe(request), body: await text(request) });
      await respond(response, echo, await reply(echo));
    } catch {
      // The proxy gave up on the request.
      response.destroy();
    }
  };
  if (protocol === "h2c") return http2.createServer(serve);
  // A backend that closed idle connections could do so just as the proxy sends a request.
  const server: net.Server = secure
    ? http2.createSecureServer({ ...secure, allowHTTP1: true }, serve)
    : http.createServer({ keepAliveTimeout: 0 }, serve);
  const sockets = new WebSocketServer({ noServer: true });
  return server.on("upgrade", (request, socket, head) => {
    sockets.handleUpgrade(request, socket, head, (client) => {
      client.on("error", () => client.terminate());
      client.on("message", (data: Buffer) =>
        client.send(JSON.stringify(record({ ...describe(request), body: String(data) }))),
      );
    });
  });
}

/** A server that answers each request or message with what it saw. */
export async function startBackend(name: string, options: BackendOptions = {}): Promise<Backend> {
  const { protocol = "http", address = "127.0.0.1" } = options;
  const requests: Echo[] = [];
  const record: Recorder = (seen) => {
    const echo = { backend: name, ...seen };
    if (requests.push(echo) > KEPT_REQUESTS) requests.shift();
    return echo;
  };
  const facts = { name, address, protocol, requests };

  if (protocol === "udp") {
    const socket = createSocket(net.isIPv6(address) ? "udp6" : "udp4").bind(0, address);
    socket.on("message", (data, peer) =>
      socket.send(JSON.stringify(record({ body: String(data) })), peer.port, peer.address),
    );
    await once(socket, "listening");
    let closed: Promise<void> | undefined;
    return {
      ...facts,
      port: socket.address().port,
      close: () => (closed ??= new Promise((done) => socket.close(done))),
    };
  }

  const server = streamServer(options, record).listen(0, address);
  const connections = new Set<net.Socket>();
  server.on("connection", (socket) => connections.add(socket.on("close", () => connections.delete(socket))));
  await once(server, "listening");
  return {
    ...facts,
    port: (server.address() as net.AddressInfo).port,
    async close() {
      server.close();
      for (const socket of connections) socket.destroy();
    },
  };
}
