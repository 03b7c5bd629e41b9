import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KINDS } from "@fairlead/api";
import type { Schema, VersionedSchema } from "@fairlead/kube/folder";
import { parseAllDocuments } from "yaml";
import { type Crd, gatewayApiCrds } from "./gateway-api-crds.ts";

const OWN_CRDS = "charts/fairlead/crds";

const PLAIN_KEYWORDS = new Set([
  ..."type enum const default required pattern multipleOf minimum maximum".split(" "),
  ..."minLength maxLength minItems maxItems minProperties maxProperties".split(" "),
]);
const CHECKED_FORMATS = ["ipv4", "ipv6", "byte"];

interface OpenApi {
  type?: string;
  format?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: boolean;
  exclusiveMaximum?: boolean;
  properties?: Record<string, OpenApi>;
  additionalProperties?: OpenApi | boolean;
  items?: OpenApi;
  not?: OpenApi;
  oneOf?: OpenApi[];
  anyOf?: OpenApi[];
  allOf?: OpenApi[];
  "x-kubernetes-int-or-string"?: boolean;
  "x-kubernetes-preserve-unknown-fields"?: boolean;
  "x-kubernetes-list-type"?: string;
  "x-kubernetes-list-map-keys"?: string[];
  "x-kubernetes-validations"?: { rule: string; message?: string }[];
}

function reduce(source: OpenApi): Schema {
  const schema: Schema = Object.fromEntries(Object.entries(source).filter(([key]) => PLAIN_KEYWORDS.has(key)));
  if (source.format && CHECKED_FORMATS.includes(source.format)) schema.format = source.format;
  if (source.format === "int32") schema.maximum ??= 2 ** 31 - 1;
  if (source.exclusiveMinimum) schema.exclusiveMinimum = source.minimum;
  if (source.exclusiveMaximum) schema.exclusiveMaximum = source.maximum;
  if (source.items) schema.items = reduce(source.items);
  if (source.not) schema.not = reduce(source.not);
  if (source["x-kubernetes-int-or-string"]) {
    schema.type = ["integer", "string"];
  } else {
    const choices = (["oneOf", "anyOf", "allOf"] as const).filter((key) => source[key]);
    if (choices.length > 0)
      schema.onceDefaulted = Object.fromEntries(choices.map((key) => [key, source[key]!.map(reduce)]));
  }
  if (source.properties) {
    schema.properties = Object.fromEntries(Object.entries(source.properties).map(([key, one]) => [key, reduce(one)]));
  }
  if (typeof source.additionalProperties === "object") {
    schema.additionalProperties = reduce(source.additionalProperties);
  } else if (source.type === "object" && !source["x-kubernetes-preserve-unknown-fields"]) {
    schema.additionalProperties = source.additionalProperties ?? false;
  }
  if (source["x-kubernetes-list-type"] === "set") schema.uniqueBy = [];
  if (source["x-kubernetes-list-type"] === "map") schema.uniqueBy = source["x-kubernetes-list-map-keys"];
  // A file has no earlier version of an object for `oldSelf` to stand for.
  const rules = source["x-kubernetes-validations"]?.filter(({ rule }) => !rule.includes("oldSelf"));
  if (rules?.length) schema.rules = rules.map(({ rule, message = `failed rule: ${rule}` }) => ({ rule, message }));
  return schema;
}

function schemasOf({ spec }: Crd): VersionedSchema[] {
  const distinct = new Map<string, VersionedSchema>();
  for (const version of spec.versions) {
    const root = version.schema.openAPIV3Schema;
    const schema = reduce({ ...root, properties: { spec: root.properties!.spec! } });
    const text = JSON.stringify(schema);
    distinct.set(text, { versions: [...(distinct.get(text)?.versions ?? []), version.name], schema });
  }
  return [...distinct.values()];
}

export function generateFolderSchemas(): void {
  const own = readdirSync(OWN_CRDS)
    .filter((file) => file.endsWith(".yaml"))
    .flatMap((file) => parseAllDocuments(readFileSync(join(OWN_CRDS, file), "utf8")))
    .map((document) => document.toJS() as Crd);
  const rows = [...gatewayApiCrds(), ...own]
    .filter((crd) => crd.spec.names.kind in KINDS)
    .map((crd) => `  ${crd.spec.names.kind}: ${JSON.stringify(schemasOf(crd))},`);
  const lines = [
    "// Generated from Fairlead's CRDs and those of Gateway API (Apache-2.0, The Kubernetes Authors) by `npm run generate`.",
    'import type { VersionedSchema } from "../schema.ts";',
    "",
    "export const CRD_SCHEMAS: Record<string, VersionedSchema[]> = {",
    ...rows,
    "};",
  ];
  writeFileSync("packages/kube/src/folder/generated/crd-schemas.ts", `${lines.join("\n")}\n`);
}
