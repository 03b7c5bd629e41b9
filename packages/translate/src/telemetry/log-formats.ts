import type { ObjectRef } from "@fairlead/api";
import { type Collection, equal, type Reader } from "@fairlead/collections";
import type { LogFormat } from "@fairlead/features";
import type { Fault } from "../fault.ts";
import type { GoodValue } from "../inputs.ts";
import type { Proxy } from "../model/proxy.ts";
import { readParameters } from "../parameters.ts";
import { faultsOn, refusalsOf } from "../refusals.ts";
import type { World } from "../world.ts";

/** The prefix of a proxy's id in `Model.goodValues`. */
export const LOG_FORMAT = "LogFormat";

type Author = ObjectRef<"ProxyConfig" | "ClusterProxyConfig">;

/** The format that a proxy gets, which is the one before if Envoy refused the one that is asked for. */
export interface ServedFormat {
  format?: LogFormat;
  author?: Author;
  refusal?: Fault;
  good: GoodValue;
}

function formatIn({ fields, text }: LogFormat = {}): LogFormat | undefined {
  return fields || text ? { fields, text } : undefined;
}

/** The references to a proxy's parameters, the overriding one first. */
function parameterRefs({ owner, namespace }: Proxy, { inputs: { objects } }: World, read: Reader) {
  if (owner.kind === "IngressClass") {
    const ref = read.get(objects.IngressClass, owner.name)!.spec.parameters;
    return [ref && { ...ref, group: ref.apiGroup ?? "" }];
  }
  const { infrastructure, gatewayClassName } = read.get(objects.Gateway, `${namespace}/${owner.name}`)!.spec;
  const own = infrastructure?.parametersRef;
  return [
    own && { ...own, namespace: own.kind === "ProxyConfig" ? namespace : undefined },
    read.get(objects.GatewayClass, gatewayClassName)?.spec.parametersRef,
  ];
}

function authorOf(proxy: Proxy, world: World, read: Reader): Author | undefined {
  const ref = parameterRefs(proxy, world, read).find((ref) =>
    formatIn(readParameters(ref, world.inputs, read).value?.accessLog),
  );
  return ref && { kind: ref.kind as Author["kind"], namespace: ref.namespace, name: ref.name };
}

/** Only Envoy knows all that an operator's arguments may be, so each format is remembered with the one before it. */
export function deriveLogFormats(proxies: Collection<Proxy>, world: World): Collection<ServedFormat> {
  return proxies.map("logFormats", (proxy, read): ServedFormat | undefined => {
    const wanted = formatIn(proxy.settings?.accessLog);
    if (!wanted) return undefined;
    const value = read.get(world.inputs.lastGood, `${LOG_FORMAT}/${proxy.id}`);
    const { format: last, earlier: beforeLast } = value?.type === "logFormat" ? value : {};
    const earlier = equal(last, wanted) ? beforeLast : last;
    const author = authorOf(proxy, world, read);
    // The parameters are themselves the last good ones.
    if (!author) return { format: last, good: { type: "logFormat", format: last } };

    const [refusal] = faultsOn(proxy.id, refusalsOf(author, world, read));
    if (!refusal) return { format: wanted, author, good: { type: "logFormat", format: wanted, earlier } };
    const message = `${refusal.message} Until then the last log format holds.`;
    // Should Envoy refuse that one too, the blame falls on the proxy's owner, and the default is left.
    const format = faultsOn(proxy.id, refusalsOf(ownerRef(proxy), world, read)).length > 0 ? undefined : earlier;
    return {
      format,
      author,
      refusal: { reason: "InvalidParameters", message },
      good: { type: "logFormat", format },
    };
  });
}

export function ownerRef({ owner: { kind, name }, namespace }: Proxy): ObjectRef<"Gateway" | "IngressClass"> {
  return kind === "Gateway" ? { kind, namespace, name } : { kind: "IngressClass", name };
}
