import { z } from "zod";
import { routeFeature } from "./feature.ts";
import { fraction } from "./matchers.ts";

export const mirrors = routeFeature({
  schema: z.array(z.object({ backend: z.string(), share: z.number().min(0).max(1) })),
  apply(value, { forward }, { clusterOf }) {
    forward.requestMirrorPolicies = [
      ...(forward.requestMirrorPolicies ?? []),
      ...value.map(({ backend, share }) => ({
        cluster: clusterOf(backend),
        runtimeFraction: fraction(share),
        disableShadowHostSuffixAppend: true,
      })),
    ];
  },
});
