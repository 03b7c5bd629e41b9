import { writeFileSync } from "node:fs";
import { gatewayApiCrds, type Schema } from "./gateway-api-crds.ts";

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return `Array<${typeOf(schema.items)}>`;
  if (schema.additionalProperties) return `Record<string, ${typeOf(schema.additionalProperties)}>`;
  if (!schema.properties) return schema.type === "integer" ? "number" : (schema.type ?? "unknown");
  // Defaulted fields stay optional: an older release of a CRD may not have them.
  const fields = Object.entries(schema.properties).map(
    ([name, field]) => `${name}${schema.required?.includes(name) ? "" : "?"}: ${typeOf(field)}`,
  );
  return `{ ${fields.join("; ")} }`;
}

export function generateGatewayApiTypes(): void {
  const types = gatewayApiCrds().map(({ spec }) => {
    const stored = spec.versions.find((version) => version.storage)!.schema.openAPIV3Schema.properties!.spec!;
    return `export type ${spec.names.kind}Spec = ${typeOf(stored)};\n`;
  });
  const notice = "// Generated from the Gateway API CRDs (Apache-2.0, The Kubernetes Authors) by `npm run generate`.\n";
  writeFileSync("packages/api/src/generated/gateway-api.ts", [notice, ...types].join("\n"));
}
