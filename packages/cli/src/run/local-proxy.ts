import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { LOCAL_TARGET, localBootstrap } from "@fairlead/render";
import { VERIFIER } from "@fairlead/translate";
import type { XdsServer } from "@fairlead/xds";
import { discoverIssuers } from "../discovery.ts";
import { UsageError } from "../exit.ts";
import { rememberGoodValues } from "../last-good.ts";
import type { Pipeline } from "../pipeline.ts";
import { serveResources } from "../serve.ts";
import { SERVER_OPTIONS, serveVerifier } from "../verifier/verifier.ts";

/** The shortest limit of the systems we run on, which is macOS's. */
const MAX_SOCKET_PATH = 103;
const WARMING =
  "/stats?filter=^(listener_manager.(total_listeners_warming|workers_started)|cluster_manager.warming_clusters)$";

/** Serves a pipeline to one Envoy on this machine, through the files of a folder. Create it before the pipeline starts. */
export class LocalProxy {
  readonly xds: XdsServer;
  readonly bootstrapFile: string;
  private readonly xdsSocket: string;
  private readonly adminSocket: string;
  private hasNewListeners = true;
  private readonly verifierSocket: string;
  private stopVerifier?: () => Promise<void>;
  private readonly closing = new AbortController();

  constructor(
    pipeline: Pipeline,
    private readonly folder: string,
    address: string,
  ) {
    this.bootstrapFile = resolve(folder, "bootstrap.json");
    this.xdsSocket = resolve(folder, "xds.sock");
    this.adminSocket = resolve(folder, "admin.sock");
    this.verifierSocket = resolve(folder, "auth.sock");
    if (Buffer.byteLength(this.adminSocket) > MAX_SOCKET_PATH) {
      throw new UsageError(
        `${this.adminSocket} is longer than a socket's path may be; use a folder with a shorter path`,
      );
    }

    // Nothing is provisioned: each proxy of the model is this one Envoy.
    const state = { loadBalancer: [address], clusterIPs: [address], available: true };
    pipeline.model.proxies.subscribe((changes) => {
      for (const [id, proxy] of changes) pipeline.inputs.proxyStates.set(id, proxy && state);
    });
    pipeline.inputs.verifier.set(VERIFIER, { destination: { type: "Socket", path: this.verifierSocket } });
    pipeline.resources.subscribe((changes) => {
      for (const resource of changes.values()) this.hasNewListeners ||= resource?.type === "listener";
    });
    rememberGoodValues(pipeline);
    // A failure shows as a problem of its policy.
    discoverIssuers(pipeline, this.closing.signal, { debug() {}, info() {}, warn() {} });
    // The folder's permissions decide who may connect.
    this.xds = serveResources(pipeline, { identify: async () => ({ target: LOCAL_TARGET }) });
  }

  async listen(): Promise<void> {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    for (const socket of [this.xdsSocket, this.verifierSocket]) rmSync(socket, { force: true });
    this.stopVerifier = await serveVerifier(createServer(SERVER_OPTIONS), { path: this.verifierSocket });
    await this.xds.listen(`unix:${this.xdsSocket}`);
    // Whoever waits for the bootstrap never sees a part of it.
    const draft = join(this.folder, ".bootstrap.json");
    writeFileSync(draft, localBootstrap({ xdsSocket: this.xdsSocket, adminSocket: this.adminSocket }));
    renameSync(draft, this.bootstrapFile);
  }

  /** The body of a GET to Envoy's admin interface. */
  admin(path: string): Promise<string> {
    return new Promise((done, fail) => {
      get({ socketPath: this.adminSocket, path, agent: false }, (response) => done(text(response))).on("error", fail);
    });
  }

  /** Resolves once Envoy holds all that is current and its listeners accept connections. */
  async serving(): Promise<void> {
    while (!this.closing.signal.aborted) {
      await this.xds.settled(LOCAL_TARGET);
      const stats = await this.admin(WARMING).catch(() => "");
      if (stats.includes("workers_started: 1") && !/warming\w*: [^0]/.test(stats)) return;
      await sleep(5);
    }
  }

  /** Like `serving`, but reads Envoy's statistics, which costs it more with every route, only for a changed listener. */
  async caughtUp(): Promise<void> {
    await this.xds.settled(LOCAL_TARGET);
    if (!this.hasNewListeners) return;
    this.hasNewListeners = false;
    await this.serving();
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.xds.close();
    await this.stopVerifier?.();
  }
}
