import type { X509Certificate } from "node:crypto";
import { once } from "node:events";
import * as http from "node:http";
import * as http2 from "node:http2";
import * as net from "node:net";
import * as tls from "node:tls";
import { isHttp, type Request } from "@fairlead/diagnose";

const TIMEOUT_MS = 10_000;

export interface Exchange {
  certificate?: X509Certificate;
  /** Why a client with this machine's roots would refuse the certificate. */
  distrust?: string;
  status?: number;
  location?: string;
  /** Why there was no connection, or no answer. */
  error?: string;
}

type Head = Pick<Exchange, "status" | "location">;

async function askOverHttp1(
  socket: net.Socket,
  { method, target, authority, headers }: Request,
  signal: AbortSignal,
): Promise<Head> {
  const options = { method, path: target, headers: { ...Object.fromEntries(headers), host: authority }, signal };
  const [response] = await once(http.request({ ...options, createConnection: () => socket }).end(), "response");
  return { status: response.on("error", () => socket.destroy()).statusCode, location: response.headers.location };
}

function askOverHttp2(
  socket: net.Socket,
  { method, target, authority, headers, protocol }: Request,
  signal: AbortSignal,
): Promise<Head> {
  const pseudo = { ":method": method, ":path": target, ":authority": authority, ":scheme": protocol.toLowerCase() };
  return new Promise((resolve, reject) => {
    http2
      .connect("http://probe", { createConnection: () => socket })
      .on("error", reject)
      .request({ ...Object.fromEntries(headers), ...pseudo }, { signal, endStream: true })
      .on("error", reject)
      .on("response", (head) => resolve({ status: head[":status"], location: head.location }))
      .on("close", () => reject(new Error("the stream closed with no answer")));
  });
}

/** Connects to one address and, for HTTP, sends the request with no body. */
export async function exchange(request: Request, address: string): Promise<Exchange> {
  const { protocol, serverName, port, scheme, headers } = request;
  const grpc = scheme.startsWith("grpc");
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // The certificate is judged here, so that a bad one can be described.
  const secure =
    protocol === "HTTPS" || protocol === "TLS"
      ? tls.connect({
          host: address,
          port,
          servername: net.isIP(serverName) ? undefined : serverName,
          ALPNProtocols: grpc ? ["h2"] : undefined,
          rejectUnauthorized: false,
        })
      : undefined;
  const socket = secure ?? net.connect(port, address);
  const seen: Exchange = {};
  try {
    await once(
      socket.on("error", () => socket.destroy()),
      secure ? "secureConnect" : "connect",
      { signal },
    );
    seen.certificate = secure?.getPeerX509Certificate();
    if (secure && !secure.authorized) seen.distrust = String(secure.authorizationError);
    if (seen.distrust && headers.size > Number(grpc))
      return { ...seen, error: "the request was not sent, since its headers would go to a server that is not trusted" };
    return isHttp(request)
      ? { ...seen, ...(await (grpc ? askOverHttp2 : askOverHttp1)(socket, request, signal)) }
      : seen;
  } catch (error) {
    return { ...seen, error: signal.aborted ? `nothing came in ${TIMEOUT_MS / 1000} s` : (error as Error).message };
  } finally {
    socket.destroy();
  }
}
