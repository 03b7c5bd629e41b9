import { z } from "zod";

export const headerName = z.string().regex(/^[A-Za-z0-9!#$%&'*+\-.^_`|~]+$/, "must be an HTTP header name");

export const headerValue = z
  .string()
  .max(4096)
  .regex(/^[\t\P{Cc}]*$/u, "must not hold control characters such as a line break");

export const hostname = z.string().regex(/^[A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?$/, "must be a hostname");

export const urlPath = z
  .string()
  .regex(/^(\/[!"$->@-~]*)?$/, "must start with / and hold no space, ?, # or character beyond ASCII");

/** Envoy reads many strings as formats, in which `%` could name its environment. This keeps text as text. */
export function literalFormat(text: string): string {
  return text.replaceAll("%", "%%");
}
