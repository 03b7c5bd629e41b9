import type { IngressPath } from "@fairlead/api";
import { groupCount, type PathChange, quoteRegex, regexFault, type RouteFeatures } from "@fairlead/features";
import type { Rule } from "../../model/rule.ts";
import { rankOf } from "../../precedence.ts";
import { ANY_PATH, type CheckedMatch, checked, pathMatch, type RankedMatch } from "../../routes/matches.ts";
import type { NginxOptions } from "../options.ts";
import { redirectTo } from "./routing.ts";

export type WrittenMatch = RankedMatch & Pick<Rule, "written">;

/** nginx tries the longest text first, whether it is a pattern or a prefix. */
const byLength = (path: string) => rankOf({ path: { type: "Prefix", value: path } });

const patternOf = (path: string) => `(?i)(?:${path}).*`;

export function regexMatch(path: string): CheckedMatch {
  // Checked alone first, so that it cannot close the group that is put around it.
  const alone = checked({ path: { type: "Regex", value: path } }, byLength(path));
  if (alone.fault) return alone;
  return checked({ path: path === "/" ? ANY_PATH : { type: "Regex", value: patternOf(path) } }, byLength(path));
}

export function usesRegex(nginx: NginxOptions | undefined, paths: IngressPath[]): boolean {
  const { useRegex = false, rewriteTarget } = nginx ?? {};
  return useRegex || (rewriteTarget !== undefined && paths.some(({ path }) => (path || "/") !== rewriteTarget));
}

/** A path as ingress-nginx matches it. */
export function nginxMatch({ path: text, pathType }: IngressPath, regex: boolean): CheckedMatch<WrittenMatch> {
  const path = text || "/";
  const exact = pathType === "Exact";
  const result = regex
    ? regexMatch(path)
    : pathType === "ImplementationSpecific" && !path.endsWith("/")
      ? checked({ path: { type: "Regex", value: `${quoteRegex(path)}.*` } }, byLength(path))
      : checked({ path: pathMatch(exact ? "Exact" : "Prefix", path) });
  return result.fault ? result : { value: { ...result.value, written: { path, exact } } };
}

function changeOf(path: string, target: string): PathChange {
  const groups = regexFault(path) ? 0 : groupCount(path);
  // To nginx a group that the pattern lacks is empty.
  const value = target.replace(/\$(\d)/g, (capture, group) => (Number(group) <= groups ? capture : ""));
  return /\$\d/.test(value) ? { type: "Regex", pattern: patternOf(path), value } : { type: "Full", value };
}

export function withHeader(edits: RouteFeatures["requestHeaders"], name: string, value: string) {
  // First, so that a header that the Ingress sets by name wins.
  return { ...edits, set: [{ name, value }, ...(edits?.set ?? [])] };
}

/** The features of a path, with what `rewrite-target` adds. */
export function rewritten(features: RouteFeatures, path: string, nginx: NginxOptions): RouteFeatures {
  const { rewriteTarget: target, forwardedPrefix } = nginx;
  if (!target || target === path || features.redirect) return features;
  if (!target.startsWith("/")) {
    const { path: to, query: _, ...origin } = redirectTo(target)!;
    return { ...features, redirect: { ...origin, path: to?.type === "Full" ? changeOf(path, to.value) : to } };
  }
  return {
    ...features,
    rewrite: { ...features.rewrite, path: changeOf(path, target) },
    ...(forwardedPrefix && {
      requestHeaders: withHeader(features.requestHeaders, "X-Forwarded-Prefix", forwardedPrefix),
    }),
  };
}

/** A redirect that no path of the Ingress spells out. */
export function implied(
  { source, created, field }: Pick<Rule, "source" | "created" | "field">,
  path: Rule["match"]["path"],
  redirect: RouteFeatures["redirect"],
  rank = rankOf({ path }),
): Rule {
  return { source, created, field, match: { path }, rank, features: { redirect }, shares: [], implied: true };
}

/** `/x` leads to `/x/` where only the latter is a path. It ranks below a real Exact path, and above any prefix. */
export function slashRedirects(rules: Rule[]): Rule[] {
  const paths = new Set(rules.map(({ written }) => written?.path));
  return rules.flatMap((rule) => {
    const { path = "" } = rule.written ?? {};
    const bare = path.slice(0, -1);
    if (!path.endsWith("/") || !bare || paths.has(bare) || rule.match.path.type === "Regex") return [];
    const rank = rankOf({ path: { type: "Regex", value: bare } });
    return [implied(rule, { type: "Exact", value: bare }, { path: { type: "Full", value: path }, status: 301 }, rank)];
  });
}

/** It outranks even an Exact path for the root. */
export function appRoot(rule: Rule, value: string): Rule {
  const root = { type: "Exact" as const, value: "/" };
  return implied(rule, root, { path: { type: "Full", value }, query: "" }, rankOf({ path: root }).with(1, 2));
}
