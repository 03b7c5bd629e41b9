import type { ObjectMeta } from "@fairlead/api";
import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { type ClusterChoice, type Credentials, loadCredentials } from "./credentials.ts";

/** An object as the API server gives it. Items of a list may lack `kind`. */
export interface LiveObject {
  metadata: ObjectMeta & {
    deletionTimestamp?: string;
    managedFields?: { manager?: string; fieldsV1?: FieldSet }[];
  };
  data?: Record<string, string>;
  spec?: unknown;
  status?: unknown;
}

export interface FieldSet {
  [field: string]: FieldSet | undefined;
}

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** For `catch`: turns these answers into undefined. */
export function tolerate(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasStatus(error, ...statuses)) throw error;
  };
}

export interface Call {
  query?: Record<string, string | undefined>;
  accept?: string;
  signal?: AbortSignal;
  /** How long the server may stay silent. */
  timeoutMs?: number;
}

const TIMEOUT_MS = 60_000;
const ACCESS_LIFETIME_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 60_000;

function parse<T>(text: string): T {
  try {
    return JSON.parse(text) as T;
  } catch {
    // The parser's own message quotes the text, which may be a Secret.
    throw new Error("The API server's answer is not JSON.");
  }
}

async function failure({ statusCode, headers, body }: Dispatcher.ResponseData): Promise<ApiError> {
  const status = (await body.json().catch(() => undefined)) as { message?: string } | undefined;
  const retryAfterMs = Math.min(Number(headers["retry-after"]) * 1000 || 0, LONGEST_RETRY_AFTER_MS);
  return new ApiError(statusCode, status?.message ?? `The API server answered ${statusCode}.`, retryAfterMs);
}

/** JSON calls to the API server over kept-alive connections. It never retries: its callers know when to. */
export class KubeClient {
  private session?: { until: number; opened: Promise<{ headers: Record<string, string>; dispatcher: Dispatcher }> };
  private pool?: { tls: string; dispatcher: Dispatcher };
  private readonly server: URL;
  /** The name under which the API server records the fields that this client sets. */
  readonly manager: string;

  constructor(
    readonly credentials: Credentials,
    manager = "fairlead",
  ) {
    this.server = new URL(credentials.server);
    this.manager = manager.slice(0, 128);
  }

  get<T = LiveObject>(path: string, call: Call = {}): Promise<T> {
    return this.json("GET", path, call);
  }

  create<T = LiveObject>(path: string, object: object, call: Call = {}): Promise<T> {
    return this.json("POST", path, this.managed(call), object);
  }

  replace<T = LiveObject>(path: string, object: object, call: Call = {}): Promise<T> {
    return this.json("PUT", path, this.managed(call), object);
  }

  /** A JSON merge patch: lists are replaced, and null removes. */
  patch<T = LiveObject>(path: string, patch: object, call: Call = {}): Promise<T> {
    return this.json("PATCH", path, this.managed(call), patch, "application/merge-patch+json");
  }

  /** Server-side apply, which takes over any field that the object names. */
  apply<T = LiveObject>(path: string, object: object, call: Call = {}): Promise<T> {
    return this.json("PATCH", path, this.managed(call, "true"), object, "application/apply-patch+yaml");
  }

  /** Deletes the object with this uid, if it is still there. */
  async delete(path: string, uid: string | undefined, call: Call = {}): Promise<void> {
    const options = { preconditions: { uid }, propagationPolicy: "Background" };
    await this.json("DELETE", path, call, options).catch(tolerate(404, 409));
  }

  /** Resolves once the server has agreed, with the JSON lines that it goes on to send. */
  async stream<T>(path: string, call: Call): Promise<AsyncIterable<T>> {
    const body = await this.send("GET", path, call);
    return (async function* () {
      const decoder = new TextDecoder();
      let unfinished = "";
      for await (const chunk of body) {
        const lines = decoder.decode(chunk as Buffer, { stream: true }).split("\n");
        lines[0] = unfinished + lines[0];
        unfinished = lines.pop() ?? "";
        for (const line of lines) if (line) yield parse<T>(line);
      }
    })();
  }

  async close(): Promise<void> {
    await this.pool?.dispatcher.destroy();
  }

  private managed(call: Call, force?: string): Call {
    return { ...call, query: { ...call.query, fieldManager: this.manager, force } };
  }

  private async json<T>(method: string, path: string, call: Call, body?: object, type?: string): Promise<T> {
    return parse(await (await this.send(method, path, call, body, type)).text());
  }

  private async send(method: string, path: string, call: Call, body?: object, type = "application/json") {
    const { accept = "application/json", signal, timeoutMs = TIMEOUT_MS } = call;
    const { headers, dispatcher } = await this.open();
    signal?.throwIfAborted();
    const query = Object.entries(call.query ?? {}).filter((entry): entry is [string, string] => !!entry[1]);
    const response = await dispatcher.request({
      origin: this.server.origin,
      path: `${this.server.pathname.replace(/\/$/, "")}${path}?${new URLSearchParams(query).toString()}`,
      method,
      headers: { ...headers, accept, "user-agent": "fairlead", ...(body && { "content-type": type }) },
      body: body && JSON.stringify(body),
      signal,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
    });
    if (response.statusCode < 300) return response.body;
    if (response.statusCode === 401) this.session = undefined;
    throw await failure(response);
  }

  private open() {
    if (!this.session || this.session.until < performance.now()) {
      const opened = this.credentials.access().then(({ headers, tls }) => {
        if (this.pool?.tls !== JSON.stringify(tls)) {
          void this.pool?.dispatcher.close();
          const { proxyUrl: uri } = this.credentials;
          const limits = { keepAliveTimeout: 30_000 };
          const dispatcher = uri
            ? new ProxyAgent({ ...limits, uri, requestTls: tls })
            : new Agent({ ...limits, connect: tls });
          this.pool = { tls: JSON.stringify(tls), dispatcher };
        }
        return { headers, dispatcher: this.pool.dispatcher };
      });
      this.session = { until: performance.now() + ACCESS_LIFETIME_MS, opened };
      opened.catch(() => (this.session = undefined));
    }
    return this.session.opened;
  }
}

export async function connect(choice: ClusterChoice, manager?: string): Promise<KubeClient> {
  return new KubeClient(await loadCredentials(choice), manager);
}
