import { z } from "zod";
import { routeFeature } from "./feature.ts";
import { hostname, literalFormat } from "./http-values.ts";
import { envoyPathChange, pathChange } from "./path-change.ts";

export const rewrite = routeFeature({
  schema: z.object({
    hostname: hostname.optional().describe("The Host that the backend sees."),
    path: pathChange.optional().describe("The path that the backend sees. The query stays."),
  }),
  apply({ hostname, path }, { forward }, { prefix }) {
    if (hostname) forward.hostRewriteSpecifier = { case: "hostRewriteLiteral", value: hostname };
    if (!path) return;
    const change = envoyPathChange(path, prefix);
    forward.pathRewrite = change.case === "full" ? literalFormat(change.value) : undefined;
    forward.prefixRewrite = change.case === "prefixRewrite" ? change.value : undefined;
    forward.regexRewrite = change.case === "regexRewrite" ? change.value : undefined;
  },
});
