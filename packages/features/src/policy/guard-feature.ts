import { z } from "zod";
import { protoDuration } from "../duration.ts";
import type { RouteContext } from "../feature.ts";
import { type Guard, OWN_HEADER_PREFIX } from "../guards.ts";
import { headerName } from "../http-values.ts";
import { portNumber, resourceName } from "../kubernetes-values.ts";
import type { IssuerEndpoints } from "./oidc.ts";

/** A header that a guard may set or remove. */
export const ordinaryHeader = headerName.refine(
  (name) => name.toLowerCase() !== "host" && !name.toLowerCase().startsWith(OWN_HEADER_PREFIX),
  `must not be Host or begin with ${OWN_HEADER_PREFIX}`,
);

/** A header in which a guard names the client. Its own is removed first, so it cannot be one that holds credentials. */
export const identityHeader = ordinaryHeader.refine(
  (name) => !/^(authorization|cookie)$/i.test(name),
  "must not be Authorization or Cookie",
);

export const backendReference = z.strictObject({
  group: z.string().optional().describe("Default: the core group."),
  kind: z.string().optional().describe("`Service` or `XBackend`. Default: `Service`."),
  namespace: resourceName.optional().describe("Another namespace needs a ReferenceGrant. Default: the policy's."),
  name: resourceName.describe("The backend's name."),
  port: portNumber.optional().describe("The Service's port."),
});

export const httpUrl = z
  .string()
  .max(2048)
  .regex(/^https?:\/\/[A-Za-z0-9.:[\]-]+([/?][!"$-~]*)?$/, "must be an http or https URL with no password or #")
  .refine((url) => URL.canParse(url), "must be a valid URL");

export const caConfigMapName = resourceName
  .optional()
  .describe("A ConfigMap with the CAs to trust for HTTPS, under `ca.crt`. Default: the system's.");

export function httpUri(uri: string, cluster: string) {
  return { uri, httpUpstreamType: { case: "cluster" as const, value: cluster }, timeout: protoDuration("10s") };
}

/** Follows references from a policy's namespace. Where a method gives undefined it has noted why. */
export interface Resolver {
  /** The id of the object that asks for the guard. */
  owner: string;
  secret(name: string, key: string): string | undefined;
  /** Those keys of a Secret that hold a password's hash, with the hash. */
  hashes(name: string): [string, string][] | undefined;
  configMap(name: string, key: string): string | undefined;
  /** The name to give to `clusterOf`. */
  backend(ref: z.infer<typeof backendReference>, protocol?: "HTTP" | "HTTP2"): string | undefined;
  /** The name to give to `clusterOf`, for the server that a URL names. `ca` is PEM; without it the system's are trusted. */
  url(url: string, ca?: string): string | undefined;
  /** The CAs in a ConfigMap as PEM, if one is named. */
  ca(configMapName: string | undefined): string | undefined;
  /** The name to give to `clusterOf`, for the password verifier. */
  verifier(): string;
  discover(issuer: string, ca?: string): IssuerEndpoints | undefined;
  /** Notes what else is wrong. Anyone may read the message, so it must quote no secret. */
  fail(message: string): undefined;
}

export type GuardContext = Pick<RouteContext, "clusterOf" | "vouched">;

/** A part of a request that can hold credentials. */
export interface Place {
  type: "header" | "query parameter" | "cookie";
  /** In lower case for a header. */
  name: string;
}

export function placesOf({ header, query, cookie }: { header?: string; query?: string; cookie?: string }): Place[] {
  const names = { header: header?.toLowerCase(), "query parameter": query, cookie };
  return Object.entries(names).flatMap(([type, name]) => (name ? { type: type as Place["type"], name } : []));
}

/** The order in which the guards of a listener, or of a rule, run. */
export const STAGES = ["admission", "authentication", "accounting"] as const;
export type Stage = (typeof STAGES)[number];

/** A part of a policy that can refuse requests. Guards add up, and one that is broken refuses all that it guards. */
export interface GuardFeature<Spec, Value> {
  schema: z.ZodType<Spec>;
  stage(spec: Spec): Stage;
  /** Whether its filters decide at once, so that others can follow them in the same slot. */
  instant?: boolean;
  /** Whether it lets WebSockets pass. */
  exemptUpgrades?: boolean;
  /** Plain data, which may hold secrets. The guard is broken if the resolver has noted anything. */
  resolve(spec: Spec, resolver: Resolver): Value | undefined;
  /** Headers that a backend will trust. The client's own are removed, on exempt paths too. */
  identityHeaders?(spec: Spec): string[];
  /** Where it looks for credentials. It refuses a request that has none of these. */
  needs?(spec: Spec): Place[];
  /** The credentials that it takes out of a request that it admits. */
  removes?(spec: Spec): Place[];
  /** What its filters fetch by SDS, by name. It goes to the proxies that reach one of its URLs. */
  secrets?(value: Value): Record<string, string>;
  /** One list for each slot that it needs. */
  filters(value: Value, context: GuardContext): Guard[];
}

export function guardFeature<Spec, Value>(feature: GuardFeature<Spec, Value>): GuardFeature<Spec, Value> {
  return feature;
}
