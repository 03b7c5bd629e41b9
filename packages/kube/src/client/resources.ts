import type { FieldSet, LiveObject } from "./client.ts";

/** One version of a kind, as the API server addresses it. */
export interface Resource {
  group: string;
  version: string;
  plural: string;
}

export const SECRETS: Resource = { group: "", version: "v1", plural: "secrets" };
export const CONFIG_MAPS: Resource = { group: "", version: "v1", plural: "configmaps" };

/** The path of an object, or without a name that of its collection. */
export function pathOf(
  { group, version, plural }: Resource,
  { namespace, name }: { namespace?: string; name?: string } = {},
): string {
  const root = group ? `/apis/${group}/${version}` : `/api/${version}`;
  const scope = namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${root}${scope}/${plural}${name ? `/${encodeURIComponent(name)}` : ""}`;
}

/** Whether the API server has `manager` on record as having set a field. */
export function manages(object: LiveObject, manager: string, ...field: string[]): boolean {
  return (object.metadata.managedFields ?? []).some(
    (entry) =>
      entry.manager === manager &&
      field.reduce<FieldSet | undefined>((fields, name) => fields?.[`f:${name}`], entry.fieldsV1) !== undefined,
  );
}
