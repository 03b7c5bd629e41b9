/** A CEL rule, as in `x-kubernetes-validations`. */
export interface Rule {
  rule: string;
  message: string;
}

/** JSON Schema, with three keywords for what Kubernetes adds to it. */
export interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
  rules?: Rule[];
  /** No two items agree in all these fields. With no field named, no two items are equal. */
  uniqueBy?: string[];
  /** A further schema, which sees the value with its defaults. */
  onceDefaulted?: Schema;
  [keyword: string]: unknown;
}

/** The schema of an object's own fields (all but `apiVersion`, `kind` and `status`) in some versions of its kind. */
export interface VersionedSchema {
  versions: string[];
  schema: Schema;
}
