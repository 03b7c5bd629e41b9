import { idOf, keyOf } from "@fairlead/api";
import type { Collection } from "@fairlead/collections";
import { encode } from "@fairlead/envoy-api";
import { SecretSchema } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/secret_pb";
import { guardFeatureOf } from "@fairlead/features";
import type { ProxyResource, RenderContext } from "./context.ts";

/** What a policy's guards fetch by SDS, for the proxies that reach one of its URLs, and so hold those guards. */
export function renderPolicySecrets(context: RenderContext): Collection<ProxyResource> {
  const { backends, steps } = context.model;
  return backends.flatMap("policySecrets", ({ proxy, use: { target } }, read) => {
    const policy = target.kind === "TrafficPolicy" ? read.get(steps.policies, keyOf(target)) : undefined;
    const secrets = (policy?.guards ?? []).flatMap(({ feature, value, broken }) =>
      broken ? [] : Object.entries(guardFeatureOf(feature).secrets?.(value) ?? {}),
    );
    return secrets.map(([name, value]) => {
      const secret = { specifier: { case: "inlineString" as const, value } };
      const bytes = encode(SecretSchema, { name, type: { case: "genericSecret", value: { secret } } });
      return context.entry(proxy, { type: "secret", name, bytes, source: idOf(target) });
    });
  });
}
