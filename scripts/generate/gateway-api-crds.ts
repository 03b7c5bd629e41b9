import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAllDocuments } from "yaml";

const MODULE = "sigs.k8s.io/gateway-api@v1.7.0";

export interface Schema {
  type?: string;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
  required?: string[];
}

export interface Crd {
  kind: string;
  spec: {
    group: string;
    names: { kind: string };
    versions: { name: string; served: boolean; storage: boolean; schema: { openAPIV3Schema: Schema } }[];
  };
}

/** The experimental channel's CRDs, which hold every field of the standard channel too. */
export function gatewayApiCrds(): Crd[] {
  const env = { ...process.env, GOTOOLCHAIN: "go1.27.3" };
  const { Dir } = JSON.parse(execFileSync("go", ["mod", "download", "-json", MODULE], { encoding: "utf8", env }));
  const folder = join(Dir, "config/crd/experimental");
  return readdirSync(folder)
    .flatMap((file) => parseAllDocuments(readFileSync(join(folder, file), "utf8")))
    .map((document) => document.toJS() as Crd)
    .filter((crd) => crd?.kind === "CustomResourceDefinition" && crd.spec.names.kind !== "XMesh");
}
