import { connect, type KubeClient, messageOf } from "@fairlead/kube";
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { PortForward } from "@kubernetes/client-node/dist/portforward.js";
import { ADMIN_PORT, serveOnLoopback, usualPort } from "../admin/loopback.ts";
import { UsageError } from "../exit.ts";
import { json, type Reply } from "../http.ts";
import { describeBindError } from "../run/ports.ts";
import { joinProxies, PROXY_LABEL } from "./joined-proxies.ts";
import type { DashboardOptions } from "./options.ts";
import { podLister } from "./pods.ts";
import { Replicas } from "./replicas.ts";
import { openTunnel } from "./tunnel.ts";

const CONTROLLER_PODS = "app.kubernetes.io/name=fairlead";
const RELEASE_LABEL = "app.kubernetes.io/instance";
const PROXIES = "/api/v1/proxies";

function portForward({ kubeconfig, context }: DashboardOptions): PortForward {
  const config = new KubeConfig();
  if (kubeconfig) config.loadFromFile(kubeconfig);
  else config.loadFromDefault();
  if (context) config.setCurrentContext(context);
  return new PortForward(config);
}

async function chooseRelease(client: KubeClient, { namespace, release }: DashboardOptions): Promise<string> {
  const pods = await podLister(client, CONTROLLER_PODS, namespace)();
  const all = [...new Set(pods.flatMap(({ metadata }) => metadata.labels?.[RELEASE_LABEL] ?? []))];
  const [chosen, another] = all.filter((name) => name === (release ?? name));
  if (all.length === 0)
    throw new Error(`Namespace "${namespace}" has no Fairlead controller. Name its namespace with -n.`);
  if (!chosen || another) throw new Error(`Choose a --release of those in "${namespace}": ${all.join(", ")}.`);
  return chosen;
}

/** Answers as the admin port would, if one replica could see what they all do. */
async function relay(options: DashboardOptions): Promise<(url: URL) => Promise<Reply>> {
  const { namespace } = options;
  const client = await connect(options);
  const selector = `${CONTROLLER_PODS},${RELEASE_LABEL}=${await chooseRelease(client, options)}`;
  const forward = portForward(options);
  const replicas = new Replicas(podLister(client, selector, namespace), (pod) =>
    openTunnel(forward, namespace, pod, ADMIN_PORT),
  );
  await replicas.askOne("/").catch((error: Error) => {
    throw new Error(`${error.message}\nYou need to get and create pods/portforward in namespace "${namespace}".`);
  });
  const proxyPods = podLister(client, `app.kubernetes.io/managed-by=fairlead,${PROXY_LABEL}`);
  return async ({ pathname, search }) => {
    if (pathname !== PROXIES) return replicas.askOne(pathname + search);
    return json(
      joinProxies(...(await Promise.all([replicas.askAll(PROXIES), proxyPods().catch((error: Error) => error)]))),
    );
  };
}

/** `fairlead dashboard`. It serves until the process is ended. */
export async function runDashboard(options: DashboardOptions): Promise<void> {
  const answer = await relay(options).catch((error) => {
    throw new UsageError(messageOf(error));
  });
  const port = options.port ?? (await usualPort());
  const server = await serveOnLoopback(port, (url) =>
    answer(url).catch((error) => json({ error: messageOf(error) }, 502)),
  ).catch((error) => {
    throw new UsageError(`${describeBindError(error, "127.0.0.1", port)}; choose another --port`);
  });
  console.log(`Dashboard: http://127.0.0.1:${server.port}/\nPress Ctrl+C to stop.`);
}
