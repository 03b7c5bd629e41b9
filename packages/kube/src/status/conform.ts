import type { Schema } from "../schema.ts";

/** A value as the API server will store it: with defaults, without unknown fields, and cut to the schema's limits. */
export function conform<T>(value: T, schema: Schema | undefined): T;
export function conform(value: unknown, schema: Schema | undefined): unknown {
  if (!schema) return value;
  if (value === undefined) return schema.default;
  if (typeof value === "string") return value.slice(0, schema.maxLength);
  if (Array.isArray(value)) return value.slice(0, schema.maxItems).map((item: unknown) => conform(item, schema.items));
  if (!schema.properties || typeof value !== "object" || value === null) return value;
  const kept: Record<string, unknown> = {};
  for (const [name, child] of Object.entries(schema.properties)) {
    const field = conform((value as Record<string, unknown>)[name], child);
    if (field !== undefined) kept[name] = field;
  }
  return kept;
}
