import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import type { PrincipalSchema } from "@fairlead/envoy-api/envoy/config/rbac/v3/rbac_pb";
import { RBACSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/rbac/v3/rbac_pb";
import { z } from "zod";
import { addressRanges, cidrRange } from "./address-ranges.ts";
import { guardFeature } from "./guard-feature.ts";

type Principal = MessageInitShape<typeof PrincipalSchema>;

export function within(ranges: string[]): Principal {
  const ids = ranges.map((range): Principal => ({ identifier: { case: "remoteIp", value: cidrRange(range) } }));
  return { identifier: { case: "orIds", value: { ids } } };
}

/** Rules that allow these clients anything, and others nothing. */
export function rulesFor(clients: Principal): MessageInitShape<typeof RBACSchema>["rules"] {
  return { policies: { addresses: { permissions: [{ rule: { case: "any", value: true } }], principals: [clients] } } };
}

export const ipAccess = guardFeature({
  schema: z
    .strictObject({
      allow: addressRanges.min(1).optional().describe("The only addresses and ranges that may pass. Default: all."),
      deny: addressRanges.optional().describe("Addresses and ranges that may not, even if `allow` covers them."),
    })
    .describe("Answers 403 to clients by their address."),
  stage: () => "admission",
  instant: true,
  resolve: (spec) => spec,
  filters({ allow, deny = [] }) {
    const ids: Principal[] = [allow ? within(allow) : { identifier: { case: "any", value: true } }];
    if (deny.length > 0) ids.push({ identifier: { case: "notId", value: within(deny) } });
    const typedConfig = pack(RBACSchema, { rules: rulesFor({ identifier: { case: "andIds", value: { ids } } }) });
    return [[{ name: "ip-access", typedConfig }]];
  },
});
