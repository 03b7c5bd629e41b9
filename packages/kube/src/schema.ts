/** The part of an OpenAPI schema that decides what the API server accepts and keeps of a value. */
export interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
  enum?: unknown[];
  default?: unknown;
  maxItems?: number;
  maxLength?: number;
}

/** What `InstalledKind.fields` holds: each dotted path, and `path=value` for each value of an enum. */
export function fieldsOf(schema: Schema = {}, path = ""): string[] {
  if (schema.items) return fieldsOf(schema.items, path);
  const values = (schema.enum ?? []).map((value) => `${path}=${String(value)}`);
  const fields = Object.entries(schema.properties ?? {}).flatMap(([name, child]) => {
    const field = path ? `${path}.${name}` : name;
    return [field, ...fieldsOf(child, field)];
  });
  return [...values, ...fields];
}
