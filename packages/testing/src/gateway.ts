import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Condition, DEFAULT_CONTROLLER_NAME, idOf, type Problem, type Status } from "@fairlead/api";
import { type EnvoyProcess, findEnvoy, LocalProxy, Pipeline, startEnvoy } from "@fairlead/cli";
import type { RenderOptions } from "@fairlead/render";
import type { Environment } from "@fairlead/translate";
import { type Backend, type BackendOptions, startBackend } from "./backends.ts";
import { Client } from "./client.ts";
import { type LoadOptions, type LoadReport, underLoad } from "./load.ts";
import type { Backends } from "./objects.ts";
import { PortMap } from "./port-map.ts";
import { refTo, Store, type Written, written } from "./store.ts";

const SETTLE_TIMEOUT_MS = 45_000;

/** An object, a builder, what `service()` gives, or a list of them. */
export type Applicable = object | ((backends: Backends) => Promise<object>);

export interface GatewayOptions {
  environment?: Partial<Environment>;
  render?: Partial<RenderOptions>;
}

export class TestGateway extends Client {
  readonly pipeline: Pipeline;
  readonly proxy: LocalProxy;
  private readonly folder = mkdtempSync(join(tmpdir(), "fairlead-"));
  private readonly logFile = join(this.folder, "access.log");
  private readonly store: Store;
  private readonly backends = new Map<string, Promise<Backend>>();
  private readonly crashes: Error[] = [];
  private envoy?: EnvoyProcess;
  private flushes = 0;

  constructor(ports: PortMap, options: GatewayOptions) {
    super((port) => ports.get(port));
    const local = { httpPort: 80, httpsPort: 443 };
    const environment = {
      controllerName: DEFAULT_CONTROLLER_NAME,
      namespace: "fairlead-system",
      clusterDomain: "cluster.local",
      local,
    };
    this.pipeline = new Pipeline({ ...environment, ...options.environment }, { bind: "127.0.0.1", ...options.render });
    const resources = this.pipeline.resources.map("rebound", (resource) => ports.rebind(resource));
    Object.assign(this.pipeline, { resources });
    resources.subscribe(() => this.flushes++);
    this.pipeline.graph.onError = (collection, key, cause) => {
      this.crashes.push(new Error(`${collection} threw on ${key}: ${(cause as Error).stack}`));
    };
    this.proxy = new LocalProxy(this.pipeline, this.folder, "127.0.0.1");
    this.store = new Store(this.pipeline);
    this.pipeline.start();
  }

  /** Creates or replaces the objects in one flush, and waits until Envoy serves the result. */
  async apply(...objects: Applicable[]): Promise<void> {
    this.store.apply(await this.resolve(objects), false);
    await this.settle();
  }

  /** As `apply`, for objects that the schemas would refuse. */
  async applyUnchecked(...objects: Applicable[]): Promise<void> {
    this.store.apply(await this.resolve(objects), true);
    await this.settle();
  }

  async delete(...objects: Applicable[]): Promise<void> {
    this.store.delete(await this.resolve(objects));
    await this.settle();
  }

  /** Deletes every object and stops every backend. */
  async reset(): Promise<void> {
    this.store.clear();
    await this.settle();
    await this.stopBackends();
  }

  /** The echo backend of this name, started with these options unless it runs already. */
  backend(name: string, options?: BackendOptions): Promise<Backend> {
    if (!this.backends.has(name)) this.backends.set(name, startBackend(name, options));
    return this.backends.get(name)!;
  }

  status(object: object): Status | undefined {
    return this.pipeline.model.statuses.get(idOf(refTo(written(object))))?.status;
  }

  /** A condition of the object, of its first parent or ancestor, or of the listener named. */
  condition(object: object, type: string, listener?: string): Condition | undefined {
    const status = this.status(object);
    const holder = listener
      ? status?.listeners?.find(({ name }) => name === listener)
      : (status?.parents?.[0] ?? status?.ancestors?.[0] ?? status);
    return holder?.conditions?.find((condition) => condition.type === type);
  }

  problems(): Problem[] {
    return [...this.pipeline.model.problems.entries()].flatMap(([, problems]) => problems);
  }

  underLoad(url: string, options: LoadOptions, work: () => Promise<unknown>): Promise<LoadReport> {
    return underLoad(this, url, options, work);
  }

  async configDump(): Promise<unknown> {
    return JSON.parse(await this.proxy.admin("/config_dump?include_eds"));
  }

  /** The lines that this Envoy has written so far. It writes them a moment late. */
  accessLog(): string[] {
    return readFileSync(this.logFile, "utf8").split("\n").slice(0, -1);
  }

  async restartEnvoy(zone?: string): Promise<void> {
    await this.envoy?.stop();
    const { bootstrapFile } = this.proxy;
    const stdout = openSync(this.logFile, "w");
    this.envoy = await startEnvoy({
      binary: await findEnvoy(),
      bootstrapFile,
      concurrency: 1,
      drainSeconds: 5,
      stdout,
      zone,
    }).finally(() => closeSync(stdout));
    await this.settle();
  }

  /** Waits until Envoy serves all that the pipeline holds. Only needed after setting its inputs by hand. */
  async settle(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const failure = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error("Envoy did not take the configuration in time")), SETTLE_TIMEOUT_MS);
      void this.envoy?.ended.then((how) => reject(new Error(how)));
    });
    await Promise.race([this.converge(), failure]).finally(() => clearTimeout(timer));
    const [crash] = this.crashes.splice(0);
    if (crash) throw crash;
  }

  async stop(): Promise<void> {
    await this.envoy?.stop();
    await this.proxy.close();
    await this.stopBackends();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Proxy states, last good values and Envoy's refusals each come back as input, and take a further round. */
  private async converge(): Promise<void> {
    let seen: number;
    do {
      this.pipeline.graph.flush();
      seen = this.flushes;
      await this.proxy.serving();
      this.pipeline.graph.flush();
    } while (seen !== this.flushes);
  }

  private async resolve(objects: Applicable[]): Promise<Written[]> {
    const each = objects.map(async (one): Promise<Written[]> => {
      if (typeof one === "function") return this.resolve([await one(this)]);
      return Array.isArray(one) ? this.resolve(one) : [written(one)];
    });
    return (await Promise.all(each)).flat();
  }

  private async stopBackends(): Promise<void> {
    for (const backend of this.backends.values()) await (await backend).close();
    this.backends.clear();
  }
}

/** A pipeline in folder mode, with a real Envoy. */
export async function startGateway(options: GatewayOptions = {}): Promise<TestGateway> {
  const gateway = new TestGateway(await PortMap.create(), options);
  try {
    await gateway.proxy.listen();
    await gateway.restartEnvoy();
    return gateway;
  } catch (error) {
    await gateway.stop();
    throw error;
  }
}
