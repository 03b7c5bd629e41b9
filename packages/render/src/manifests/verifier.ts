import type { OwnerReference } from "@fairlead/api";
import { controllerLabel } from "./metadata.ts";
import type { Manifest } from "./options.ts";

export const VERIFIER_PORT = 8443;

const TLS_FOLDER = "/etc/fairlead/tls";
const NON_ROOT = 65532;

export interface VerifierPlan {
  /** Of each object, and of the Secret that holds the certificate. */
  name: string;
  namespace: string;
  owner: OwnerReference;
  controllerName: string;
  image: string;
  /** What it takes over from the controller's pods: where they may run, and how their image is pulled. */
  pod: Partial<Record<"imagePullSecrets" | "nodeSelector" | "tolerations" | "priorityClassName", unknown>>;
}

/** The password verifier, which has no access to the API server. Without `replicas` its number of pods stays. */
export function verifierManifests(plan: VerifierPlan, replicas?: number): Manifest[] {
  const { name, namespace, owner, controllerName, image, pod } = plan;
  const matchLabels = { "app.kubernetes.io/name": "fairlead-verifier", "app.kubernetes.io/instance": owner.name };
  const labels = {
    ...matchLabels,
    "app.kubernetes.io/managed-by": "fairlead",
    "fairlead.dev/controller": controllerLabel(controllerName),
  };
  const metadata = { name, namespace, labels, ownerReferences: [{ ...owner, controller: true }] };
  const container = {
    name: "verifier",
    image,
    args: ["verifier", `--port=${VERIFIER_PORT}`, `--cert=${TLS_FOLDER}/tls.crt`, `--key=${TLS_FOLDER}/tls.key`],
    ports: [{ name: "https", containerPort: VERIFIER_PORT, protocol: "TCP" }],
    resources: { requests: { cpu: "10m", memory: "64Mi" }, limits: { memory: "256Mi" } },
    readinessProbe: { tcpSocket: { port: VERIFIER_PORT }, periodSeconds: 2 },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
    terminationMessagePolicy: "FallbackToLogsOnError",
    volumeMounts: [{ name: "tls", mountPath: TLS_FOLDER, readOnly: true }],
  };
  const spread = { topologyKey: "kubernetes.io/hostname", maxSkew: 1, whenUnsatisfiable: "ScheduleAnyway" };
  const template = {
    metadata: { labels: matchLabels },
    spec: {
      ...pod,
      automountServiceAccountToken: false,
      enableServiceLinks: false,
      securityContext: { runAsNonRoot: true, runAsUser: NON_ROOT, seccompProfile: { type: "RuntimeDefault" } },
      containers: [container],
      volumes: [{ name: "tls", secret: { secretName: name } }],
      topologySpreadConstraints: [{ ...spread, labelSelector: { matchLabels } }],
    },
  };
  const ports = [{ name: "https", port: VERIFIER_PORT, targetPort: VERIFIER_PORT, protocol: "TCP" }];
  return [
    { apiVersion: "v1", kind: "Service", metadata, spec: { selector: matchLabels, ports } },
    { apiVersion: "apps/v1", kind: "Deployment", metadata, spec: { replicas, selector: { matchLabels }, template } },
    {
      apiVersion: "policy/v1",
      kind: "PodDisruptionBudget",
      metadata,
      spec: { maxUnavailable: 1, selector: { matchLabels } },
    },
  ];
}
