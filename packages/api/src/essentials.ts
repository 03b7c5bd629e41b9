import type { KindName, ObjectOf } from "./kinds.ts";
import type { ServiceSpec } from "./kubernetes.ts";
import type { ObjectMeta } from "./meta.ts";
import { NGINX_SETTINGS } from "./nginx-settings.ts";

export const SERVICE_NAME_LABEL = "kubernetes.io/service-name";

const SECRET_KEYS = ["tls.crt", "tls.key", "ca.crt", "ca.crl", "api-keys", "auth", "client-secret"];
const CONFIG_MAP_KEYS = ["ca.crt", "jwks.json", ...Object.values(NGINX_SETTINGS).flat()];

/** Whether a Secret's value, in base64, begins as a password's hash does: `$apr1$`, `$2a$`, `$2b$`, `$2y$` or `{SHA}`. */
export const holdsHash = (value: string) => /^(JGFwcjEk|JDJ[hi5]J|e1NIQX)/.test(value);

function pick(values: unknown, wanted: (key: string, value: string) => boolean): Record<string, string> | undefined {
  const entries = Object.entries((values ?? {}) as Record<string, string>).filter(([key, value]) => wanted(key, value));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * The part of an object that can change what Fairlead does. Status and `resourceVersion` are left out, so that
 * writing a status causes no work, and so are keys of Secrets and ConfigMaps that nothing reads.
 */
export function essentials<K extends KindName>(kind: K, object: { metadata: ObjectMeta }): ObjectOf<K>;
export function essentials(kind: KindName, object: { metadata: ObjectMeta } & Record<string, unknown>): object {
  const { name, namespace, uid, generation, creationTimestamp, labels, annotations } = object.metadata;
  const named = { name, namespace };
  const versioned = { name, namespace, uid, generation, creationTimestamp };
  switch (kind) {
    case "Namespace":
      return { kind, metadata: { name, labels } };
    case "Secret":
      return {
        kind,
        metadata: named,
        type: object.type,
        data: pick(object.data, (key, value) => SECRET_KEYS.includes(key) || holdsHash(value)),
      };
    case "ConfigMap":
      return { kind, metadata: named, data: pick(object.data, (key) => CONFIG_MAP_KEYS.includes(key)) };
    case "Service": {
      const { type, externalName, clusterIP, ports } = (object.spec ?? {}) as ServiceSpec;
      const kept = ports?.map(({ name, port, protocol, appProtocol }) => ({ name, port, protocol, appProtocol }));
      return { kind, metadata: named, spec: { type, externalName, clusterIP, ports: kept } };
    }
    case "EndpointSlice": {
      const slice = object as unknown as ObjectOf<"EndpointSlice">;
      return {
        kind,
        metadata: { name, namespace, labels: pick(labels, (key) => key === SERVICE_NAME_LABEL) },
        addressType: slice.addressType,
        ports: slice.ports,
        endpoints: slice.endpoints?.map(({ addresses, zone, conditions }) => ({ addresses, zone, conditions })),
      };
    }
    case "Ingress":
    case "IngressClass": {
      const kept = pick(annotations, (key) => !key.startsWith("kubectl.kubernetes.io/"));
      return { kind, metadata: { ...versioned, annotations: kept }, spec: object.spec ?? {} };
    }
    default:
      return { kind, metadata: versioned, spec: object.spec };
  }
}
