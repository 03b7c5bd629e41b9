import { type KubeClient, pathOf } from "@fairlead/kube";
import { get, until } from "../probe.ts";
import { ageMs, cpuMs, processOf } from "../processes.ts";
import type { Figure } from "../results.ts";

interface Pod {
  metadata: { name: string; uid: string; deletionTimestamp?: string };
  spec: {
    containers: {
      ports?: { name?: string; containerPort: number }[];
      readinessProbe?: { httpGet?: { path: string; port: string | number } };
    }[];
  };
  status: { podIP?: string; containerStatuses?: { containerID?: string }[] };
}

const PODS = { group: "", version: "v1", plural: "pods" };

function processIn(pod: Pod | undefined): number | undefined {
  const id = pod?.status.containerStatuses?.[0]?.containerID?.split("//")[1];
  return id === undefined ? undefined : processOf(id);
}

async function isReady({ spec, status }: Pod): Promise<boolean> {
  const { ports, readinessProbe } = spec.containers[0]!;
  if (!readinessProbe?.httpGet) throw new Error("timing a start needs an HTTP readiness probe");
  const { path, port } = readinessProbe.httpGet;
  const http = ports?.find(({ name }) => name === port)?.containerPort ?? Number(port);
  return (await get({ address: status.podIP!, http }, { host: "probe", path })).status === 200;
}

/** The pods of a controller or of a proxy. Figures are those of the first. */
export class Pods {
  private readonly selector: string;

  constructor(
    private readonly site: { client: KubeClient; list<T>(path: string, selector: string): Promise<T[]> },
    private readonly namespace: string | undefined,
    labels: Record<string, string>,
  ) {
    this.selector = Object.entries(labels)
      .map(([key, value]) => `${key}=${value}`)
      .join();
  }

  async process(): Promise<number | undefined> {
    return processIn((await this.all())[0]);
  }

  /** Replaces a pod, and times the new one from its process's start to its first good answer to the readiness probe. */
  async restart(): Promise<Figure> {
    const before = (await this.all()).map(({ metadata }) => metadata);
    const { name, uid } = before[0]!;
    await this.site.client.delete(pathOf(PODS, { namespace: this.namespace, name }), uid);
    const isNew = ({ metadata }: Pod) => !before.some((old) => old.uid === metadata.uid);
    const pod = await until("a new pod", async () => (await this.all()).find((one) => isNew(one) && one.status.podIP));
    await until("the new pod to be ready", () => isReady(pod));
    const ready = performance.now();
    const pid = await this.process();
    return pid
      ? { readySeconds: (ageMs(pid) - (performance.now() - ready)) / 1000, cpuSeconds: cpuMs(pid) / 1000 }
      : {};
  }

  private async all(): Promise<Pod[]> {
    const pods = await this.site.list<Pod>(pathOf(PODS, { namespace: this.namespace }), this.selector);
    return pods.filter(({ metadata }) => !metadata.deletionTimestamp);
  }
}
