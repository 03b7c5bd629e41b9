// What routes and Ingresses ask for. The model holds only what they were granted, which leaves the broken links out.
import { idOf, keyOf, type ObjectOf, type ObjectRef } from "@fairlead/api";
import type { Finding, Snapshot } from "@fairlead/diagnose";
import { ANY_HOST, hostnamesOf, type Listener, type Model } from "@fairlead/translate";
import type { Parent } from "./answers.ts";
import { broken } from "./health.ts";

type Route = NonNullable<ReturnType<Model["steps"]["routes"]["get"]>>;
export type Field = (string | number)[];

export interface Declaration {
  hostnames: string[];
  paths: string[];
  parents: Parent[];
  backends: { object: ObjectRef; port?: number | string; field: Field }[];
}

interface WrittenRule {
  matches?: { path?: { value?: string }; method?: string | { service?: string; method?: string } }[];
  backendRefs?: { kind?: string; namespace?: string; name: string; port?: number }[];
}

const attachedTo = ({ id, proxy }: Listener): Parent => ({ gateway: proxy, listener: id, state: "ok" });

function pathOf({ path, method }: NonNullable<WrittenRule["matches"]>[number]): string[] {
  if (typeof method === "object") return [`/${method.service ?? "*"}/${method.method ?? "*"}`];
  return path?.value ? [path.value] : [];
}

export function declaredByRoute({ object, attachments, absent }: Route, { inputs }: Snapshot): Declaration {
  const { namespace: own } = object.metadata;
  const rules: WrittenRule[] = object.spec.rules ?? [];
  const refusedBy = (
    { kind = "Gateway", namespace = own, name }: Partial<ObjectRef> & { name: string },
    why: string,
  ) => {
    const set = kind === "ListenerSet" ? inputs.objects.ListenerSet.get(keyOf({ namespace, name })) : undefined;
    const gateway = idOf({ namespace, ...(set ? { ...set.spec.parentRef, kind: "Gateway" } : { kind, name }) });
    return { gateway, ...broken(why) };
  };
  return {
    hostnames: hostnamesOf(object),
    paths: rules.flatMap(({ matches = [] }) => matches.flatMap(pathOf)),
    parents: [
      ...attachments.flatMap(({ parentRef, listeners, fault }) =>
        fault ? refusedBy(parentRef, fault.message) : listeners.map(attachedTo),
      ),
      ...absent.map(({ path, message }) => refusedBy(object.spec.parentRefs![Number(path!.at(-1))]!, message)),
    ],
    backends: rules.flatMap(({ backendRefs = [] }, rule) =>
      backendRefs.map(({ kind = "Service", namespace = own, name, port }, index) => ({
        object: { kind, namespace, name },
        port: kind === "Service" ? port : undefined,
        field: ["spec", "rules", rule, "backendRefs", index],
      })),
    ),
  };
}

export function declaredByIngress(
  { metadata, spec }: ObjectOf<"Ingress">,
  { model, inputs }: Snapshot,
  findings: Finding[],
): Declaration {
  const served = model.steps.ingresses.get(keyOf(metadata));
  const places = served?.hosts.flatMap((host) => host.places.map(({ listener }) => listener.id)) ?? [];
  const listeners = served?.listeners.filter(({ id }) => places.includes(id) || served.defaultRule) ?? [];
  const gateway =
    served?.proxy ?? idOf({ kind: "IngressClass", name: served?.className ?? spec.ingressClassName ?? "" });
  const paths = (spec.rules ?? []).flatMap(({ http }, rule) =>
    (http?.paths ?? []).map((path, index) => ({ ...path, field: ["spec", "rules", rule, "http", "paths", index] })),
  );
  const fallback = { backend: spec.defaultBackend, field: ["spec", "defaultBackend"] };
  return {
    hostnames: spec.rules?.length ? spec.rules.map(({ host }) => host || ANY_HOST) : [ANY_HOST],
    paths: paths.map(({ path }) => path ?? "/"),
    parents: listeners.length > 0 ? listeners.map(attachedTo) : [{ gateway, ...broken(findings[0]?.message) }],
    backends: [...paths, fallback].flatMap(({ backend, field }) => {
      if (!backend?.service) return [];
      const { name, port } = backend.service;
      const object = { kind: "Service", namespace: metadata.namespace, name };
      const named = inputs.objects.Service.get(keyOf(object))?.spec.ports?.find((each) => each.name === port?.name);
      return { object, port: port?.number ?? named?.port ?? port?.name, field };
    }),
  };
}
