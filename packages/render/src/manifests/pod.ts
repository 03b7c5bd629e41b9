import { createHmac } from "node:crypto";
import { amountOf, type ProxyConfigSpec } from "@fairlead/features";
import { OWN_PORTS } from "@fairlead/translate";
import { podBootstrap, podSecretFiles, zoneOverlay } from "../bootstrap.ts";
import { DRAIN_HEADER, DRAIN_PATH } from "../drain.ts";
import { digest, layeredMetadata, podSelector } from "./metadata.ts";
import type { ConfiguredProxy, ManifestOptions } from "./options.ts";

const CONFIG_FOLDER = "/etc/fairlead";
const TOKEN_FOLDER = "/var/run/secrets/fairlead";
const SOCKET_FOLDER = "/var/run/fairlead";
const BOOTSTRAP_FILE = "bootstrap.json";
const CA_FILE = "ca.crt";
const TOKEN_FILE = "token";
const CREDENTIALS = { caFile: `${CONFIG_FOLDER}/${CA_FILE}`, tokenFile: `${TOKEN_FOLDER}/${TOKEN_FILE}` };
const NON_ROOT = 65532;

const DEFAULT_REQUESTS = { cpu: "50m", memory: "64Mi" };
const DEFAULT_SPREAD = [{ topologyKey: "topology.kubernetes.io/zone" }, { topologyKey: "kubernetes.io/hostname" }];

function drainOf({ drain: { delaySeconds = 5, timeoutSeconds = 25 } = {} }: ProxyConfigSpec) {
  return { delaySeconds, timeoutSeconds };
}

function drainSeconds(settings: ProxyConfigSpec): number {
  const { delaySeconds, timeoutSeconds } = drainOf(settings);
  return delaySeconds + timeoutSeconds;
}

function drainSecret(proxy: ConfiguredProxy, options: ManifestOptions): string {
  return createHmac("sha256", options.secret).update(`drain ${proxy.id} ${proxy.owner.uid}`).digest("hex");
}

function bootstrap(proxy: ConfiguredProxy, options: ManifestOptions): string {
  const memory = proxy.settings.resources?.limits?.memory;
  return podBootstrap({
    proxy,
    xds: { host: options.xds.host, port: options.xds.port },
    bind: options.bind,
    ...CREDENTIALS,
    adminSocket: `${SOCKET_FOLDER}/admin.sock`,
    drainSecret: drainSecret(proxy, options),
    drain: drainOf(proxy.settings),
    memoryLimitBytes: memory === undefined ? undefined : Math.floor(amountOf(memory)),
  });
}

/** What the pods mount from the proxy's ConfigMap. */
export function configFiles(proxy: ConfiguredProxy, options: ManifestOptions): Record<string, string> {
  return { [BOOTSTRAP_FILE]: bootstrap(proxy, options), [CA_FILE]: options.xds.ca, ...podSecretFiles(CREDENTIALS) };
}

function resources({ resources: { requests, limits } = {} }: ProxyConfigSpec): object {
  const withinLimit = (name: keyof typeof DEFAULT_REQUESTS) => {
    const limit = limits?.[name];
    return limit && amountOf(limit) < amountOf(DEFAULT_REQUESTS[name]) ? limit : DEFAULT_REQUESTS[name];
  };
  return { requests: { cpu: withinLimit("cpu"), memory: withinLimit("memory"), ...requests }, limits };
}

/** Left alone, Envoy starts a worker for each core of the node, however little of them the pod may use. */
function workers({ resources: { requests, limits } = {} }: ProxyConfigSpec): number {
  const limit = amountOf(limits?.cpu ?? 0);
  return Math.ceil(limit || Math.max(2, amountOf(requests?.cpu ?? 0)));
}

function envoy(proxy: ConfiguredProxy, options: ManifestOptions): object {
  const { settings } = proxy;
  return {
    name: "envoy",
    image: settings.image ?? options.image,
    imagePullPolicy: settings.imagePullPolicy ?? "IfNotPresent",
    args: [
      ["--config-path", `${CONFIG_FOLDER}/${BOOTSTRAP_FILE}`],
      ["--config-yaml", zoneOverlay("$(ZONE)")],
      ["--file-flush-interval-msec", "1000"],
      ["--concurrency", String(workers(settings))],
      // Listeners close this long after the drain hook starts.
      ["--drain-time-s", String(Math.max(60, drainSeconds(settings)))],
      ["--drain-strategy", "immediate"],
      // At `warning` Envoy logs each resource that it refuses, and a Secret's private key with it.
      ["--log-level", "error"],
      ["--disable-hot-restart"],
    ].flat(),
    // Kubernetes copies this label from the node, by default since 1.35.
    env: [
      {
        name: "ZONE",
        valueFrom: { fieldRef: { apiVersion: "v1", fieldPath: "metadata.labels['topology.kubernetes.io/zone']" } },
      },
    ],
    // Listener ports are left out, so that a new one restarts no pod.
    ports: [{ name: "metrics", containerPort: OWN_PORTS.metrics, protocol: "TCP" }],
    resources: resources(settings),
    // Envoy accepts nothing until xDS has answered, so any other probe would kill pods while the controller is away.
    readinessProbe: {
      httpGet: { path: "/ready", port: OWN_PORTS.ready },
      periodSeconds: 2,
      timeoutSeconds: 2,
      failureThreshold: 5,
    },
    lifecycle: {
      preStop: {
        httpGet: {
          path: DRAIN_PATH,
          port: OWN_PORTS.drain,
          httpHeaders: [{ name: DRAIN_HEADER, value: drainSecret(proxy, options) }],
        },
      },
    },
    securityContext: {
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ["ALL"] },
    },
    terminationMessagePolicy: "FallbackToLogsOnError",
    volumeMounts: [
      { name: "config", mountPath: CONFIG_FOLDER, readOnly: true },
      { name: "token", mountPath: TOKEN_FOLDER, readOnly: true },
      { name: "sockets", mountPath: SOCKET_FOLDER },
    ],
  };
}

function spreadConstraints(proxy: ConfiguredProxy): object[] | undefined {
  const { workload, pod: { spread = DEFAULT_SPREAD } = {} } = proxy.settings;
  if (workload === "DaemonSet" || spread.length === 0) return undefined;
  return spread.map((constraint) => ({
    maxSkew: 1,
    whenUnsatisfiable: "ScheduleAnyway",
    ...constraint,
    labelSelector: { matchLabels: podSelector(proxy) },
    // Pods that a roll is about to remove must not count.
    matchLabelKeys: ["pod-template-hash"],
  }));
}

export function podTemplate(proxy: ConfiguredProxy, options: ManifestOptions): object {
  const { pod = {}, imagePullSecrets = options.imagePullSecrets } = proxy.settings;
  const { labels, annotations } = layeredMetadata(proxy, options, pod);
  return {
    // Envoy reads its bootstrap only when it starts.
    metadata: { labels, annotations: { ...annotations, "fairlead.dev/bootstrap": digest(bootstrap(proxy, options)) } },
    spec: {
      serviceAccountName: proxy.name,
      automountServiceAccountToken: false,
      enableServiceLinks: false,
      imagePullSecrets: imagePullSecrets.length > 0 ? imagePullSecrets.map((name) => ({ name })) : undefined,
      terminationGracePeriodSeconds: drainSeconds(proxy.settings) + 5,
      securityContext: {
        runAsNonRoot: true,
        runAsUser: NON_ROOT,
        runAsGroup: NON_ROOT,
        seccompProfile: { type: "RuntimeDefault" },
        sysctls: [{ name: "net.ipv4.ip_unprivileged_port_start", value: "0" }],
      },
      containers: [envoy(proxy, options)],
      volumes: [
        { name: "config", configMap: { name: proxy.name } },
        {
          name: "token",
          projected: {
            sources: [
              { serviceAccountToken: { audience: options.audience, expirationSeconds: 3600, path: TOKEN_FILE } },
            ],
          },
        },
        { name: "sockets", emptyDir: { medium: "Memory" } },
      ],
      nodeSelector: pod.nodeSelector,
      tolerations: pod.tolerations,
      affinity: pod.affinity,
      topologySpreadConstraints: spreadConstraints(proxy),
      priorityClassName: pod.priorityClassName,
    },
  };
}
