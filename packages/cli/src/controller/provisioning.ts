import { GATEWAY_GROUP, idOf, type KubeObject, type OwnerReference } from "@fairlead/api";
import { type Cluster, Provisioner, proxyIdOf } from "@fairlead/kube";
import { controllerLabel, type ManifestOptions, proxyManifests } from "@fairlead/render";
import type { Pipeline } from "../pipeline.ts";
import { objectById } from "../serve.ts";
import { OWN_LABELS } from "./home.ts";
import type { Account } from "./identity.ts";
import type { Verifier } from "./verifier.ts";

const CONTROLLER_LABEL = "fairlead.dev/controller";

/** Joins the model to the provisioner: each proxy's objects, the verifier's, and the Service that finds an XBackend's pods. */
export class Provisioning {
  private readonly provisioner: Provisioner;
  private readonly selectorServices;

  constructor(
    cluster: Cluster,
    private readonly pipeline: Pipeline,
    private readonly controllerName: string,
    private readonly verifier: Verifier,
    private readonly manifestOptions: () => ManifestOptions,
  ) {
    const { graph, inputs, model } = pipeline;
    this.selectorServices = model.selectorServices.flatMap("selectorServicesByOwner", (service) => [
      [idOf({ ...service.owner, namespace: service.namespace }), service],
    ]);
    this.provisioner = new Provisioner(cluster, {
      labelSelector: `${CONTROLLER_LABEL}=${controllerLabel(controllerName)}`,
      ownerOf: (id) => this.ownerOf(id),
      manifestsOf: (id) => this.manifestsOf(id),
      settle: () => graph.flush(),
      onObserved: (id, state) => inputs.proxyStates.set(id, state),
    });
    verifier.onChange = () => this.provisioner.changed(verifier.id);
    for (const wanted of [model.proxies, this.selectorServices]) {
      wanted.subscribe((changes) => {
        for (const id of changes.keys()) this.provisioner.changed(id);
      });
    }
  }

  /** Resolves once the state of every proxy is in the pipeline. */
  load(): Promise<void> {
    return this.provisioner.start();
  }

  /** Writes until the signal fires, and resolves after the first pass. */
  run(term: AbortSignal): Promise<void> {
    return this.provisioner.run(term, this.wanted());
  }

  /** Call when the manifest options have changed. */
  refresh(): void {
    for (const id of this.wanted()) this.provisioner.changed(id);
  }

  /** The proxy that runs as this account: one that we made, for the Gateway that bears the name now. */
  proxyOf(account: Account): string | undefined {
    const live = this.provisioner.inventory.get("ServiceAccount", account);
    const proxy = live && this.pipeline.model.proxies.get(proxyIdOf(live) ?? "");
    if (!live || !proxy || live.metadata.uid !== account.uid || live.owner?.uid !== proxy.owner.uid) return undefined;
    return proxy.namespace === account.namespace && proxy.name === account.name ? proxy.id : undefined;
  }

  private ownerOf(id: string): OwnerReference | undefined {
    if (id === this.verifier.id) return this.verifier.owner(this.provisioner.inventory);
    return (this.pipeline.model.proxies.get(id) ?? this.selectorServices.get(id))?.owner ?? this.gatewayOfOurs(id);
  }

  /** Such a Gateway lacks a proxy only when its derivation has failed, and that must not cost it its address. */
  private gatewayOfOurs(id: string): OwnerReference | undefined {
    const gateway = objectById(this.pipeline, id);
    if (gateway?.kind !== "Gateway") return undefined;
    const gatewayClass = this.pipeline.inputs.objects.GatewayClass.get(gateway.spec.gatewayClassName);
    if (gatewayClass?.spec.controllerName !== this.controllerName) return undefined;
    const { name, uid = "" } = gateway.metadata;
    return { apiVersion: `${GATEWAY_GROUP}/v1`, kind: gateway.kind, name, uid };
  }

  private wanted(): string[] {
    const entries = [...this.pipeline.model.proxies.entries(), ...this.selectorServices.entries()];
    return [this.verifier.id, ...entries.map(([id]) => id)];
  }

  private manifestsOf(id: string): KubeObject[] | undefined {
    if (id === this.verifier.id) return this.verifier.manifests(this.provisioner.inventory);
    const proxy = this.pipeline.model.proxies.get(id);
    if (proxy?.settings) return proxyManifests({ ...proxy, settings: proxy.settings }, this.manifestOptions());
    const wanted = this.selectorServices.get(id);
    if (!wanted) return undefined;
    const { name, namespace, owner, selector, port } = wanted;
    const labels = { ...OWN_LABELS, [CONTROLLER_LABEL]: controllerLabel(this.controllerName) };
    const service = {
      apiVersion: "v1",
      kind: "Service",
      metadata: { name, namespace, labels, ownerReferences: [{ ...owner, controller: true }] },
      spec: { clusterIP: "None", selector, ports: [{ port, targetPort: port, protocol: "TCP" }] },
    };
    return [service];
  }
}
