import { hash } from "node:crypto";

/** A short, stable name for any text. */
export function digest(text: string, length = 10): string {
  return hash("sha256", text).slice(0, length);
}
