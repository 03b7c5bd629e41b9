import type { ProxyConfigSpec } from "@fairlead/features";
import { normalisePath } from "../paths.ts";
import type { Request } from "./request.ts";

const ESCAPED_SLASH = /%2f|%5c/gi;

/** The request as a proxy with these settings takes it. */
export function handled(request: Request, { http = {} }: ProxyConfigSpec = {}): Request {
  const { escapedSlashes, mergeSlashes, underscoreHeaders } = http;
  const [sent = ""] = request.target.split("?");
  const underscored = [...request.headers.keys()].find((name) => name.includes("_"));
  const faults = [
    escapedSlashes === "Reject" && sent.match(ESCAPED_SLASH) && "an escaped slash in the path",
    underscoreHeaders === "Reject" && underscored && `the underscore in the header ${underscored}`,
  ];
  return {
    ...request,
    path: normalisePath(escapedSlashes === "Decode" ? sent.replace(ESCAPED_SLASH, "/") : sent, mergeSlashes),
    headers: new Map([...request.headers].filter(([name]) => underscoreHeaders === "Keep" || !name.includes("_"))),
    rejectedFor: faults.find((fault) => typeof fault === "string"),
  };
}
