import { isIP } from "node:net";
import type { GatewayAddress, GatewaySpec } from "@fairlead/api";
import type { ProxyConfigSpec } from "@fairlead/features";
import { type Fault, quoted } from "../fault.ts";
import type { ProxyState } from "../inputs.ts";

type Request = NonNullable<GatewaySpec["addresses"]>[number];

const TYPES = ["IPAddress", "Hostname"];
/** The specification reserves this value, with no guarantee attached, and asks that it be reported back. */
const SENTINEL = "testing.x-k8s.io/sentinel";

export function unsupportedAddress(requests: Request[] = []): Fault | undefined {
  const types = requests.map(({ type = "IPAddress" }) => type).filter((type) => !TYPES.includes(type));
  if (types.length === 0) return undefined;
  const message = `The address type ${quoted(types)} is not supported. Use IPAddress or Hostname.`;
  return { reason: "UnsupportedAddress", message, path: ["spec", "addresses"] };
}

/** The one address that a Service can ask its load balancer for. */
export function requestedIP(requests: Request[] = []): string | undefined {
  return requests.find(({ value = "", routability }) => isIP(value) && (!routability || routability === SENTINEL))
    ?.value;
}

/** A Gateway that asks only to be reached from inside the cluster gets no load balancer. */
export function settingsFor(requests: Request[] = [], settings: ProxyConfigSpec): ProxyConfigSpec {
  const internal = requests.length > 0 && requests.every(({ routability }) => routability === "Cluster");
  return internal ? { ...settings, service: { ...settings.service, type: "ClusterIP" } } : settings;
}

export interface Assignment {
  addresses: GatewayAddress[];
  /** Why an address is lacking. */
  fault?: Fault;
}

export function assignAddresses(
  requests: Request[] = [],
  settings: ProxyConfigSpec | undefined,
  state: ProxyState | undefined,
  service: string,
): Assignment {
  const describe = (routability: string) => (value: string) => ({
    type: isIP(value) ? "IPAddress" : "Hostname",
    value,
    routability,
  });
  const balanced = (settings?.service?.type ?? "LoadBalancer") === "LoadBalancer";
  const internal = state?.clusterIPs.map(describe("Cluster")) ?? [];
  const usual = balanced || internal.length === 0 ? (state?.loadBalancer.map(describe("")) ?? []) : internal;

  const addresses: GatewayAddress[] = requests.length > 0 ? [] : usual;
  const unmet = requests.filter(({ type = "IPAddress", value, routability }) => {
    const offered = routability === "Cluster" ? internal : !routability || routability === SENTINEL ? usual : [];
    const found = offered.find(
      (address) =>
        address.type === type &&
        (value || address.value) === address.value &&
        !addresses.some((taken) => taken.value === address.value),
    );
    if (found) addresses.push({ ...found, routability: routability || found.routability });
    return !found;
  });

  const named = unmet.flatMap(({ value }) => value || []);
  if (named.length > 0) {
    const message = `Service "${service}" was not given the address ${quoted(named)}. A load balancer is asked for the first IP address alone, and it must be one that it can assign.`;
    return { addresses, fault: { reason: "AddressNotUsable", message, path: ["spec", "addresses"] } };
  }
  if (unmet.length > 0 && usual.length > 0) {
    const asked = unmet.map(
      ({ type = "IPAddress", routability }) => `${type}${routability ? ` with routability ${routability}` : ""}`,
    );
    const message = `Service "${service}" has no further address of type ${quoted(asked)}. Ask for another, or leave spec.addresses out.`;
    return { addresses, fault: { reason: "AddressNotAssigned", message, path: ["spec", "addresses"] } };
  }
  if (addresses.length > 0 && unmet.length === 0) return { addresses };
  const message = `No load balancer has given Service "${service}" an address yet. If this cluster has none, as on kind or minikube, reach it with "kubectl port-forward", or set service.type to ClusterIP or NodePort in the class's parameters.`;
  return { addresses, fault: { reason: "AddressNotAssigned", message } };
}
