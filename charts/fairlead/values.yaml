# Classes with this controller name are ours. Each release in a cluster needs its own.
controllerName: fairlead.dev/gateway-controller

# Default: the release's name, with "-fairlead" added unless it holds that word.
fullnameOverride: ""

image:
  registry: ""
  repository: fairlead
  # Default: the chart's appVersion.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
  # Names of Secrets in the release's namespace.
  pullSecrets: []

proxy:
  image:
    registry: docker.io
    repository: envoyproxy/envoy
    tag: distroless-v1.40.2
    digest: ""
    # Names of Secrets, which must exist in the namespace of each Gateway.
    pullSecrets: []

gatewayClass:
  enabled: true
  # Default: the full name.
  name: ""
  # The spec of a ClusterProxyConfig for this class.
  config: {}
  # Render this class and the flavours even when Helm sees no Gateway API CRDs, as `helm template` never does.
  force: false

# More GatewayClasses by name, each with the spec of its ClusterProxyConfig. For example:
#   internal:
#     replicas: 2
#     service: {type: ClusterIP}
flavours: {}

ingressClass:
  enabled: true
  # Default: the full name.
  name: ""
  # Also serve Ingresses that name no class.
  default: false
  # The spec of a ClusterProxyConfig for this class.
  config: {}
  # In place of `config`, an object that someone else keeps: {name} for a ClusterProxyConfig,
  # {name, namespace} for a ProxyConfig.
  parameters: {}

# Read routes, Services and Secrets only in these namespaces and the release's own. Empty means all.
watchNamespaces: []

# IP addresses or a hostname to publish in the status of Ingresses, in place of the proxies' own.
statusAddresses: []

# Let ExternalName Services and XBackends name hosts outside the cluster without verified TLS.
allowExternalHostnames: false

clusterDomain: cluster.local
logLevel: info

# The rest shapes the controller's own pods. The proxies are shaped by a class's config.
replicas: 2
resources:
  requests:
    cpu: 50m
    memory: 128Mi
podLabels: {}
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
# Node labels over whose values the replicas are spread, where possible.
spreadOver: [topology.kubernetes.io/zone, kubernetes.io/hostname]

podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

# Admits only proxies to the xDS port.
networkPolicy:
  enabled: false
  # NetworkPolicy peers that may read health and metrics. Empty means anyone.
  metricsFrom: []

# The first two need the Prometheus Operator's CRDs. The alerts and the dashboard rely on the PodMonitors' labels.
monitoring:
  podMonitors:
    enabled: false
    interval: 30s
  alerts:
    enabled: false
  # For the PodMonitors and the PrometheusRule, so that your Prometheus selects them.
  labels: {}
  # A ConfigMap for Grafana's sidecar.
  dashboard:
    enabled: false
    labels: { grafana_dashboard: "1" }

# ClusterRoles for a class owner, a Gateway owner and an app team, bound to nobody.
userRoles:
  enabled: true
