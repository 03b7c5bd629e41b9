import { FAIRLEAD_GROUP, keyOf, type ObjectOf, type WatchedObject } from "@fairlead/api";
import { type Snapshot, valuesOf } from "@fairlead/diagnose";
import type { ProxyConfigSpec } from "@fairlead/features";
import { classNamedBy, compareText, isDefaultClass, NGINX_PREFIX } from "@fairlead/translate";

const NGINX_CONTROLLER = /ingress-nginx/;
const NGINX_CONFIG_MAP = /ingress-nginx.*-controller$/;
/** For Ingresses that name no class where none is the default. */
const NO_CLASS = "default";

type Name = { namespace: string; name: string };
type Ingress = ObjectOf<"Ingress">;

export interface AdoptionOptions {
  /** Default: all. */
  classes?: string[];
  nginxConfigMap?: Name;
  /** Where the routes are to go. */
  gateway?: Name;
}

/** A class as Fairlead would serve it. */
interface AdoptedClass {
  name: string;
  /** Whose behaviour is assumed. */
  controller: "Fairlead" | "ingress-nginx" | "other";
  settings: ProxyConfigSpec;
}

export interface Adoption {
  objects: WatchedObject[];
  notes: string[];
}

/** The objects and the call do not go together. */
export class AdoptionError extends Error {}

const usesNginx = ({ metadata }: Ingress) =>
  Object.keys(metadata.annotations ?? {}).some((key) => key.startsWith(NGINX_PREFIX));

function nginxConfigMapFor(
  className: string,
  { inputs }: Snapshot,
  { nginxConfigMap }: AdoptionOptions,
): Name | undefined {
  if (nginxConfigMap) {
    if (inputs.objects.ConfigMap.get(keyOf(nginxConfigMap))) return nginxConfigMap;
    throw new AdoptionError(`ConfigMap ${keyOf(nginxConfigMap)} is not among the objects that were read`);
  }
  const found = valuesOf(inputs.objects.ConfigMap).filter(({ metadata }) => NGINX_CONFIG_MAP.test(metadata.name));
  if (found.length < 2) return found[0] && { namespace: found[0].metadata.namespace!, name: found[0].metadata.name };
  const keys = found.map(({ metadata }) => keyOf(metadata)).sort();
  throw new AdoptionError(
    `class "${className}" may be set up by any of the ConfigMaps ${keys.join(", ")}; name one with --nginx-config-map, and the class with --class`,
  );
}

/** On a Gateway, a host with no certificate gets that of the listener for all hosts. */
function withGatewayCertificate(settings: ProxyConfigSpec, { inputs }: Snapshot): ProxyConfigSpec {
  const gateway = settings.ingress?.gateway;
  const listeners = (gateway && inputs.objects.Gateway.get(keyOf(gateway))?.spec.listeners) ?? [];
  const [ref] =
    listeners.find(({ protocol, hostname }) => protocol === "HTTPS" && !hostname)?.tls?.certificateRefs ?? [];
  if (!ref) return settings;
  const defaultCertificate = { namespace: ref.namespace ?? gateway!.namespace, name: ref.name };
  return { ...settings, ingress: { ...settings.ingress, defaultCertificate } };
}

function adoptClass(name: string, members: Ingress[], snapshot: Snapshot, options: AdoptionOptions): AdoptedClass {
  const ours = valuesOf(snapshot.model.steps.ingressClasses).sort((a, b) => compareText(a.id, b.id));
  const own = ours.find(({ object }) => object.metadata.name === name);
  if (own && !own.settings)
    throw new AdoptionError(`the parameters of IngressClass "${name}" are not valid: ${own.fault?.message}`);
  const serving = own ?? ours.find(({ settings }) => settings?.ingress?.shadowClasses?.includes(name));
  if (serving) return { name, controller: "Fairlead", settings: withGatewayCertificate(serving.settings!, snapshot) };

  const controller = snapshot.inputs.objects.IngressClass.get(name)?.spec.controller;
  const nginx = controller ? NGINX_CONTROLLER.test(controller) : name.includes("nginx") || members.some(usesNginx);
  if (!nginx) return { name, controller: "other", settings: { ingress: { hostOwnership: "Shared" } } };
  const nginxConfigMap = nginxConfigMapFor(name, snapshot, options);
  return {
    name,
    controller: "ingress-nginx",
    settings: { ingress: { compatibility: "IngressNginx", nginxConfigMap } },
  };
}

function noteOn({ name, controller, settings }: AdoptedClass, options: AdoptionOptions): string[] {
  const configMap = settings.ingress?.nginxConfigMap;
  const gateway = settings.ingress?.gateway;
  if (gateway && keyOf(gateway) !== (options.gateway && keyOf(options.gateway)))
    return [
      `Class "${name}" is served on Gateway ${keyOf(gateway)}. Only routes attached to that, with --gateway, have its address and policies.`,
    ];
  if (controller === "Fairlead") return [];
  if (controller === "other")
    return [
      `Class "${name}" is read by the Ingress specification alone. What its controller is set up to do is not known.`,
    ];
  return [
    configMap
      ? `Class "${name}" is read as ingress-nginx reads it, with the ConfigMap ${keyOf(configMap)}.`
      : `Class "${name}" is read as ingress-nginx reads it, with its default settings. Its ConfigMap may hold global auth and allow lists, and was not found: include it, and name it with --nginx-config-map.`,
  ];
}

/** Each class gets proxies of its own, so that a host's table holds nothing but that class's Ingresses. */
function classObjects({ name, settings }: AdoptedClass, controller: string): WatchedObject[] {
  const parameters = { apiGroup: FAIRLEAD_GROUP, kind: "ClusterProxyConfig", name: `adopted.${name}` };
  const {
    gateway: _gateway,
    shadowClasses: _shadowed,
    publishOnShadowed: _published,
    ...ingress
  } = settings.ingress ?? {};
  const spec = { ...settings, ingress };
  return [
    { kind: "IngressClass", metadata: { name }, spec: { controller, parameters } },
    { kind: "ClusterProxyConfig", metadata: { name: parameters.name }, spec },
  ];
}

/** Ingresses and classes with which Fairlead does as each one's present controller does. `snapshot` holds all other objects. */
export function adopt(
  ingresses: Ingress[],
  snapshot: Snapshot,
  written: (object: WatchedObject) => boolean,
  options: AdoptionOptions,
): Adoption {
  const [defaultClass = NO_CLASS] = valuesOf(snapshot.inputs.objects.IngressClass)
    .filter((object) => written(object) && isDefaultClass(object))
    .map(({ metadata }) => metadata.name)
    .sort();
  const byClass = new Map<string, Ingress[]>();
  for (const object of ingresses) {
    const name = classNamedBy(object) ?? defaultClass;
    if (!byClass.has(name)) byClass.set(name, []);
    byClass.get(name)!.push({ ...object, spec: { ...object.spec, ingressClassName: name } });
  }
  const present = [...byClass.keys()].sort();
  const unknown = options.classes?.find((name) => !byClass.has(name));
  if (unknown)
    throw new AdoptionError(`no Ingress has the class "${unknown}"; their classes: ${present.join(", ") || "none"}`);

  const names = present.filter((name) => options.classes?.includes(name) ?? true);
  const classes = names.map((name) => adoptClass(name, byClass.get(name)!, snapshot, options));
  const { controllerName } = snapshot.model.environment;
  const objects = classes.flatMap((own) => [...classObjects(own, controllerName), ...byClass.get(own.name)!]);
  return { objects, notes: classes.flatMap((own) => noteOn(own, options)) };
}
