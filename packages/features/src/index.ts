export * from "./proxy-config.ts";
export * from "./kubernetes-values.ts";
export * from "./duration.ts";
export { type ErrorPage, ROUTE_PAGE_SLOT } from "./error-pages.ts";
export { type AuthCheck, authGuard } from "./external-auth.ts";
export type * from "./feature.ts";
export * from "./guards.ts";
export { editHeaders } from "./headers.ts";
export * from "./http-values.ts";
export * from "./matchers.ts";
export type { PathChange } from "./path-change.ts";
export { ACME_PREFIX, redirectOrigin } from "./redirect.ts";
export * from "./regex.ts";
export { DEFAULT_RETRY_POLICY, RETRY_CONDITIONS } from "./retries.ts";
export * from "./route-features.ts";
export * from "./policy/guard-feature.ts";
export {
  exempts,
  GUARD_FEATURES,
  guardFeatureOf,
  identityHeadersOf,
  inRunningOrder,
  slotsOf,
} from "./policy/policy-guards.ts";
export type { GuardName, GuardSpecs, PolicyGuard } from "./policy/policy-guards.ts";
export { type IssuerEndpoints, issuerEndpoints } from "./policy/oidc.ts";
export * from "./policy/traffic-policy.ts";
export * from "./backend/backend-settings.ts";
export type * from "./backend/cluster-feature.ts";
export * from "./proxy/index.ts";
export { LIMIT_SLOTS, limitCounters, limitMarks } from "./policy/rule-limits.ts";
export { addressRanges } from "./policy/address-ranges.ts";
export { countedHeader, lateLimits, withoutRepeats } from "./policy/stacking.ts";
