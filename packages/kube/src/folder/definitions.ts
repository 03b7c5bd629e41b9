import { type InstalledKind, KINDS, type KindName } from "@fairlead/api";
import { fieldsOf } from "../schema.ts";
import { BUILT_IN_SCHEMAS, metadataSchema } from "./built-in-schemas.ts";
import { CRD_SCHEMAS } from "./generated/crd-schemas.ts";
import type { Schema } from "./schema.ts";
import { compileSchema } from "./validation.ts";

function schemaOf(kind: KindName, version: string): Schema {
  const schema = BUILT_IN_SCHEMAS[kind] ?? CRD_SCHEMAS[kind]?.find((one) => one.versions.includes(version))?.schema;
  if (!schema) throw new Error(`${kind} ${version} has no schema: run \`npm run generate\``);
  return schema;
}

const validators = new Map<Schema, ReturnType<typeof compileSchema>>();

export function validatorOf(kind: KindName, version: string): ReturnType<typeof compileSchema> {
  const own = schemaOf(kind, version);
  if (!validators.has(own)) {
    const properties = { apiVersion: {}, kind: {}, metadata: metadataSchema(kind), ...own.properties, status: {} };
    validators.set(own, compileSchema({ ...own, properties }));
  }
  return validators.get(own)!;
}

export function installedKind(kind: KindName): InstalledKind {
  const version = KINDS[kind].versions[0]!;
  const spec = CRD_SCHEMAS[kind]?.find(({ versions }) => versions.includes(version))?.schema.properties?.spec;
  return { version, fields: fieldsOf(spec) };
}
