import { z } from "zod";
import { balancing } from "./balancing.ts";
import { circuitBreakers } from "./circuit-breakers.ts";
import type { ClusterContext, ClusterDraft, ClusterFeature } from "./cluster-feature.ts";
import { connectTimeout } from "./connect-timeout.ts";
import { cookieAffinity } from "./cookie-affinity.ts";
import { fallback, sendTo } from "./endpoint-source.ts";
import { healthCheck } from "./health-check.ts";
import { outlierEjection } from "./outlier-ejection.ts";
import { proxyProtocol } from "./proxy-protocol.ts";

/** Every feature of a backend, in the order in which they are applied. */
const CLUSTER_FEATURES = {
  balancing,
  cookieAffinity,
  connectTimeout,
  circuitBreakers,
  outlierEjection,
  healthCheck,
  proxyProtocol,
  sendTo,
  fallback,
};

type Schemas = { [Name in keyof typeof CLUSTER_FEATURES]: (typeof CLUSTER_FEATURES)[Name]["schema"] };
const FEATURES = Object.entries(CLUSTER_FEATURES) as [keyof Schemas, ClusterFeature<unknown>][];

export const backendSettings = z
  .strictObject(Object.fromEntries(FEATURES.map(([name, { schema }]) => [name, schema])) as Schemas)
  .partial();

export type BackendSettings = z.infer<typeof backendSettings>;

const target = z.strictObject({
  group: z.string().max(253).default("").describe("Empty, as Services are in the core group."),
  kind: z.enum(["Service"]).describe("The target's kind."),
  name: z.string().min(1).max(253).describe("A Service in the policy's namespace."),
  sectionName: z.string().min(1).max(253).optional().describe("The name of one of its ports. Default: all."),
});

export const backendPolicySpec = z.strictObject({
  targetRefs: z.array(target).min(1).max(16).describe("A port's own policy replaces that of its Service."),
  ...backendSettings.shape,
});

export function applyBackendSettings(settings: BackendSettings, draft: ClusterDraft, context: ClusterContext): void {
  for (const [name, feature] of FEATURES) if (settings[name]) feature.apply?.(settings[name], draft, context);
}
