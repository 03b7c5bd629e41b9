import { pack } from "@fairlead/envoy-api";
import {
  StatefulSessionPerRouteSchema,
  StatefulSessionSchema,
} from "@fairlead/envoy-api/envoy/extensions/filters/http/stateful_session/v3/stateful_session_pb";
import { CookieBasedSessionStateSchema } from "@fairlead/envoy-api/envoy/extensions/http/stateful_session/cookie/v3/cookie_pb";
import { HeaderBasedSessionStateSchema } from "@fairlead/envoy-api/envoy/extensions/http/stateful_session/header/v3/header_pb";
import { z } from "zod";
import { duration, protoDuration } from "./duration.ts";
import { routeFeature } from "./feature.ts";
import { headerName, urlPath } from "./http-values.ts";

const FILTER = "session";

/** Keeps a client on one endpoint for as long as that endpoint is ready. */
export const sessionPersistence = routeFeature({
  schema: z.object({
    type: z.enum(["Cookie", "Header"]),
    name: headerName,
    path: urlPath.refine((path) => !path.includes(";"), "must not hold a semicolon").optional(),
    lifetime: duration.optional().describe("How long a cookie lasts. Default: until the browser closes."),
  }),
  filters: [{ name: FILTER, typedConfig: pack(StatefulSessionSchema, {}) }],
  apply({ type, name, path = "/", lifetime }, route) {
    const typedConfig =
      type === "Header"
        ? pack(HeaderBasedSessionStateSchema, { name })
        : pack(CookieBasedSessionStateSchema, { cookie: { name, path, ttl: protoDuration(lifetime ?? 0) } });
    route.filterSettings[FILTER] = pack(StatefulSessionPerRouteSchema, {
      override: {
        case: "statefulSession",
        value: { sessionState: { name: `envoy.http.stateful_session.${type.toLowerCase()}`, typedConfig } },
      },
    });
  },
});
