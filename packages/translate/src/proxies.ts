import { GATEWAY_GROUP, keyOf, KINDS, type ObjectMeta } from "@fairlead/api";
import { type Collection, merge, type Reader } from "@fairlead/collections";
import { digest } from "./digest.ts";
import { type Assignment, assignAddresses, requestedIP, settingsFor, unsupportedAddress } from "./gateway/addresses.ts";
import type { Gateway } from "./gateway/gateways.ts";
import type { IngressClass } from "./ingress/classes.ts";
import type { Port } from "./model/listener.ts";
import { OWN_PORTS, type Proxy, type ProxyPort } from "./model/proxy.ts";
import type { World } from "./world.ts";

/** A DNS label, as a Service needs, that no other owner's name leads to. */
function objectName(prefix: string, name: string): string {
  const plain = `${prefix}-${name}`;
  if (plain.length <= 63 && !name.includes(".")) return plain;
  return `${plain.replaceAll(".", "-").slice(0, 52)}-${digest(name)}`;
}

function proxyPorts(ports: Port[], reserved: number[], http3 = false): ProxyPort[] {
  const taken = new Set([...reserved, ...ports.map(({ port }) => port)]);
  const udp = new Set(ports.flatMap(({ port, protocol }) => (protocol === "UDP" ? [port] : [])));
  return ports
    .toSorted((a, b) => a.port - b.port)
    .flatMap(({ port, protocol }): ProxyPort[] => {
      let containerPort = port;
      while (reserved.includes(port) && taken.has(containerPort)) containerPort += 10;
      const own: ProxyPort = { port, containerPort, protocol: protocol === "UDP" ? "UDP" : "TCP" };
      return http3 && protocol === "TLS" && !udp.has(port) ? [own, { ...own, protocol: "UDP", quic: true }] : [own];
    });
}

export function deriveProxies(
  gateways: Collection<Gateway>,
  ingressClasses: Collection<IngressClass>,
  ports: Collection<Port>,
  { environment, inputs }: World,
) {
  const portsByProxy = ports.index("portsByProxy", ({ proxy }) => [proxy]);
  const reserved = environment.local ? [] : Object.values(OWN_PORTS);
  const portsOf = (id: string, settings: Proxy["settings"], read: Reader) =>
    proxyPorts(read.group(portsByProxy, id), reserved, settings?.http3?.enabled);
  const ownerOf = (group: string, kind: string, { name, uid = "" }: ObjectMeta) => ({
    apiVersion: `${group}/v1`,
    kind,
    name,
    uid,
  });

  const ofGateways = gateways.map(
    "gatewayProxies",
    ({ id, object: { metadata, spec }, settings }, read): Proxy => ({
      id,
      owner: ownerOf(GATEWAY_GROUP, "Gateway", metadata),
      namespace: metadata.namespace!,
      name: objectName("gateway", metadata.name),
      labels: spec.infrastructure?.labels ?? {},
      annotations: spec.infrastructure?.annotations ?? {},
      settings: settings && !unsupportedAddress(spec.addresses) ? settingsFor(spec.addresses, settings) : undefined,
      ports: portsOf(id, settings, read),
      loadBalancerIP: requestedIP(spec.addresses),
    }),
  );

  const ofClasses = ingressClasses.map(
    "ingressProxies",
    ({ id, object: { metadata }, settings }, read): Proxy | undefined => {
      // A class has listeners only while it needs proxies of its own.
      const own = portsOf(id, settings, read);
      if (own.length === 0) return undefined;
      return {
        id,
        owner: ownerOf(KINDS.IngressClass.group, "IngressClass", metadata),
        namespace: environment.namespace,
        name: objectName("ingress", metadata.name),
        labels: {},
        annotations: {},
        settings,
        ports: own,
      };
    },
  );

  const proxies = merge("proxies", { Gateway: ofGateways, IngressClass: ofClasses });

  const assignments = proxies.map("assignments", (proxy, read): Assignment => {
    const gateway =
      proxy.owner.kind === "Gateway" ? read.get(gateways, `${proxy.namespace}/${proxy.owner.name}`) : undefined;
    return assignAddresses(
      gateway?.object.spec.addresses,
      proxy.settings,
      read.get(inputs.proxyStates, proxy.id),
      keyOf(proxy),
    );
  });

  return { proxies, assignments };
}
