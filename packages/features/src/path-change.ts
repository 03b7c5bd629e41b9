import { z } from "zod";
import { urlPath } from "./http-values.ts";
import { groupCount, quoteRegex, regexFault } from "./regex.ts";

const CAPTURE = /\$(\d)/g;

export const regexChange = z
  .strictObject({
    type: z.enum(["Regex"]).describe("For other changes a route has the URLRewrite filter."),
    pattern: z.string().describe("An RE2 pattern. A path that it does not match in full stays as it is."),
    value: urlPath.describe("The new path, in which `$1` to `$9` stand for the pattern's groups."),
  })
  .superRefine(({ pattern, value }, context) => {
    const fault = regexFault(pattern);
    if (fault) return context.addIssue(fault);
    const missing = Array.from(value.matchAll(CAPTURE)).find(([, group]) => Number(group) > groupCount(pattern));
    if (missing) context.addIssue(`${missing[0]} names a group that ${JSON.stringify(pattern)} does not have`);
  });

export const pathChange = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Full"), value: urlPath }),
  z.object({ type: z.literal("Prefix"), value: urlPath }),
  regexChange,
]);

export type PathChange = z.infer<typeof pathChange>;

type EnvoyPathChange =
  | { case: "full" | "prefixRewrite"; value: string }
  | { case: "regexRewrite"; value: { pattern: { regex: string }; substitution: string } };

const byRegex = (regex: string, substitution: string): EnvoyPathChange => ({
  case: "regexRewrite",
  value: { pattern: { regex }, substitution },
});

export function envoyPathChange(change: PathChange, prefix = "/"): EnvoyPathChange {
  if (change.type === "Full") return { case: "full", value: change.value || "/" };
  if (change.type === "Regex") {
    return byRegex(`^(?:${change.pattern})$`, change.value.replaceAll("\\", "\\\\").replace(CAPTURE, "\\$1") || "/");
  }
  // Envoy swaps plain text, so when either side is the root the slash that follows needs care.
  const replacement = change.value.replace(/\/+$/, "");
  if (prefix === "/") return { case: "prefixRewrite", value: `${replacement}/` };
  return replacement ? { case: "prefixRewrite", value: replacement } : byRegex(`^${quoteRegex(prefix)}/?`, "/");
}
