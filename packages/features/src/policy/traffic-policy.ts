import { GATEWAY_GROUP, KINDS } from "@fairlead/api";
import { z } from "zod";
import { clientCertificateHeaders } from "../client-certificate-headers.ts";
import { compression } from "../compression.ts";
import { cors } from "../cors.ts";
import { errorPagesSpec } from "../error-pages.ts";
import { faults } from "../faults.ts";
import { forwardedHeaders } from "../forwarded-headers.ts";
import { resourceName } from "../kubernetes-values.ts";
import { retries } from "../retries.ts";
import { regexRewrite } from "../rewrite.ts";
import type { RouteFeatures } from "../route-features.ts";
import { timeouts } from "../timeouts.ts";
import { GUARD_FEATURES } from "./policy-guards.ts";

export const POLICY_TARGET_KINDS = ["Gateway", "ListenerSet", "HTTPRoute", "GRPCRoute", "Ingress"] as const;

const targetRef = z.strictObject({
  group: z.string().describe(`\`${GATEWAY_GROUP}\`, or \`${KINDS.Ingress.group}\` for an Ingress.`),
  kind: z.enum(POLICY_TARGET_KINDS).describe("The target's kind."),
  name: resourceName.describe("The target's name."),
  sectionName: resourceName.optional().describe("One listener, or one named rule of a route."),
});

/** The parts of a policy of which only the most specific counts. */
export const SETTING_SCHEMAS = {
  cors: cors.schema.describe("Answers preflights, and tells browsers which other origins may call."),
  compression: compression.schema.describe("Compresses responses."),
  errorPages: errorPagesSpec.describe(
    "Replaces error responses, a backend's and the proxy's own. The first page for a status counts.",
  ),
  timeouts: timeouts.schema.describe("Limits how long a request may take. Each field is inherited by itself."),
  retries: retries.schema.describe("Tries a failed request again, on another endpoint if there is one."),
  rewrite: regexRewrite.describe("Rewrites the path by a regex, for rules with no URLRewrite filter."),
  forwardedHeaders: forwardedHeaders.schema.describe(
    "Also sends the backend `X-Real-IP`, `X-Forwarded-Host`, `X-Forwarded-Port`, `X-Forwarded-Scheme` and `X-Scheme`.",
  ),
  clientCertificateHeaders: clientCertificateHeaders.schema.describe(
    "Tells the backend and auth servers of the client's certificate, in `ssl-client-subject-dn` and `ssl-client-issuer-dn`. Trust them only if `ssl-client-verify` is `SUCCESS`.",
  ),
  faults: faults.schema.describe("Delays or fails requests on purpose, to test their clients."),
};

export type SettingName = keyof typeof SETTING_SCHEMAS;
export type Settings = Pick<RouteFeatures, SettingName>;

/** The features of a narrower target, with the settings of a wider one where it has none. */
export function inherit<T extends Settings>(own: T, wider: Settings): T {
  const merged = { ...wider, ...own };
  return own.timeouts && wider.timeouts ? { ...merged, timeouts: { ...wider.timeouts, ...own.timeouts } } : merged;
}

/** The units in which settings are inherited, such as `cors` and `timeouts.idle`. */
export function settingNames(features: Settings): string[] {
  const names = (Object.keys(SETTING_SCHEMAS) as SettingName[]).filter((name) => features[name]);
  return names.flatMap((name) =>
    name === "timeouts" ? Object.keys(features.timeouts!).map((field) => `${name}.${field}`) : [name],
  );
}

export const policyTargets = z
  .array(targetRef)
  .max(16)
  .describe("What it applies to, in its own namespace. A policy that only ExtensionRef filters name needs none.");

export const exemptPaths = z
  .array(
    z
      .string()
      .max(256)
      .regex(/^(\/[A-Za-z0-9._~-]+)+\/?$/, "must be a plain path such as /healthz"),
  )
  .max(32)
  .describe("Paths that this policy's guards let pass. One that ends in `/` covers all below it.");

export const trafficPolicySpec = z
  .strictObject({
    targetRefs: policyTargets,
    exemptPaths,
    ...Object.fromEntries(Object.entries(GUARD_FEATURES).map(([name, { schema }]) => [name, schema])),
    ...SETTING_SCHEMAS,
  })
  .partial();
