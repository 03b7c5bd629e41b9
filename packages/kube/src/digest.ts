import { createHash } from "node:crypto";

/** JSON that is the same for values that Kubernetes treats alike: keys are sorted, and an empty list is no list. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part: unknown) => {
    if (Array.isArray(part)) return part.length > 0 ? part : undefined;
    if (typeof part !== "object" || part === null) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** A short hash that fits in a name or an annotation. */
export function digest(value: unknown): string {
  return createHash("sha256").update(canonical({ value })).digest("hex").slice(0, 20);
}
