import { KINDS, type KindName } from "@fairlead/api";
import { type KubeClient, pathOf, tolerate } from "@fairlead/kube";
import { GATEWAY, HOME, type Id, LABEL, type Manifest, UNPROXIED } from "../objects.ts";
import { inParallel } from "../pace.ts";
import { until } from "../probe.ts";
import { Pods } from "./pods.ts";
import type { Api, Site } from "./site.ts";

export interface ClusterOptions {
  /** `NAMESPACE/DEPLOYMENT`. */
  controller: string;
  backendAddress?: string;
  address?: string;
}

type Balanced = { status?: { loadBalancer?: { ingress?: { ip?: string }[] } } };
type Service = Balanced & { metadata: Id; spec: { selector: Record<string, string> } };
type Node = { status: { addresses: { type: string; address: string }[] } };

const balancerOf = (object?: Balanced) => object?.status?.loadBalancer?.ingress?.[0]?.ip;

export const pathTo = (kind: KindName, id: Partial<Id> = {}) =>
  pathOf({ ...KINDS[kind], version: KINDS[kind].versions[0]! }, id);

export class ClusterSite implements Site {
  readonly ports = { http: 80, https: 443 };

  private constructor(
    readonly client: KubeClient,
    private readonly options: ClusterOptions,
    readonly backendAddress: string,
  ) {}

  static async open(client: KubeClient, options: ClusterOptions): Promise<ClusterSite> {
    if (await client.get(pathTo("Namespace", { name: HOME })).catch(tolerate(404))) {
      throw new Error(`an earlier run left objects behind: kubectl delete namespace --selector ${LABEL}`);
    }
    const { items } = await client.get<{ items: Node[] }>("/api/v1/nodes");
    const node = items[0]!.status.addresses.find(({ type }) => type === "InternalIP")!.address;
    return new ClusterSite(client, options, options.backendAddress ?? node);
  }

  create(object: Manifest) {
    return this.client.create(pathTo(object.kind, { namespace: object.metadata.namespace }), object);
  }

  update(object: Manifest) {
    return this.client.patch(pathTo(object.kind, object.metadata), object);
  }

  remove(object: Manifest) {
    return this.client.delete(pathTo(object.kind, object.metadata), undefined);
  }

  load(objects: Manifest[]) {
    return inParallel(objects, (object) => this.create(object));
  }

  async list<T>(path: string, labelSelector: string, limit?: string): Promise<T[]> {
    return (await this.client.get<{ items: T[] }>(path, { query: { labelSelector, limit } })).items;
  }

  async entrance(api: Api) {
    const published = async () => {
      if (api === "Ingress") return balancerOf((await this.list<Balanced>(pathTo(api), LABEL, "1"))[0]);
      const path = pathTo("Gateway", { namespace: HOME, name: GATEWAY });
      return (await this.client.get<{ status?: { addresses?: { value: string }[] } }>(path)).status?.addresses?.[0]
        ?.value;
    };
    return { ...this.ports, address: this.options.address ?? (await until(`an address for ${api}`, published)) };
  }

  async controllerPods(): Promise<Pods> {
    const [namespace, name] = this.options.controller.split("/");
    const path = pathOf({ group: "apps", version: "v1", plural: "deployments" }, { namespace, name });
    const { spec } = await this.client.get<{ spec: { selector: { matchLabels: Record<string, string> } } }>(path);
    return new Pods(this, namespace, spec.selector.matchLabels);
  }

  /** Those behind the Service that holds the address. */
  async proxyPods(api: Api): Promise<Pods | undefined> {
    const { address } = await this.entrance(api);
    const services = await this.list<Service>(pathTo("Service"), `!${UNPROXIED}`);
    const service = services.find((one) => balancerOf(one) === address);
    return service && new Pods(this, service.metadata.namespace, service.spec.selector);
  }

  async processes(api: Api) {
    const controller = await (await this.controllerPods()).process();
    const proxy = await (await this.proxyPods(api))?.process();
    return { controller, proxy: proxy === controller ? undefined : proxy };
  }

  async close() {
    const namespaces = await this.list<Pick<Manifest, "metadata">>(pathTo("Namespace"), LABEL);
    await inParallel(namespaces, ({ metadata }) => this.remove({ kind: "Namespace", metadata }));
  }
}
