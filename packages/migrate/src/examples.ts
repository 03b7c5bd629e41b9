import type { TextMatch } from "@fairlead/features";
import { RE2JS } from "re2js";

const TOKEN = /\(\?[a-zA-Z-]+\)|\((?:\?[a-zA-Z-]*:|\?P?<\w+>)?|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\\.|\{\d+,?\d*\}|./gs;
const CHARACTERS = "a1A-_./~bcdefghijklmnopqrstuvwxyz023456789BCDEFGHIJKLMNOPQRSTUVWXYZ=;".split("");

export function accepts({ type, value }: TextMatch, text: string): boolean {
  if (type === "Regex") return RE2JS.matches(value, text);
  return text === value || (type === "Prefix" && text.startsWith(value === "/" ? value : `${value}/`));
}

/** Takes the first of each choice. What is optional is written `times` times. */
function spell(pattern: string, times: 0 | 1): string {
  const open = [{ parts: [] as string[], settled: false }];
  let last = "";
  for (const [token] of pattern.matchAll(TOKEN)) {
    const group = open.at(-1)!;
    const { parts, settled } = group;
    const count = token === "*" || token === "?" ? times : Number(/^\{(\d+)/.exec(token)?.[1] ?? Number.NaN);
    const lazy = token === "?" && /^[*+?{]/.test(last);
    last = token;
    if (token === ")") {
      open.pop();
      if (!open.at(-1)!.settled) open.at(-1)!.parts.push(parts.join(""));
    } else if (token.startsWith("(")) {
      if (!token.endsWith(")")) open.push({ parts: [], settled: false });
    } else if (token === "|") group.settled = true;
    else if (settled || lazy || /^([+^$]|\\[AbBz])$/.test(token)) continue;
    else if (count >= 0) parts.push((parts.pop() ?? "").repeat(count));
    // A dot between letters is, as a rule, meant as itself.
    else if (token === "." && !/\.[*+]/.test(pattern)) parts.push(".");
    else if (/^(\.|\[.+|\\\w)$/.test(token)) parts.push(CHARACTERS.find((one) => RE2JS.matches(token, one)) ?? "");
    else parts.push(token.at(-1)!);
  }
  return open[0]!.parts.join("");
}

/** Texts that a match accepts, the shortest first. A regex may be too intricate to give any. */
export function examplesOf(match: TextMatch): string[] {
  if (match.type !== "Regex") return [match.value];
  const pattern = match.value.replace(/\\Q(.*?)(\\E|$)/g, (_, text: string) => RE2JS.quote(text));
  return [...new Set([spell(pattern, 0), spell(pattern, 1)])].filter((text) => accepts(match, text));
}
