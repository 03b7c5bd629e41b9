import { proxyConfigSpec } from "@fairlead/features";
import { controllerLabel, proxyManifests } from "../src/manifests/index.ts";

const OPTIONS = {
  controllerName: "fairlead.dev/gateway-controller",
  image: "envoy:stock",
  imagePullSecrets: ["registry"],
  xds: { host: "fairlead.fairlead-system.svc", port: 18000, ca: "first CA" },
  audience: "fairlead",
  bind: "0.0.0.0",
  secret: "seed",
};
const OWNER = { apiVersion: "gateway.networking.k8s.io/v1", kind: "Gateway", name: "public", uid: "1" };
const HTTP = { port: 80, containerPort: 80, protocol: "TCP" };
const LABEL_VALUE = /^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$/;

/** A proxy's manifests by kind, and its pod template as `Pod`. */
function render(settings = {}, proxy = {}, options = {}) {
  const manifests = proxyManifests(
    {
      id: "Gateway/edge/public",
      owner: OWNER,
      namespace: "edge",
      name: "public-proxy",
      labels: {},
      annotations: {},
      ports: [HTTP],
      settings: proxyConfigSpec.parse(settings),
      ...proxy,
    },
    { ...OPTIONS, ...options },
  );
  const byKind = Object.fromEntries(manifests.map((manifest) => [manifest.kind, manifest]));
  return { ...byKind, Pod: (byKind.Deployment ?? byKind.DaemonSet).spec.template };
}

const envoyOf = ({ Pod }) => Pod.spec.containers[0];

test("every object is owned by the Gateway and labelled for it", () => {
  const { Pod, ...objects } = render({ autoscaling: { maxReplicas: 3 }, disruptionBudget: {} });
  expect(Object.keys(objects)).toHaveLength(6);
  for (const { metadata } of Object.values(objects))
    expect(metadata).toMatchObject({ name: "public-proxy", ownerReferences: [{ ...OWNER, controller: true }] });
  for (const { metadata } of [Pod, ...Object.values(objects)])
    expect(metadata.labels).toMatchObject({
      "app.kubernetes.io/managed-by": "fairlead",
      "fairlead.dev/controller": controllerLabel(OPTIONS.controllerName),
      "gateway.networking.k8s.io/gateway-name": "public",
    });
});

test("names that no label can hold are shortened and stay distinct", () => {
  const labelFor = (name) =>
    render({}, { owner: { ...OWNER, name } }).Pod.metadata.labels["gateway.networking.k8s.io/gateway-name"];
  const values = [labelFor("a".repeat(253)), labelFor("a".repeat(252)), controllerLabel("a/b"), controllerLabel("a-b")];
  expect(new Set(values).size).toBe(4);
  for (const value of values) expect(value).toMatch(LABEL_VALUE);
});

describe("the pod template", () => {
  test.each([
    ["a new listener port", {}, { ports: [HTTP, { port: 53, containerPort: 53, protocol: "UDP" }] }, {}],
    ["no valid listener", {}, { ports: [] }, {}],
    ["a replica count", { replicas: 5 }, {}, {}],
    ["autoscaling", { autoscaling: { maxReplicas: 5 } }, {}, {}],
    ["the Service's settings", { service: { type: "NodePort", annotations: { a: "b" } } }, {}, {}],
    ["a replaced CA", {}, {}, { xds: { ...OPTIONS.xds, ca: "second CA" } }],
  ])("is not changed by %s", (_, settings, proxy, options) => {
    expect(render(settings, proxy, options).Pod).toEqual(render().Pod);
  });

  test("changes with the bootstrap", () => {
    expect(render({}, {}, { xds: { ...OPTIONS.xds, port: 18001 } }).Pod).not.toEqual(render().Pod);
  });

  test("holds no token but the one for our audience", () => {
    const { spec } = render().Pod;
    expect(spec.automountServiceAccountToken).toBe(false);
    expect(spec.volumes.flatMap((volume) => volume.projected?.sources ?? [])).toMatchObject([
      { serviceAccountToken: { audience: "fairlead" } },
    ]);
  });

  test("has a readiness probe and no other", () => {
    expect(Object.keys(envoyOf(render())).filter((field) => field.endsWith("Probe"))).toEqual(["readinessProbe"]);
  });

  test("outlasts its drain", () => {
    expect(render().Pod.spec.terminationGracePeriodSeconds).toBeGreaterThan(25);
    expect(render({ drain: { delaySeconds: 90 } }).Pod.spec.terminationGracePeriodSeconds).toBeGreaterThan(110);
  });

  test("drains with a secret that no other proxy has", () => {
    const secretOf = (objects) => envoyOf(objects).lifecycle.preStop.httpGet.httpHeaders[0].value;
    expect(secretOf(render({}, { id: "Gateway/edge/other" }))).not.toBe(secretOf(render()));
    expect(secretOf(render({}, {}, { secret: "other" }))).not.toBe(secretOf(render()));
  });

  test.each([
    [{}, "2"],
    [{ requests: { cpu: "3500m" } }, "4"],
    [{ limits: { cpu: "500m" } }, "1"],
    [{ requests: { cpu: 1 }, limits: { cpu: 8 } }, "8"],
  ])("with resources %j runs %s workers", (resources, workers) => {
    expect(envoyOf(render({ resources })).args.join(" ")).toContain(`--concurrency ${workers} `);
  });

  test("keeps a default request within a small limit", () => {
    expect(envoyOf(render({ resources: { limits: { cpu: "20m", memory: "1Gi" } } })).resources.requests).toEqual({
      cpu: "20m",
      memory: "64Mi",
    });
  });

  test("takes the image and placement from the settings", () => {
    const pod = { nodeSelector: { pool: "edge" }, tolerations: [{ key: "edge" }], priorityClassName: "high" };
    expect(render({ image: "envoy:own", imagePullSecrets: ["own"], pod }).Pod.spec).toMatchObject({
      ...pod,
      imagePullSecrets: [{ name: "own" }],
      containers: [{ image: "envoy:own" }],
    });
  });

  test("spreads its own pods", () => {
    const { Pod, Deployment } = render({
      pod: { spread: [{ topologyKey: "rack", whenUnsatisfiable: "DoNotSchedule" }] },
    });
    expect(Pod.spec.topologySpreadConstraints).toMatchObject([
      { topologyKey: "rack", maxSkew: 1, whenUnsatisfiable: "DoNotSchedule", labelSelector: Deployment.spec.selector },
    ]);
    expect(render({ pod: { spread: [] } }).Pod.spec).not.toHaveProperty("topologySpreadConstraints");
  });
});

describe("the workload", () => {
  test("claims a replica count only when one is set and no autoscaler is", () => {
    expect(render({ replicas: 0 }).Deployment.spec.replicas).toBe(0);
    expect(render().Deployment.spec).not.toHaveProperty("replicas");
    expect(render({ replicas: 2, autoscaling: { maxReplicas: 5 } }).Deployment.spec).not.toHaveProperty("replicas");
  });

  test("scales on CPU unless another target is set", () => {
    const targets = (autoscaling) =>
      render({ autoscaling }).HorizontalPodAutoscaler.spec.metrics.map(({ resource }) => resource.name);
    expect(targets({ maxReplicas: 5 })).toEqual(["cpu"]);
    expect(targets({ maxReplicas: 5, targetMemoryUtilization: 70 })).toEqual(["memory"]);
  });

  test("has a budget with one bound", () => {
    const { spec } = render({ disruptionBudget: { minAvailable: "50%" } }).PodDisruptionBudget;
    expect([spec.minAvailable, spec.maxUnavailable]).toEqual(["50%", undefined]);
  });

  test("as a DaemonSet has no autoscaler or budget, and still surges", () => {
    const objects = render({ workload: "DaemonSet", autoscaling: { maxReplicas: 5 }, disruptionBudget: {} });
    expect(Object.keys(objects)).toEqual(["ServiceAccount", "ConfigMap", "Service", "DaemonSet", "Pod"]);
    expect(objects.DaemonSet.spec.updateStrategy.rollingUpdate.maxUnavailable).toBe(0);
  });
});

describe("the Service", () => {
  const service = {
    loadBalancerClass: "example.com/internal",
    loadBalancerSourceRanges: ["10.0.0.0/8"],
    externalTrafficPolicy: "Local",
    nodePorts: [{ port: 80, nodePort: 30080 }],
  };

  test("carries the settings and the requested address", () => {
    expect(render({ service }, { loadBalancerIP: "10.1.1.1" }).Service.spec).toMatchObject({
      type: "LoadBalancer",
      loadBalancerClass: "example.com/internal",
      loadBalancerSourceRanges: ["10.0.0.0/8"],
      loadBalancerIP: "10.1.1.1",
      externalTrafficPolicy: "Local",
      ports: [{ port: 80, targetPort: 80, nodePort: 30080 }],
    });
  });

  test("leaves out what its type cannot have", () => {
    const { spec } = render({ service: { ...service, type: "ClusterIP" } }, { loadBalancerIP: "10.1.1.1" }).Service;
    expect(Object.keys(spec)).toEqual(["type", "selector", "ports"]);
    expect(spec.ports[0]).not.toHaveProperty("nodePort");
  });
});

describe("a Gateway's infrastructure", () => {
  const SCHEME = "service.beta.kubernetes.io/aws-load-balancer-scheme";
  const INTERNAL = { annotations: { "service.beta.kubernetes.io/aws-load-balancer-internal": "true" } };

  test("reaches every object and pod", () => {
    const metadata = { labels: { team: "shop" }, annotations: { "example.com/owner": "shop" } };
    for (const object of Object.values(render({ service: INTERNAL }, metadata)))
      expect(object.metadata).toMatchObject(metadata);
  });

  test("yields to the class, and both yield to our labels", () => {
    const labels = (value) => ({ tier: value, "app.kubernetes.io/managed-by": value, "fairlead.dev/proxy": value });
    const set = { labels: labels("class") };
    const { Pod, Service } = render({ pod: set, service: set }, { labels: labels("gateway") });
    for (const { metadata } of [Pod, Service])
      expect(metadata.labels).toMatchObject({ tier: "class", ...render().Service.spec.selector });
  });

  test("steers the load balancer only where the class does not, or allows it", () => {
    const annotationsWith = (settings) =>
      render(settings, { annotations: { [SCHEME]: "internet-facing" } }).Service.metadata.annotations;
    expect(annotationsWith({ service: INTERNAL })).toEqual({
      ...INTERNAL.annotations,
      "fairlead.dev/withheld-keys": SCHEME,
    });
    expect(annotationsWith({})[SCHEME]).toBe("internet-facing");
    expect(annotationsWith({ service: INTERNAL, allowOverrides: ["service.annotations"] })[SCHEME]).toBeDefined();
  });

  test.each([
    "container.apparmor.security.beta.kubernetes.io/envoy",
    "k8s.v1.cni.cncf.io/networks",
    "sidecar.istio.io/proxyImage",
    "eks.amazonaws.com/role-arn",
    "io.kubernetes.cri-o.Devices",
  ])("may set %s only where the class allows pod annotations", (key) => {
    const infrastructure = { annotations: { [key]: "x" } };
    for (const object of Object.values(render({}, infrastructure)))
      expect(object.metadata.annotations[key]).toBeUndefined();
    expect(render({ allowOverrides: ["pod.annotations"] }, infrastructure).Pod.metadata.annotations[key]).toBe("x");
  });

  test("passes on no tracking mark of Argo CD or Flux", () => {
    const labels = { "app.kubernetes.io/instance": "x", "kustomize.toolkit.fluxcd.io/name": "x" };
    const annotations = { "argocd.argoproj.io/tracking-id": "x" };
    for (const { metadata } of Object.values(render({ allowOverrides: ["pod", "service"] }, { labels, annotations })))
      expect(Object.values({ ...metadata.labels, ...metadata.annotations })).not.toContain("x");
  });
});

test.each([
  [{ resources: { limits: { "example.com/device": 1 } } }, "example.com/device"],
  [{ resources: { requests: { memory: "1Gi" }, limits: { memory: "1G" } } }, "must not exceed its limit"],
  [{ autoscaling: { minReplicas: 3, maxReplicas: 2 } }, "must not exceed maxReplicas"],
  [{ disruptionBudget: { minAvailable: 1, maxUnavailable: 1 } }, "not both"],
  [{ pod: { hostNetwork: true } }, "hostNetwork"],
  [{ pod: { labels: { team: "no spaces" } } }, "label value"],
  [{ service: { loadBalancerSourceRanges: ["10.0.0.1"] } }, "CIDR"],
])("the settings %j are refused", (settings, cause) => {
  expect(() => proxyConfigSpec.parse(settings)).toThrow(cause);
});
