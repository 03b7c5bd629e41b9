import { FAIRLEAD_GROUP, GATEWAY_GROUP, type ObjectRef } from "@fairlead/api";
import { ANY_HOST, CLIENT_OPTIONS, type ClientCheck, type Model } from "@fairlead/translate";
import { type Document, document, grouped, labelOf, Names } from "./documents.ts";
import type { Exposure } from "./exposures.ts";
import type { Reference } from "./grants.ts";

const MOST_LISTENERS = 64;
export const PORTS = { HTTP: 80, HTTPS: 443, TLS: 443 };

export type Name = { namespace: string; name: string };

/** The listener that a route names. */
export interface Parent extends Required<ObjectRef<"Gateway" | "ListenerSet">> {
  sectionName: string;
}

/** An exposure that needs a listener, and the namespaces of its routes, the host's owner first. */
export interface Need {
  exposure: Exposure;
  namespaces: string[];
}

export interface Listeners {
  parents: Map<Exposure, Parent>;
  documents: Document[];
  references: Reference[];
}

function admitting(namespaces: string[], home: string) {
  const values = [...new Set(namespaces)].sort();
  if (values.every((namespace) => namespace === home)) return { namespaces: { from: "Same" } };
  const matchExpressions = [{ key: "kubernetes.io/metadata.name", operator: "In", values }];
  return { namespaces: { from: "Selector", selector: { matchExpressions } } };
}

/** The `tls.options` of a listener in the namespace `home`. */
export function clientOptions({ mode, own }: ClientCheck, home: string): Record<string, string> {
  const { secret, depth } = own!;
  return {
    [CLIENT_OPTIONS.secret]: secret.startsWith(`${home}/`) ? secret.slice(home.length + 1) : secret,
    [CLIENT_OPTIONS.mode]: mode,
    [CLIENT_OPTIONS.depth]: String(depth),
  };
}

function tlsOf(
  { protocol, certificates, clientCheck }: Exposure,
  holder: Omit<Parent, "sectionName">,
  output: Listeners,
) {
  if (protocol !== "HTTPS") return protocol === "TLS" ? { mode: "Passthrough" } : undefined;
  function refer(key: string) {
    const [namespace = "", name = ""] = key.split("/");
    output.references.push({
      from: { kind: holder.kind, namespace: holder.namespace },
      to: { kind: "Secret", namespace, name },
    });
    return { name, namespace: namespace === holder.namespace ? undefined : namespace };
  }
  if (clientCheck) refer(clientCheck.own!.secret);
  return {
    certificateRefs: certificates.map(refer),
    options: clientCheck && clientOptions(clientCheck, holder.namespace),
  };
}

/** Each host has listeners of its own: only so does it stay its owners', and do its misses reach no other host's routes. */
function listenersOf(needs: Need[], holder: Omit<Parent, "sectionName">, output: Listeners) {
  const names = new Names();
  return needs.map(({ exposure, namespaces }) => {
    const { host, protocol } = exposure;
    const hostname = host === ANY_HOST ? undefined : host;
    const name = names.claim({
      kind: "Listener",
      name: holder.kind === "Gateway" && hostname ? `${protocol}-${hostname}` : protocol,
    });
    output.parents.set(exposure, { ...holder, sectionName: name });
    return {
      name,
      hostname,
      port: PORTS[protocol],
      protocol,
      tls: tlsOf(exposure, holder, output),
      allowedRoutes: admitting(namespaces, holder.namespace),
    };
  });
}

/** One for each host, beside its Ingress, so that adding or converting a host touches no other. Gives their namespaces. */
export function addListenerSets(needs: Need[], gateway: Name, names: Names, output: Listeners): string[] {
  return grouped(needs, ({ exposure }) => exposure.host).map((own) => {
    const { exposure, namespaces } = own.at(-1)!;
    const namespace = namespaces[0]!;
    const name = names.claim({
      kind: "ListenerSet",
      namespace,
      name: `${gateway.name}-${exposure.host === ANY_HOST ? "any-host" : exposure.host}`,
    });
    const holder = { kind: "ListenerSet" as const, namespace, name };
    const parentRef = { group: GATEWAY_GROUP, kind: "Gateway", ...gateway };
    output.documents.push(document(holder, { parentRef, listeners: listenersOf(own, holder, output) }));
    return namespace;
  });
}

/** A class's proxy settings may keep its address private, or say which proxies to trust, so they come along. */
function gatewayClassFor(
  className: string,
  { steps, environment: { controllerName } }: Model,
  output: Listeners,
): string {
  const { ingress: _, ...settings } = steps.ingressClasses.get(className)!.settings!;
  if (Object.values(settings).every((value) => value === undefined)) return "fairlead";
  const name = labelOf(`${className}-migrated`);
  const parametersRef = { group: FAIRLEAD_GROUP, kind: "ClusterProxyConfig" as const, name };
  output.documents.push(
    document(parametersRef, settings),
    document({ kind: "GatewayClass", name }, { controllerName, parametersRef }),
  );
  return name;
}

/** A Gateway for each class, since classes have addresses of their own. */
export function addGateway(
  needs: Need[],
  gatewayClass: string | undefined,
  model: Model,
  names: Names,
  output: Listeners,
): void {
  const { className } = needs[0]!.exposure;
  const served = new Set(needs.flatMap(({ namespaces }) => namespaces));
  const namespace = served.size === 1 ? [...served][0]! : model.environment.namespace;
  const gateway = { namespace, name: names.claim({ kind: "Gateway", namespace, name: className }) };
  const holder = { kind: "Gateway" as const, ...gateway };
  const gatewayClassName = gatewayClass ?? gatewayClassFor(className, model, output);
  if (needs.length <= MOST_LISTENERS) {
    output.documents.push(document(holder, { gatewayClassName, listeners: listenersOf(needs, holder, output) }));
    return;
  }
  const hostless = needs.filter(({ exposure }) => exposure.host === ANY_HOST);
  const delegates = addListenerSets(
    needs.filter((need) => !hostless.includes(need)),
    gateway,
    names,
    output,
  );
  // A Gateway must have a listener itself.
  const listeners =
    hostless.length > 0
      ? listenersOf(hostless, holder, output)
      : [{ name: "http", port: PORTS.HTTP, protocol: "HTTP" }];
  output.documents.push(
    document(holder, { gatewayClassName, allowedListeners: admitting(delegates, namespace), listeners }),
  );
}
