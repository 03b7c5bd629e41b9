import { RE2JS } from "re2js";

const MAX_INSTRUCTIONS = 1000;

/** Why Envoy could not use a pattern, if it could not. One that may hold a secret is named by its `subject`, never quoted. */
export function regexFault(pattern: string, subject?: string): string | undefined {
  const name = `the regex ${subject ? `for ${subject}` : JSON.stringify(pattern)}`;
  if (pattern === "") return "the regex is empty";
  // One Unicode class alone compiles to thousands of instructions in Envoy, which matches bytes.
  if (/[^ -~]/.test(pattern) || /\\[pP]/.test(pattern.replaceAll("\\\\", ""))) {
    return `${name} goes beyond printable ASCII; match other characters in their percent-encoded form`;
  }
  try {
    const size = RE2JS.compile(pattern).programSize();
    if (size <= MAX_INSTRUCTIONS) return undefined;
    return `${name} compiles to ${size} instructions, and the limit is ${MAX_INSTRUCTIONS}; use smaller repeat counts`;
  } catch (error) {
    const detail = subject ? "" : ` (${(error as Error).message})`;
    return `${name} is not valid RE2, which has no lookarounds or backreferences${detail}`;
  }
}

export function groupCount(pattern: string): number {
  return RE2JS.compile(pattern).groupCount();
}

/** A pattern that matches just this text. */
export function quoteRegex(text: string): string {
  return RE2JS.quote(text);
}
