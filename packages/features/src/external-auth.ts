import { pack } from "@fairlead/envoy-api";
import { ApiVersion } from "@fairlead/envoy-api/envoy/config/core/v3/config_source_pb";
import { ExtAuthzSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/ext_authz/v3/ext_authz_pb";
import { StatusCode } from "@fairlead/envoy-api/envoy/type/v3/http_status_pb";
import { z } from "zod";
import { duration, protoDuration } from "./duration.ts";
import { routeFeature } from "./feature.ts";
import { type Guard, OWN_HEADER_PREFIX, REROUTE, removeRequestHeaders } from "./guards.ts";
import { headerName, urlPath } from "./http-values.ts";
import { stringMatcher } from "./matchers.ts";
import type { GuardContext } from "./policy/guard-feature.ts";

export const AUTH_TIMEOUT = "10s";

const check = z.object({
  backend: z.string(),
  protocol: z.enum(["HTTP", "GRPC"]),
  path: urlPath.optional().describe("Put before the request's own path."),
  allowedHeaders: z
    .array(headerName)
    .optional()
    .describe("Headers that the auth server sees. Default: `Authorization` over HTTP, and all over gRPC."),
  allowedResponseHeaders: z.array(headerName).optional().describe("Headers of its HTTP answer that the backend gets."),
  maxBodyBytes: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .optional()
    .describe("Sends the body too. A larger one gets 413."),
  timeout: duration.optional(),
});

export type AuthCheck = z.infer<typeof check>;

const lowerCase = (names: string[] = []) => names.map((name) => name.toLowerCase());

function anyOf(names: string[]) {
  return names.length > 0 ? { patterns: names.map((value) => stringMatcher({ type: "Exact", value })) } : undefined;
}

/** With `reroute` the route is chosen again afterwards, so that it matches on what the auth server vouched for. */
export function authGuard(check: AuthCheck, context: GuardContext, reroute = false): Guard {
  const { clusterOf, vouched = [] } = context;
  const cluster = clusterOf(check.backend);
  const timeout = protoDuration(check.timeout ?? AUTH_TIMEOUT);
  const sent = lowerCase(check.allowedHeaders);
  const copied = lowerCase(check.allowedResponseHeaders).filter((name) => name !== "host");
  const typedConfig = pack(ExtAuthzSchema, {
    services:
      check.protocol === "GRPC"
        ? {
            case: "grpcService",
            value: {
              targetSpecifier: { case: "envoyGrpc", value: { clusterName: cluster, authority: "external-auth" } },
              timeout,
            },
          }
        : {
            case: "httpService",
            value: {
              serverUri: {
                uri: "external-auth",
                httpUpstreamType: { case: "cluster", value: cluster },
                timeout,
              },
              pathPrefix: check.path?.replace(/\/+$/, ""),
              authorizationResponse: { allowedUpstreamHeaders: anyOf(copied) },
            },
          },
    transportApiVersion: ApiVersion.V3,
    allowedHeaders: anyOf(sent),
    disallowedHeaders: { patterns: [stringMatcher({ type: "Prefix", value: OWN_HEADER_PREFIX })] },
    withRequestBody: check.maxBodyBytes ? { maxRequestBytes: check.maxBodyBytes, packAsBytes: true } : undefined,
    statusOnError: { code: StatusCode.ServiceUnavailable },
    validateMutations: true,
    clearRouteCache: reroute,
    // Host is refused by default. With our own headers an auth server could pick another listener's routes.
    decoderHeaderMutationRules: { disallowExpression: { regex: `${OWN_HEADER_PREFIX}.*` } },
  });
  // A backend trusts the copied headers, so the client's own must go even when the auth server sends none.
  const forged = copied.filter((name) => name !== "authorization" && !sent.includes(name) && !vouched.includes(name));
  return [...removeRequestHeaders(forged), ...(reroute ? [REROUTE] : []), { name: "external-auth", typedConfig }];
}

export const externalAuth = routeFeature({
  schema: z.array(check),
  apply(checks, route, context) {
    route.guards.push(...checks.map((check) => ({ filters: authGuard(check, context) })));
  },
});
