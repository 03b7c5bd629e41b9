import type { KubeObject } from "@fairlead/api";
import { digest } from "../digest.ts";
import type { Part } from "./inventory.ts";
import { isWorkload } from "./observed.ts";

/** A hash of the manifest as last applied. It shows what comparing fields cannot: that one is no longer wanted. */
const APPLIED = "fairlead.dev/applied";
const TEMPLATE = "fairlead.dev/template";

interface Spec {
  replicas?: number;
  template?: unknown;
  ports?: { nodePort?: number }[];
}

export type Manifest = KubeObject & { spec?: Spec };

/** Whether `live` holds all of `wanted`. The server drops empty values, and others may add fields and list items. */
function contains(live: unknown, wanted: unknown): boolean {
  if (wanted === undefined || wanted === null) return true;
  if (typeof wanted !== "object") return live === wanted || (live === undefined && !wanted);
  if (!Array.isArray(wanted)) {
    const fields = (live ?? {}) as Record<string, unknown>;
    return Object.entries(wanted).every(([name, value]) => contains(fields[name], value));
  }
  const items: unknown[] = Array.isArray(live) ? live : [];
  if (typeof wanted[0] === "object") return wanted.every((item) => items.some((other) => contains(other, item)));
  return wanted.length === 0 || (items.length === wanted.length && wanted.every((item, at) => item === items[at]));
}

/** The manifest to apply, given what is there. Undefined for a Service that never had a port. */
export function prepare(manifest: Manifest, live: Part | undefined): Manifest | undefined {
  const liveSpec = live?.spec as Spec | undefined;
  let { spec } = manifest;
  if (manifest.kind === "Service" && !spec?.ports?.length) {
    if (!liveSpec) return undefined;
    // The server keeps the node ports that it gave out.
    spec = { ...spec, ports: liveSpec.ports?.map((port) => ({ ...port, nodePort: undefined })) };
  }
  const annotations = {
    ...manifest.metadata.annotations,
    [APPLIED]: digest(manifest),
    ...(isWorkload(manifest) && { [TEMPLATE]: digest(spec?.template) }),
  };
  // Letting go of a count that only we hold would reset it to one. We hold it until someone else scales.
  if (live?.holdsReplicas && spec?.replicas === undefined) spec = { ...spec, replicas: liveSpec?.replicas };
  return { ...manifest, metadata: { ...manifest.metadata, annotations }, spec };
}

export function isCurrent(prepared: Manifest, live: Part): boolean {
  return contains(live, { ...prepared, apiVersion: undefined });
}

export function replacesPods(prepared: Manifest, live: Part): boolean {
  return prepared.metadata.annotations?.[TEMPLATE] !== live.metadata.annotations?.[TEMPLATE];
}

/** A hash of all that an apply can change. */
export function contentOf(object: Pick<Part, "metadata" | "spec" | "data">): string {
  const { uid, labels, annotations } = object.metadata;
  return digest([uid, labels, annotations, object.spec, object.data]);
}
