import { HttpProtocolOptions_HeadersWithUnderscoresAction as Underscores } from "@fairlead/envoy-api/envoy/config/core/v3/protocol_pb";
import { HttpConnectionManager_PathWithEscapedSlashesAction as Slashes } from "@fairlead/envoy-api/envoy/extensions/filters/network/http_connection_manager/v3/http_connection_manager_pb";
import { z } from "zod";
import type { ManagerPart } from "./manager-part.ts";

const ESCAPED_SLASHES = {
  Keep: Slashes.KEEP_UNCHANGED,
  Decode: Slashes.UNESCAPE_AND_FORWARD,
  Reject: Slashes.REJECT_REQUEST,
};
const UNDERSCORES = { Drop: Underscores.DROP_HEADER, Keep: Underscores.ALLOW, Reject: Underscores.REJECT_REQUEST };

export const requestHandling = z.strictObject({
  escapedSlashes: z
    .enum(["Keep", "Decode", "Reject"])
    .optional()
    .describe("`%2F` and `%5C` in a path. `Decode` comes before matching; `Reject` answers 400. Default: `Keep`."),
  mergeSlashes: z.boolean().optional().describe("Turns `//` into `/` before matching. Default: true."),
  underscoreHeaders: z
    .enum(["Drop", "Keep", "Reject"])
    .optional()
    .describe("Headers with `_` in their name, which some backends confuse with `-`. Default: `Drop`."),
  maxHeaderKilobytes: z
    .int()
    .min(1)
    .max(8192)
    .optional()
    .describe("A request with more bytes of headers gets 431. Default: 60."),
  keepRequestId: z
    .boolean()
    .optional()
    .describe("Keeps any client's `X-Request-ID`. Default: only that of a trusted proxy."),
});

export function handleRequests(settings: z.infer<typeof requestHandling> = {}): ManagerPart {
  const { escapedSlashes = "Keep", mergeSlashes = true, underscoreHeaders = "Drop" } = settings;
  return {
    normalizePath: true,
    mergeSlashes,
    pathWithEscapedSlashesAction: ESCAPED_SLASHES[escapedSlashes],
    commonHttpProtocolOptions: { headersWithUnderscoresAction: UNDERSCORES[underscoreHeaders] },
    maxRequestHeadersKb: settings.maxHeaderKilobytes,
    preserveExternalRequestId: settings.keepRequestId,
  };
}
