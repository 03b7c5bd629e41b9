import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type SecureContext, TLSSocket } from "node:tls";
import type { Address, Answer, Probe, Side } from "@fairlead/migrate";

const TIMEOUT_MS = 10_000;
const BODY_TIMEOUT_MS = 2000;
const MOST_BODY_BYTES = 256 * 1024;
/** There is a pool for each server name, so idle connections must not pile up. */
const POOLING = { keepAlive: true, timeout: 1000 };

async function bodyOf(response: http.IncomingMessage): Promise<string | undefined> {
  const timer = setTimeout(() => response.destroy(new Error("a stream")), BODY_TIMEOUT_MS);
  let body = "";
  try {
    for await (const chunk of response.setEncoding("latin1"))
      if ((body += chunk).length > MOST_BODY_BYTES) return undefined;
    return body;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

function certificateOf({ socket }: http.IncomingMessage): string | undefined {
  if (!(socket instanceof TLSSocket)) return undefined;
  const { subjectaltname, subject, fingerprint256 } = socket.getPeerCertificate();
  return `${subjectaltname ?? String(subject?.CN)}, SHA-256 ${fingerprint256?.slice(0, 23)}`;
}

/** Sends to one address, whatever a request's host is, and at most `rate` requests a second. It follows no redirect. */
export class Sender implements Side {
  private readonly agents;
  private nextTurn = 0;

  /** `secureContext` holds the certificate to show. */
  constructor(
    readonly address: Address,
    private readonly rate: number,
    secureContext?: SecureContext,
  ) {
    // Certificates are compared, not trusted, and a resumed session would show none.
    const tls = { secureContext, rejectUnauthorized: false, maxCachedSessions: 0 };
    this.agents = { http: new http.Agent(POOLING), https: new https.Agent({ ...POOLING, ...tls }) };
  }

  readonly ask = async ({ method, scheme, host, target, headers }: Probe): Promise<Answer> => {
    await this.turn();
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const request = (scheme === "https" ? https : http).request({
        host: this.address.host,
        port: this.address.ports[scheme],
        servername: isIP(host) ? "" : host,
        agent: this.agents[scheme],
        method,
        path: target,
        headers: { "user-agent": "fairlead-compare", accept: "*/*", ...headers, host },
        signal,
      });
      const [response] = (await once(request.on("error", () => request.destroy()).end(), "response")) as [
        http.IncomingMessage,
      ];
      const certificate = certificateOf(response);
      return { status: response.statusCode!, headers: response.headers, certificate, body: await bodyOf(response) };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code?.endsWith("CERTIFICATE_REQUIRED"))
        return { error: "it wants a client certificate; give one with --cert" };
      return { error: signal.aborted ? `nothing came in ${TIMEOUT_MS / 1000} s` : (code ?? message) };
    }
  };

  close(): void {
    for (const agent of Object.values(this.agents)) agent.destroy();
  }

  private async turn(): Promise<void> {
    const now = performance.now();
    const own = Math.max(now, this.nextTurn);
    this.nextTurn = own + 1000 / this.rate;
    if (own > now) await sleep(own - now);
  }
}
