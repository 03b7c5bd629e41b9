import { z } from "zod";
import { routeFeature } from "./feature.ts";
import { literalFormat } from "./http-values.ts";
import { envoyPathChange, pathChange, regexChange } from "./path-change.ts";

const PATH = "The path that the backend sees. The query stays.";
const host = z
  .string()
  .regex(/^[A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?(:\d{1,5})?$/, "must be a hostname")
  .optional()
  .describe("The Host that the backend sees.");

/** What the URLRewrite filter cannot say, and so a policy has to. */
export const regexRewrite = z.strictObject({ hostname: host, path: regexChange.optional().describe(PATH) });

export const rewrite = routeFeature({
  schema: z.object({ hostname: host, path: pathChange.optional().describe(PATH) }),
  apply({ hostname, path }, { forward }, { prefix }) {
    if (hostname) forward.hostRewriteSpecifier = { case: "hostRewriteLiteral", value: hostname };
    if (!path) return;
    const change = envoyPathChange(path, prefix);
    forward.pathRewrite = change.case === "full" ? literalFormat(change.value) : undefined;
    forward.prefixRewrite = change.case === "prefixRewrite" ? change.value : undefined;
    forward.regexRewrite = change.case === "regexRewrite" ? change.value : undefined;
  },
});
