import { objectMetadata, podSelector } from "./metadata.ts";
import type { ConfiguredProxy, Manifest, ManifestOptions } from "./options.ts";

export function service(proxy: ConfiguredProxy, options: ManifestOptions): Manifest {
  const settings = proxy.settings.service ?? {};
  const { type = "LoadBalancer" } = settings;
  // The API server refuses these fields on a type that has no use for them.
  const onNodes = type !== "ClusterIP";
  const balanced = type === "LoadBalancer";
  return {
    apiVersion: "v1",
    kind: "Service",
    metadata: objectMetadata(proxy, options, settings),
    spec: {
      type,
      selector: podSelector(proxy),
      ports: proxy.ports.map(({ port, containerPort, protocol }) => ({
        name: `${protocol.toLowerCase()}-${port}`,
        protocol,
        port,
        targetPort: containerPort,
        ...(onNodes && { nodePort: settings.nodePorts?.find((fixed) => fixed.port === port)?.nodePort }),
      })),
      ipFamilyPolicy: settings.ipFamilyPolicy,
      ipFamilies: settings.ipFamilies,
      ...(onNodes && { externalTrafficPolicy: settings.externalTrafficPolicy }),
      ...(balanced && {
        loadBalancerClass: settings.loadBalancerClass,
        loadBalancerSourceRanges: settings.loadBalancerSourceRanges,
        loadBalancerIP: proxy.loadBalancerIP,
      }),
    },
  };
}
