import { once, setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { KubeClient } from "../src/index.ts";

/** Retries an assertion until it holds, and fails with its own message when it never does. */
export async function eventually(assertion) {
  for (let attempts = 2000; ; attempts--) {
    try {
      return await assertion();
    } catch (error) {
      if (attempts === 0) throw error;
      await setTimeout(10);
    }
  }
}

function merged(target, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result = { ...target };
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete result[name];
    else result[name] = merged(result[name], value);
  }
  return result;
}

function locate(path) {
  const [, root, namespace, plural, name] =
    /^(\/api\/v1|\/apis\/[^/]+)(?:\/v\w+)?(?:\/namespaces\/([^/]+)(?=\/))?(?:\/([^/]+))?(?:\/([^/]+))?/.exec(path);
  return { type: `${root}/${plural}`, plural, namespace, name };
}

function matches(entry, { type, namespace, query }) {
  const [label, value] = query.labelSelector?.split("=") ?? [];
  const name = /^metadata\.name=(.*)/.exec(query.fieldSelector ?? "")?.[1];
  const { metadata } = entry.object;
  return (
    entry.type === type &&
    (!namespace || metadata.namespace === namespace) &&
    (!label || metadata.labels?.[label] === value) &&
    (!name || metadata.name === name)
  );
}

/** Enough of an API server, on loopback, to inject the faults that a real one shows only by chance. */
export class ApiServer {
  requests = [];
  logged = [];
  /** May answer a request in the server's place, by returning `{ status, headers, body }` or "hang". */
  intercept = (_request) => undefined;
  #objects = new Map();
  #history = [];
  #watches = new Set();
  #stops = [];
  #server = createServer((request, response) => void this.#handle(request, response).catch(() => response.destroy()));

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get url() {
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  /** A client of this server, as one replica would have it. */
  cluster(extra = {}) {
    const client = new KubeClient({ server: this.url, access: async () => ({ headers: {}, tls: {} }) });
    const stop = new AbortController();
    setMaxListeners(0, stop.signal);
    const write = (fields, message) => this.logged.push({ ...fields, message });
    this.#stops.push(() => (stop.abort(), client.close()));
    const log = { debug() {}, info: write, warn: write };
    return { client, log, signal: stop.signal, stop: () => stop.abort(), ...extra };
  }

  get writes() {
    return this.requests.filter(({ method }) => method !== "GET");
  }

  get(path) {
    return this.#objects.get(this.#keyOf(path))?.object;
  }

  put(path, fields = {}) {
    const { type, namespace, name } = locate(path);
    const resourceVersion = String(this.#history.length + 2);
    const uid = this.get(path)?.metadata.uid ?? `uid-${resourceVersion}`;
    const entry = {
      type,
      object: { ...fields, metadata: { uid, ...fields.metadata, namespace, name, resourceVersion } },
    };
    this.#objects.set(this.#keyOf(path), entry);
    this.#announce("MODIFIED", entry);
    return entry.object;
  }

  patch(path, patch) {
    return this.put(path, merged(this.get(path), patch));
  }

  remove(path) {
    const { type, object } = this.#objects.get(this.#keyOf(path));
    this.#objects.delete(this.#keyOf(path));
    const metadata = { ...object.metadata, resourceVersion: String(this.#history.length + 2) };
    this.#announce("DELETED", { type, object: { ...object, metadata } });
  }

  /** Ends the open watches, after a last event if one is given. */
  endWatches(event) {
    for (const { response } of this.#watches) response.end(event && `${JSON.stringify(event)}\n`);
    this.#watches.clear();
  }

  /** Leaves the open watches open, and never writes to them again. */
  silenceWatches() {
    this.#watches.clear();
  }

  get watching() {
    return this.#watches.size;
  }

  async close() {
    await Promise.all(this.#stops.map((stop) => stop()));
    this.#server.close().closeAllConnections();
  }

  #keyOf(path) {
    const { type, namespace, name } = locate(path);
    return `${type} ${namespace} ${name}`;
  }

  #announce(event, entry) {
    const change = { ...entry, line: `${JSON.stringify({ type: event, object: entry.object })}\n` };
    this.#history.push(change);
    for (const watch of this.#watches) if (matches(change, watch)) watch.response.write(change.line);
  }

  async #handle(incoming, response) {
    const { pathname: path, searchParams } = new URL(incoming.url, "http://localhost");
    const { method, headers } = incoming;
    const body = method === "GET" ? undefined : await json(incoming);
    const request = { method, path, headers, body, query: Object.fromEntries(searchParams), ...locate(path) };
    this.requests.push(request);
    const intercepted = this.intercept(request);
    if (intercepted === "hang") return;
    if (!intercepted && request.query.watch) return this.#watch({ ...request, response });
    const answer = intercepted ?? this.#answer(request);
    response.writeHead(answer.status ?? 200, answer.headers).end(JSON.stringify(answer.body ?? {}));
  }

  #watch(watch) {
    watch.response.flushHeaders();
    const missed = this.#history.slice(Number(watch.query.resourceVersion) - 1);
    for (const change of missed) if (matches(change, watch)) watch.response.write(change.line);
    this.#watches.add(watch);
    watch.response.on("close", () => this.#watches.delete(watch));
  }

  #answer(request) {
    const { method, body, query, plural, name, headers } = request;
    if (!plural) return { status: 404 };
    if (method === "GET" && !name) {
      const all = [...this.#objects.values()].filter((entry) => matches(entry, request));
      const from = Number(query.continue ?? 0);
      const to = from + Number(query.limit);
      const metadata = { resourceVersion: String(this.#history.length + 1), continue: to < all.length ? `${to}` : "" };
      return { body: { metadata, items: all.slice(from, to).map(({ object }) => object) } };
    }
    const path = method === "POST" ? `${request.path}/${body.metadata.name}` : request.path;
    const live = this.get(path);
    const applies = headers["content-type"]?.includes("apply");
    if (method === "POST") return live ? { status: 409 } : { body: this.put(path, body) };
    if (!live && !applies) return { status: 404 };
    const expected = body?.metadata?.resourceVersion;
    if (live && expected && expected !== live.metadata.resourceVersion) return { status: 409 };
    if (method === "GET") return { body: live };
    if (method === "DELETE") return { body: this.remove(path) };
    if (!applies) return { body: method === "PUT" ? this.put(path, body) : this.patch(path, body) };
    const generation = (live?.metadata.generation ?? 0) + 1;
    const managedFields = [{ manager: query.fieldManager, fieldsV1: {} }];
    const metadata = { ...body.metadata, generation, managedFields };
    return { body: this.put(path, { ...body, metadata, status: live?.status }) };
  }
}

/** A fresh server for each test of the file. */
export function useApiServer(onStart) {
  let api;
  beforeEach(async () => onStart((api = await new ApiServer().listen())));
  afterEach(() => api.close());
}
