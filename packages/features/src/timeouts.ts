import { z } from "zod";
import { duration, millisecondsOf, protoDuration } from "./duration.ts";
import { routeFeature } from "./feature.ts";

/** It is applied after `retries`, which decides whether a try can differ from the whole request. */
export const timeouts = routeFeature({
  schema: z.strictObject({
    request: duration.optional().describe("The whole request, with all its tries. Default, and with `0s`: no limit."),
    backendRequest: duration.optional().describe("One try. Default, and with `0s`: no limit."),
    idle: duration.optional().describe("How long a request may go with no byte moving. Default: `5m`."),
  }),
  apply({ request = "0s", backendRequest = "0s", idle }, { forward }) {
    const perTry = millisecondsOf(backendRequest);
    const limits = [millisecondsOf(request)];
    if (!forward.retryPolicy?.numRetries) limits.push(perTry);
    else if (perTry > 0) Object.assign(forward.retryPolicy, { perTryTimeout: protoDuration(perTry) });
    const set = limits.filter((limit) => limit > 0);
    forward.timeout = protoDuration(set.length > 0 ? Math.min(...set) : 0);
    if (idle) forward.idleTimeout = protoDuration(idle);
  },
});
