import { pack } from "@fairlead/envoy-api";
import { CorsPolicySchema, CorsSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/cors/v3/cors_pb";
import { z } from "zod";
import { routeFeature } from "./feature.ts";
import { headerName } from "./http-values.ts";
import { stringMatcher, type TextMatch } from "./matchers.ts";
import { quoteRegex } from "./regex.ts";

const FILTER = "cors";

const origin = z
  .string()
  .max(300)
  .regex(
    /^(\*|[a-z]+:\/\/(\*|(\*\.)?[A-Za-z0-9.-]+)(:\d{1,5})?)$/,
    "must be * or an origin such as https://*.example.com",
  );

function originMatch(origin: string, oneLabel: boolean): TextMatch {
  // Browsers write the host in lower case, and leave a default port out.
  const value = origin.toLowerCase().replace(/^(http:.*):80$|^(https:.*):443$/, "$1$2");
  if (value === "*") return { type: "Regex", value: ".*" };
  return value.includes("*")
    ? {
        type: "Regex",
        value: value
          .split("*")
          .map(quoteRegex)
          .join(oneLabel ? "[^/:.]+" : "[^/:]+"),
      }
    : { type: "Exact", value };
}

const names = z.array(headerName).optional();

export const cors = routeFeature({
  schema: z.strictObject({
    allowOrigins: z
      .array(origin)
      .optional()
      .describe("Origins that may call. `*` in a host covers any number of labels."),
    oneLabelWildcards: z.boolean().optional().describe("Makes that `*` cover just one label. Default: false."),
    allowMethods: names.describe("Methods that they may use, or `*`."),
    allowHeaders: names.describe("Headers that they may send, or `*`."),
    exposeHeaders: names.describe("Response headers that their scripts may read."),
    allowCredentials: z.boolean().optional().describe("Whether they may send cookies. Default: false."),
    maxAge: z
      .int()
      .min(1)
      .optional()
      .describe("Seconds for which a browser may keep a preflight's answer. Default: 5."),
  }),
  filters: [{ name: FILTER, typedConfig: pack(CorsSchema, {}) }],
  apply({ allowOrigins = [], allowCredentials = false, maxAge = 5, oneLabelWildcards = false, ...allowed }, route) {
    route.filterSettings[FILTER] = pack(CorsPolicySchema, {
      allowOriginStringMatch: allowOrigins.map((origin) => stringMatcher(originMatch(origin, oneLabelWildcards))),
      allowMethods: allowed.allowMethods?.join(", "),
      allowHeaders: allowed.allowHeaders?.join(", "),
      // With credentials a browser reads `*` as a header's name.
      exposeHeaders: allowed.exposeHeaders?.filter((name) => name !== "*" || !allowCredentials).join(", "),
      allowCredentials,
      maxAge: String(maxAge),
      forwardNotMatchingPreflights: false,
    });
  },
});
