import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { z } from "zod";
import { routeFeature } from "./feature.ts";

const CLIENT = "%DOWNSTREAM_REMOTE_ADDRESS_WITHOUT_PORT%";
const SCHEME = "%REQ(x-forwarded-proto)%";

/** The headers by which backends that ran behind nginx learn of the client. */
export const forwardedHeaders = routeFeature({
  schema: z.boolean(),
  apply(_, { requestHeaders }, { port }) {
    const header = (key: string, value: string, appendAction: Action) => ({ header: { key, value }, appendAction });
    // CGI turns `Proxy` into HTTP_PROXY.
    requestHeaders.remove.push("proxy", "x-original-forwarded-host");
    requestHeaders.add.push(
      header("x-original-forwarded-for", "%REQ(x-forwarded-for)%", Action.OVERWRITE_IF_EXISTS_OR_ADD),
      // Such backends take its first entry for the client, which behind a proxy the client can write.
      header("x-forwarded-for", CLIENT, Action.OVERWRITE_IF_EXISTS_OR_ADD),
      header("x-real-ip", CLIENT, Action.OVERWRITE_IF_EXISTS_OR_ADD),
      header("x-forwarded-scheme", SCHEME, Action.OVERWRITE_IF_EXISTS_OR_ADD),
      header("x-scheme", SCHEME, Action.OVERWRITE_IF_EXISTS_OR_ADD),
      // Only a trusted proxy's are still there.
      header("x-forwarded-host", "%REQ(:authority)%", Action.ADD_IF_ABSENT),
      header("x-forwarded-port", String(port), Action.ADD_IF_ABSENT),
    );
  },
});
