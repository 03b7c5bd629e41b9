import { z } from "zod";

/** The operators that tell of the request and its connection. Others can read the proxy's environment, files and secrets. */
const OPERATORS = new RegExp(
  `^(${[
    "REQ|RESP|TRAILER|(REQUEST|RESPONSE)_(HEADER|TRAILER)|PATH|QUERY_PARAMS?",
    "(START|EMIT)_TIME(_LOCAL)?|(\\w+_)?DURATION|(\\w+_)?BYTES(_RECEIVED|_SENT)?",
    "PROTOCOL|RESPONSE_(CODE|CODE_DETAILS|FLAGS|FLAGS_LONG)|GRPC_STATUS(_NUMBER)?|ROUTE_NAME|REQUESTED_SERVER_NAME",
    "CONNECTION_(ID|TERMINATION_DETAILS)|STREAM_ID|TRACE_ID|UNIQUE_ID|HOSTNAME",
    "(UP|DOWN)STREAM_((DIRECT_)?(LOCAL|REMOTE)_(ADDRESS\\w*|PORT)|PEER_\\w+|TLS_(CIPHER|VERSION)|TRANSPORT_FAILURE_REASON)",
    "UPSTREAM_(CLUSTER|HOST|PROTOCOL|REQUEST_ATTEMPT_COUNT)",
  ].join("|")})$`,
);

/** `%%`, an operator as Envoy reads it, or a `%` that starts neither. */
const PERCENT = /%%|%([A-Z0-9_]+)(?:\([^)]*\))?(?::\d+)?%|%/g;

export const logFormat = z
  .string()
  .max(4096)
  .superRefine((text, context) => {
    for (const [token, operator] of text.matchAll(PERCENT)) {
      if (token === "%") return context.addIssue("has a % that starts no operator; write %% for the sign itself");
      if (operator && !OPERATORS.test(operator))
        context.addIssue(`%${operator}% is not among the operators that a log may use`);
    }
  });
