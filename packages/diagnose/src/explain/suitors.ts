import { idOf, keyOf, type ObjectOf, type ObjectRef, refOf } from "@fairlead/api";
import { ANY_HOST, covers, coversOneLabel, hostnamesOf, type RouteKind } from "@fairlead/translate";
import { type Snapshot, valuesOf } from "../snapshot.ts";
import { resembles } from "../wording.ts";
import { isHttp, type Protocol, type Request } from "./request.ts";

const ROUTE_KINDS: Record<Protocol, RouteKind[]> = {
  HTTP: ["HTTPRoute", "GRPCRoute"],
  HTTPS: ["HTTPRoute", "GRPCRoute"],
  TLS: ["TLSRoute"],
  TCP: ["TCPRoute"],
  UDP: ["UDPRoute"],
};

/** A route or Ingress that seems to want the request, whether or not it is served. */
export interface Suitor {
  object: ObjectRef;
  /** Its hostname that covers the request's or, if `misspelt`, nearly does. */
  hostname: string;
  misspelt: boolean;
  /** The ids of the Gateways and IngressClasses that it asks for. */
  proxies: string[];
}

function gatewaysOf(route: ObjectOf<RouteKind>, { inputs, model }: Snapshot): string[] {
  const named = (route.spec.parentRefs ?? []).flatMap(
    ({ kind = "Gateway", name, namespace = route.metadata.namespace }) => {
      if (kind === "Gateway") return idOf({ kind, namespace, name });
      const set = kind === "ListenerSet" && inputs.objects.ListenerSet.get(keyOf({ namespace, name }));
      return set ? idOf({ namespace, ...set.spec.parentRef, kind: "Gateway" }) : [];
    },
  );
  const attached = model.steps.routes.get(idOf(refOf(route)))?.attachments.flatMap(({ listeners }) => listeners) ?? [];
  return [...named, ...attached.map(({ proxy }) => proxy)];
}

/** The class's name is empty for an Ingress that names none when there is no default. */
function proxyOf({ metadata, spec }: ObjectOf<"Ingress">, { model }: Snapshot): string {
  const served = model.steps.ingresses.get(keyOf(metadata));
  const name =
    served?.className ?? spec.ingressClassName ?? metadata.annotations?.["kubernetes.io/ingress.class"] ?? "";
  return served?.proxy ?? idOf({ kind: "IngressClass", name });
}

export function suitorsOf(snapshot: Snapshot, request: Request): Suitor[] {
  const { objects } = snapshot.inputs;
  const { host } = request;
  const suit = (object: ObjectRef, hostnames: string[], covering: typeof covers, proxies: () => string[]) => {
    const meant = hostnames.find((hostname) => hostname === ANY_HOST || covering(hostname, host));
    const hostname = meant ?? hostnames.find((written) => resembles(written, host));
    return hostname ? [{ object, hostname, misspelt: !meant, proxies: proxies() }] : [];
  };
  const routes = ROUTE_KINDS[request.protocol]
    .flatMap((kind) => valuesOf<ObjectOf<RouteKind>>(objects[kind]))
    .flatMap((route) => suit(refOf(route), hostnamesOf(route), covers, () => gatewaysOf(route, snapshot)));
  const ingresses = (isHttp(request) ? valuesOf(objects.Ingress) : []).flatMap((ingress) => {
    const hosts = ingress.spec.rules?.map((rule) => rule.host || ANY_HOST) ?? [];
    return suit(refOf(ingress), hosts.length > 0 ? hosts : [ANY_HOST], coversOneLabel, () => [
      proxyOf(ingress, snapshot),
    ]);
  });
  return [...routes, ...ingresses].sort((a, b) => idOf(a.object).localeCompare(idOf(b.object)));
}
