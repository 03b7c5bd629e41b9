import { isIP } from "node:net";
import { Environment } from "@marcbachmann/cel-js";
import { RE2JS } from "re2js";
import { SUBDOMAIN } from "./names.ts";

const patterns = new Map<string, RE2JS>();

/** The schemas' patterns are written for RE2. Some take exponential time as a `RegExp`. */
export function re2(pattern: string): RE2JS {
  if (!patterns.has(pattern)) patterns.set(pattern, RE2JS.compile(pattern));
  return patterns.get(pattern)!;
}

const FORMATS = {
  dns1123Subdomain: `^${SUBDOMAIN}$`,
  qualifiedName: `^(${SUBDOMAIN}/)?([A-Za-z0-9][-A-Za-z0-9_.]{0,61})?[A-Za-z0-9]$`,
};

const environment = new Environment()
  .registerVariable("self", "dyn")
  .registerFunction("isIP(string): bool", (text: string) => isIP(text) !== 0)
  .registerFunction("string.matchesRe2(string): bool", (text: string, pattern: string) => re2(pattern).test(text))
  .registerFunction("breaksFormat(string, string): bool", (format: keyof typeof FORMATS, text: string) => {
    return !re2(FORMATS[format]).test(text);
  });

/** Kubernetes' dialect of CEL, in the terms of the functions above and of the library, whose `has` takes no index. */
function respell(rule: string): string {
  return rule
    .replaceAll(".matches(", ".matchesRe2(")
    .replaceAll(/\.__(\w+?)__/g, ".$1")
    .replaceAll(/has\(([\w.]+\[\d+\])\.(\w+)\)/g, "('$2' in $1)")
    .replaceAll(/format\.(\w+)\(\)\.validate\((.*?)\)\.hasValue\(\)/g, "breaksFormat('$1', $2)");
}

/** The result throws where the API server's evaluation fails too, as on reading an absent field. */
export function compileRule(rule: string): (self: unknown) => boolean {
  const evaluate = environment.parse(respell(rule));
  const { error } = evaluate.check();
  if (error) throw error;
  return (self) => evaluate({ self }) === true;
}
