import { generateAnnotationReference } from "./annotation-reference.ts";
import { generateEnvoyApi } from "./envoy-api.ts";
import { generateFolderSchemas } from "./folder-schemas.ts";
import { generateGatewayApiTypes } from "./gateway-api-types.ts";
import { generateNginxReference } from "./nginx-reference.ts";
import { generateOwnCrds } from "./own-crds.ts";
import { generateReferencePages } from "./reference-pages.ts";

const steps: Record<string, () => void | Promise<void>> = {
  "envoy-api": generateEnvoyApi,
  "gateway-api-types": generateGatewayApiTypes,
  "own-crds": generateOwnCrds,
  "reference-pages": generateReferencePages,
  "annotation-reference": generateAnnotationReference,
  "nginx-reference": generateNginxReference,
  "folder-schemas": generateFolderSchemas,
};

const wanted = process.argv.slice(2);
for (const [name, step] of Object.entries(steps)) if (wanted.length === 0 || wanted.includes(name)) await step();
