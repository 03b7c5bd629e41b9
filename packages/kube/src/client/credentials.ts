import { readFile } from "node:fs/promises";
import type { RequestOptions } from "node:https";
import { isIPv6 } from "node:net";

export interface Access {
  headers: Record<string, string>;
  tls: Pick<RequestOptions, "ca" | "cert" | "key" | "servername" | "rejectUnauthorized">;
}

export interface Credentials {
  server: string;
  proxyUrl?: string;
  /** The namespace of the kubeconfig's context. */
  namespace?: string;
  /** Asked again and again, since tokens and certificates rotate. */
  access(): Promise<Access>;
}

export interface ClusterChoice {
  kubeconfig?: string;
  context?: string;
}

const SERVICE_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

function podCredentials(host: string, port = "443"): Credentials {
  const read = (name: string) => readFile(`${SERVICE_ACCOUNT}/${name}`, "utf8");
  return {
    server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
    access: async () => ({
      headers: { authorization: `Bearer ${(await read("token")).trim()}` },
      tls: { ca: await read("ca.crt") },
    }),
  };
}

async function kubeconfigCredentials({ kubeconfig, context }: ClusterChoice): Promise<Credentials> {
  // Loading this takes 70 MB, which a pod has no need to pay.
  const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
  const config = new KubeConfig();
  try {
    if (kubeconfig) config.loadFromFile(kubeconfig);
    else config.loadFromDefault();
  } catch (error) {
    // The lines after the first quote the file, which holds keys.
    throw new Error(`Cannot read the kubeconfig: ${(error as Error).message.split("\n")[0]}`);
  }
  if (context) config.setCurrentContext(context);
  const cluster = config.getCurrentCluster();
  if (!cluster) throw new Error(`The kubeconfig has no cluster for the context "${config.getCurrentContext() ?? ""}".`);
  // With no file at all, the library makes up a context for localhost:8080.
  if (config.getCurrentContext() === "loaded-context") {
    throw new Error("There is no kubeconfig. Set KUBECONFIG or pass --kubeconfig.");
  }
  return {
    server: cluster.server,
    proxyUrl: cluster.proxyUrl,
    namespace: config.getContextObject(config.getCurrentContext())?.namespace,
    async access() {
      const options: RequestOptions = {};
      await config.applyToHTTPSOptions(options);
      const { ca, cert, key, servername, rejectUnauthorized = true, auth, headers } = options;
      const basic = auth ? { Authorization: `Basic ${Buffer.from(auth).toString("base64")}` } : undefined;
      return {
        headers: { ...basic, ...(headers as Record<string, string>) },
        tls: { ca, cert, key, servername, rejectUnauthorized },
      };
    },
  };
}

/** The pod's service account, unless a kubeconfig is named or this is no pod. */
export async function loadCredentials(choice: ClusterChoice): Promise<Credentials> {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, KUBECONFIG } = process.env;
  const named = choice.kubeconfig || choice.context || KUBECONFIG;
  return host && !named ? podCredentials(host, port) : kubeconfigCredentials(choice);
}
