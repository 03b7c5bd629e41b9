import { GATEWAY_GROUP } from "@fairlead/api";
import type { PolicyGuard } from "@fairlead/features";
import type { Account } from "./account.ts";
import { chunked, type Document, document, grouped, type Names } from "./documents.ts";

const MOST_TARGETS = 16;

export type PolicySpec = Record<string, unknown> & { exemptPaths?: string[] };

/** As few TrafficPolicies as can hold it all: each has one guard of a kind, and one list of exempt paths. */
export function policySpecs(guards: PolicyGuard[], settings: PolicySpec, account: Account): PolicySpec[] {
  const specs: PolicySpec[] = [];
  for (const { feature, spec, exemptPaths, broken } of guards) {
    if (broken) account.lacks(feature, `Its ${feature} cannot be honoured: ${broken.why}`);
    else account.spelt(feature, "policy", `TrafficPolicy ${feature}`);
    const room = specs.find((own) => !(feature in own) && String(own.exemptPaths ?? "") === String(exemptPaths));
    if (room) room[feature] = spec;
    else specs.push({ exemptPaths: exemptPaths.length > 0 ? exemptPaths : undefined, [feature]: spec });
  }
  if (Object.keys(settings).length > 0) specs[0] = { ...specs[0], ...settings };
  return specs;
}

/** The policies of one Ingress's routes. */
export function trafficPolicies(
  routes: { route: Document; policies: PolicySpec[] }[],
  name: string,
  names: Names,
): Document[] {
  const attachments = routes.flatMap(({ route, policies }) => policies.map((spec) => ({ route, spec })));
  return grouped(attachments, ({ spec }) => JSON.stringify(spec))
    .flatMap((group) => chunked(group, MOST_TARGETS))
    .map((group) => {
      const { namespace } = group[0]!.route.metadata;
      const targetRefs = group.map(({ route }) => ({
        group: GATEWAY_GROUP,
        kind: route.kind,
        name: route.metadata.name,
      }));
      const wanted = { kind: "TrafficPolicy" as const, namespace, name };
      return document({ ...wanted, name: names.claim(wanted, name) }, { targetRefs, ...group[0]!.spec });
    });
}
