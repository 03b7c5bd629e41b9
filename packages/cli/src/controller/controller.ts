import { isIPv6 } from "node:net";
import { hostname } from "node:os";
import { keyOf } from "@fairlead/api";
import { type Cluster, ClusterSource, Election, IngressEvents, messageOf, pause, StatusWriter } from "@fairlead/kube";
import type { XdsEvent, XdsServer } from "@fairlead/xds";
import type { Logger } from "pino";
import { discoverIssuers } from "../discovery.ts";
import { rememberGoodValues } from "../last-good.ts";
import { Pipeline } from "../pipeline.ts";
import { serveResources } from "../serve.ts";
import { Authority } from "./authority.ts";
import { loadDrainSecret } from "./drain-secret.ts";
import type { Home } from "./home.ts";
import { ProxyIdentity, XDS_AUDIENCE } from "./identity.ts";
import type { Metrics } from "./metrics.ts";
import type { ControllerOptions } from "./options.ts";
import { Provisioning } from "./provisioning.ts";
import { SavedValues } from "./saved-values.ts";
import { SharedRefusals } from "./shared-refusals.ts";
import { Verifier } from "./verifier.ts";

// A new leader learns what stands in a proxy's way only by trying. Until then it would write a status that is too good.
const FIRST_PASS_MS = 2000;

/** One replica: it follows the cluster and serves xDS, and while it holds the Lease it also writes. */
export class Controller {
  readonly pipeline: Pipeline;
  readonly xds: XdsServer;
  readonly election: Election;
  private readonly home: Home;
  private readonly authority: Authority;
  private readonly statuses: StatusWriter;
  private readonly events: IngressEvents;
  private readonly provisioning: Provisioning;
  private readonly verifier: Verifier;
  private readonly savedValues: SavedValues;
  private readonly refusals: SharedRefusals;
  private readonly bind = isIPv6(process.env.POD_IP ?? "") ? "::" : "0.0.0.0";
  private drainSecret = "";

  constructor(
    private readonly options: ControllerOptions,
    cluster: Cluster,
    private readonly log: Logger,
    private readonly metrics: Metrics,
  ) {
    const { controllerName, namespace, name, clusterDomain, allowExternalHostnames, statusAddress } = options;
    const statusAddresses = statusAddress.length > 0 ? statusAddress : undefined;
    const environment = { controllerName, namespace, clusterDomain, allowExternalHostnames, statusAddresses };
    this.pipeline = new Pipeline(environment, { bind: this.bind });
    const { graph, inputs, model } = this.pipeline;
    const host = `${name}.${namespace}.svc.${clusterDomain}`;
    this.home = { cluster, namespace, name };
    this.authority = new Authority(this.home, host);
    this.refusals = new SharedRefusals(this.home, inputs);
    rememberGoodValues(this.pipeline);
    discoverIssuers(this.pipeline, cluster.signal, log);
    this.savedValues = new SavedValues(this.home, this.pipeline);
    this.verifier = new Verifier(this.home, this.pipeline, this.authority, options);
    this.provisioning = new Provisioning(cluster, this.pipeline, controllerName, this.verifier, () => ({
      controllerName,
      image: options.proxyImage,
      imagePullSecrets: options.proxyPullSecret,
      xds: { host, port: options.xdsPort, ca: this.authority.current.bundle },
      audience: XDS_AUDIENCE,
      bind: this.bind,
      secret: this.drainSecret,
    }));
    const isShadowed = (ingress: string) => model.steps.ingresses.get(ingress)?.shadowed === true;
    this.statuses = new StatusWriter(cluster, {
      controllerName,
      desired(id) {
        graph.flush();
        return model.statuses.get(id)?.status;
      },
      keepsAddress: isShadowed,
      onWrite: (kind) => metrics.statusWrites.inc({ kind }),
    });
    this.events = new IngressEvents(cluster, (ingress) =>
      isShadowed(keyOf(ingress)) ? undefined : inputs.objects.Ingress.get(keyOf(ingress))?.metadata.uid,
    );
    this.followModel();
    const identity = new ProxyIdentity(cluster.client, (account) => this.provisioning.proxyOf(account));
    this.xds = serveResources(this.pipeline, {
      identify: (token, peer) => identity.identify(token, peer),
      onEvent: (event) => this.noteXds(event),
      onRefused: (refusal) => this.refusals.record(refusal),
    });
    this.election = new Election(cluster, {
      namespace,
      name,
      identity: process.env.POD_NAME ?? `${hostname()}-${process.pid}`,
      onTerm: (term) => void this.lead(term),
    });
    this.addGauges();
  }

  /** Resolves once everything that decides a proxy's configuration has been read. */
  async load(): Promise<void> {
    [this.drainSecret] = await Promise.all([
      loadDrainSecret(this.home),
      new ClusterSource(this.home.cluster, this.pipeline, this.statuses).start(),
      this.authority.start(),
      this.provisioning.load(),
      this.verifier.load(),
      this.savedValues.load(),
      this.refusals.load(),
    ]);
  }

  /** Derives everything from what was loaded, and gives the port on which xDS then listens. */
  serve(): Promise<number> {
    const { graph, resources } = this.pipeline;
    this.verifier.followAuthority();
    this.pipeline.start();
    this.savedValues.forgetAbsent();
    graph.flush();
    this.refusals.prune();

    const scheduleFlush = graph.onDirty;
    let readAt = 0;
    graph.onDirty = () => {
      readAt = performance.now();
      scheduleFlush?.();
    };
    resources.subscribe(() => this.metrics.pushedFor(readAt));

    this.authority.onChange = ({ serving }) => {
      this.xds.setCertificate(serving);
      this.provisioning.refresh();
      this.verifier.followAuthority();
    };
    const host = isIPv6(this.bind) ? `[${this.bind}]` : this.bind;
    return this.xds.listen(`${host}:${this.options.xdsPort}`, this.authority.current.serving);
  }

  private async lead(term: AbortSignal): Promise<void> {
    this.savedValues.run(term);
    this.events.run(term);
    this.verifier.run(term);
    await Promise.race([this.provisioning.run(term), pause(FIRST_PASS_MS, term)]);
    if (!term.aborted) this.statuses.run(term);
  }

  private followModel(): void {
    const { graph, model } = this.pipeline;
    graph.onError = (collection, key, err) => {
      this.metrics.transformErrors.inc({ collection });
      this.log.error({ collection, key, err }, "A derivation failed");
    };
    model.statuses.subscribe((changes) => {
      for (const id of changes.keys()) this.statuses.changed(id);
    });
    model.problems.subscribe((changes) => {
      for (const [key, problems] of changes) this.events.set(key, problems);
    });
    // A stream belongs to one incarnation of a Gateway. This runs before the pushes of the same flush.
    model.proxies
      .map("proxyOwners", (proxy) => proxy.owner.uid)
      .subscribe((changes) => {
        for (const id of changes.keys()) this.xds.disconnect(id);
      });
  }

  private addGauges(): void {
    const { metrics } = this;
    const { model, inputs } = this.pipeline;
    const streams = () => this.xds.streams();
    const problems = () => [...model.problems.entries()].reduce((sum, [, each]) => sum + each.length, 0);
    metrics.followCertificates(model.certificates);
    metrics.gauge("leader", "Whether this replica holds the Lease.", () => Number(this.election.leading));
    metrics.gauge("xds_streams", "Proxies connected to this replica.", () => streams().length);
    metrics.gauge("xds_streams_in_sync", "Of those, the ones that have answered every push.", () => {
      return streams().filter(({ inSync }) => inSync).length;
    });
    metrics.gauge("refusals", "Objects set aside because Envoy refused them.", () => {
      return [...inputs.refusals.entries()].length;
    });
    metrics.gauge("problems", "Errors and warnings about objects.", problems);
    metrics.gauge("statuses_pending", "Objects whose status waits to be checked.", () => this.statuses.pending);
  }

  private noteXds(event: XdsEvent): void {
    this.metrics.xds(event);
    if (event.event === "refused") this.log.warn(event, "Envoy refused a resource");
    else if (event.event === "connected" || event.event === "disconnected")
      this.log.info(event, `A proxy ${event.event}`);
    // Strangers can cause the rest at will, so they are counted but logged only on request.
    else this.log.debug("error" in event ? { ...event, error: messageOf(event.error) } : event, "xDS");
  }
}
