import type { z } from "zod";
import { clientCertificateHeaders } from "./client-certificate-headers.ts";
import { compression } from "./compression.ts";
import { cors } from "./cors.ts";
import { errorPages } from "./error-pages.ts";
import { externalAuth } from "./external-auth.ts";
import { faults } from "./faults.ts";
import type { HttpFilter, RouteContext, RouteDraft, RouteFeature } from "./feature.ts";
import { forwardedHeaders } from "./forwarded-headers.ts";
import { requestHeaders, responseHeaders } from "./headers.ts";
import { mirrors } from "./mirrors.ts";
import { guards } from "./policy/policy-guards.ts";
import { httpsRedirect, redirect } from "./redirect.ts";
import { retries } from "./retries.ts";
import { rewrite } from "./rewrite.ts";
import { sessionPersistence } from "./session-persistence.ts";
import { timeouts } from "./timeouts.ts";

/** Every feature of a rule, in the order in which they are applied. */
const ROUTE_FEATURES = {
  httpsRedirect,
  cors,
  compression,
  errorPages,
  faults,
  externalAuth,
  guards,
  forwardedHeaders,
  clientCertificateHeaders,
  requestHeaders,
  responseHeaders,
  rewrite,
  redirect,
  mirrors,
  retries,
  timeouts,
  sessionPersistence,
};

export type FeatureName = keyof typeof ROUTE_FEATURES;
export type RouteFeatures = { [Name in FeatureName]?: z.infer<(typeof ROUTE_FEATURES)[Name]["schema"]> };

const FEATURES = Object.entries(ROUTE_FEATURES) as [FeatureName, RouteFeature<unknown>][];

/** The filters that features need in every listener. */
export const FEATURE_FILTERS: HttpFilter[] = FEATURES.flatMap(([, { filters = [] }]) => filters);

/** A schema's complaints such as `set.0.name: must be an HTTP header name`. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");
}

/** Why Envoy could not be given this value of a feature, if it could not. */
export function featureFault(name: FeatureName, value: unknown): string | undefined {
  const { error } = ROUTE_FEATURES[name].schema.safeParse(value);
  return error && describeIssues(error);
}

export function applyFeatures(features: RouteFeatures, route: RouteDraft, context: RouteContext): void {
  for (const [name, feature] of FEATURES) if (features[name]) feature.apply(features[name], route, context);
}

/** A listener's features: those that a host holds once, and those that each of its rules has to repeat. */
export function byReach(features: RouteFeatures): { perHost: RouteFeatures; perRule: RouteFeatures } {
  const part = (wanted: boolean) =>
    Object.fromEntries(
      FEATURES.flatMap(([name, { perHost = false }]) =>
        features[name] && perHost === wanted ? [[name, features[name]]] : [],
      ),
    );
  return { perHost: part(true), perRule: part(false) };
}
