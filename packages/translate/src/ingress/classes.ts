import { idOf, keyOf, type ObjectOf, refOf } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import type { ProxyConfigSpec } from "@fairlead/features";
import { fail, ok, type Result } from "../fault.ts";
import type { DeclaredListener } from "../gateway/listeners.ts";
import { ANY_HOST } from "../hostnames.ts";
import { lastGoodParameters, orLastGood, type Parameters, readParameters } from "../parameters.ts";
import { createdOf, oldest } from "../precedence.ts";
import { withCompatibility } from "./nginx/compatibility.ts";
import type { World } from "../world.ts";

const DEFAULT_CLASS = "ingressclass.kubernetes.io/is-default-class";
const CLASS_ANNOTATION = "kubernetes.io/ingress.class";

/** An IngressClass that names this controller. */
export interface IngressClass extends Parameters {
  id: string;
  object: ObjectOf<"IngressClass">;
}

/** What an Ingress needs to know of its class. */
export interface ClassSettings extends NonNullable<ProxyConfigSpec["ingress"]> {
  /** The id of the Gateway or IngressClass whose listeners serve it. Undefined while its parameters never were valid. */
  proxy?: string;
}

export interface ClassedIngress {
  object: ObjectOf<"Ingress">;
  className: string;
  /** It is of another controller's class, which ours shadows. */
  shadowed?: boolean;
}

function parametersOf(
  { spec: { parameters } }: ObjectOf<"IngressClass">,
  { inputs }: World,
  read: Reader,
): Result<ProxyConfigSpec> {
  if (!parameters) return ok({});
  const { apiGroup: group = "", kind, name, namespace, scope = "Cluster" } = parameters;
  const needed = { ProxyConfig: "Namespace", ClusterProxyConfig: "Cluster" }[kind];
  if (typeof needed === "string" && needed !== scope)
    return fail("InvalidParameters", `A ${kind} needs scope: ${needed}, and the scope is ${scope}.`);
  const written = readParameters({ group, kind, name, namespace }, inputs, read);
  return written.fault ? written : withCompatibility(written.value, inputs, read);
}

function ownListeners(
  { id, object, settings }: IngressClass,
  { environment: { local } }: World,
): [string, DeclaredListener][] {
  const source = refOf(object);
  const fallback = settings?.ingress?.defaultCertificate;
  const declare = (protocol: string, port: number, extra?: Partial<DeclaredListener>): [string, DeclaredListener] => {
    const name = protocol.toLowerCase();
    const listener = {
      id: `${id}#${name}`,
      parent: source,
      name,
      proxy: id,
      port,
      protocol,
      hostname: ANY_HOST,
      passthrough: false,
      kinds: [],
      namespaces: { from: "All" },
    };
    return [listener.id, { listener, source, created: createdOf(object.metadata), path: undefined, ...extra }];
  };
  return [
    declare("HTTP", local?.httpPort ?? 80),
    declare("HTTPS", local?.httpsPort ?? 443, {
      certificates: fallback ? [ok(keyOf(fallback))] : [],
      certificatesOptional: true,
    }),
  ];
}

/** Where Ingresses that name no class are looked up among shadowed classes. No class can have this name. */
const NO_CLASS = "(none)";

export const isDefaultClass = (object?: ObjectOf<"IngressClass">) =>
  object?.metadata.annotations?.[DEFAULT_CLASS] === "true";

export const classNamedBy = ({ spec, metadata }: ObjectOf<"Ingress">) =>
  spec.ingressClassName ?? metadata.annotations?.[CLASS_ANNOTATION];

const oldestName = (all: IngressClass[]) =>
  oldest(all.map(({ object }) => ({ source: refOf(object), created: createdOf(object.metadata) })))?.source.name;

export function deriveIngressClasses(world: World) {
  const { inputs, environment } = world;
  const classes = inputs.objects.IngressClass.map("ingressClasses", (object, read): IngressClass | undefined => {
    if (object.spec.controller !== environment.controllerName) return undefined;
    const owner = { id: idOf(refOf(object)), uid: object.metadata.uid };
    return { id: owner.id, object, ...orLastGood(parametersOf(object, world, read), owner, inputs, read) };
  });

  const classSettings = classes.map("ingressClassSettings", ({ id, settings }): ClassSettings => {
    const gateway = settings?.ingress?.gateway;
    return { ...settings?.ingress, proxy: settings && (gateway ? idOf({ kind: "Gateway", ...gateway }) : id) };
  });

  const defaultClass = classes
    .index("defaultIngressClasses", ({ object }) => (isDefaultClass(object) ? ["default"] : []))
    .map("defaultIngressClass", oldestName);

  const shadowers = classes
    .flatMap("shadowings", (own, read) => {
      const names = own.settings?.ingress?.shadowClasses ?? [];
      const takesUnclassed = names.some((name) => isDefaultClass(read.get(inputs.objects.IngressClass, name)));
      return [...names, ...(takesUnclassed ? [NO_CLASS] : [])].map(
        (name): [string, { name: string; own: IngressClass }] => [`${name} ${own.id}`, { name, own }],
      );
    })
    .index("shadowingsByClass", ({ name }) => [name])
    .map("shadowers", (all) => oldestName(all.map(({ own }) => own)));

  const ingresses = inputs.objects.Ingress.map("classedIngresses", (object, read): ClassedIngress | undefined => {
    const className = classNamedBy(object) ?? read.get(defaultClass, "default");
    if (className && read.get(classSettings, className)) return { object, className };
    const shadower = read.get(shadowers, className ?? NO_CLASS);
    return shadower ? { object, className: shadower, shadowed: true } : undefined;
  });

  // A class is in use from its first Ingress on. Its saved parameters are what remembers that after the last has gone.
  const hasIngresses = ingresses.count("ingressCounts", ({ className }) => [className]).map("hasIngresses", () => true);
  const inUse: Collection<IngressClass> = classes.map("ingressClassesInUse", (own, read, name) =>
    read.get(hasIngresses, name) || lastGoodParameters({ id: own.id, uid: own.object.metadata.uid }, inputs, read)
      ? own
      : undefined,
  );

  const listeners = inUse.flatMap("ingressListeners", (own) =>
    own.settings && !own.settings.ingress?.gateway ? ownListeners(own, world) : [],
  );

  return { classes, classSettings, ingresses, inUse, listeners };
}
