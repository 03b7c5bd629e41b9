import { type InstalledKind, KINDS, type KindName } from "@fairlead/api";
import { type KubeClient, tolerate } from "../client/client.ts";
import { pathOf, type Resource } from "../client/resources.ts";
import { fieldsOf, type Schema } from "../schema.ts";

export const CRDS: Resource = { group: "apiextensions.k8s.io", version: "v1", plural: "customresourcedefinitions" };

/** A kind as this cluster serves it. */
export interface ServedKind extends InstalledKind {
  statusSchema?: Schema;
}

interface Crd {
  spec: { versions: { name: string; served: boolean; schema?: { openAPIV3Schema?: Schema } }[] };
  status?: { conditions?: { type: string; status: string }[] | null };
}

/** The name of the CRD that defines a kind. Kubernetes' own kinds have none. */
export function crdNameOf(kind: KindName): string | undefined {
  const { optional, plural, group } = KINDS[kind];
  return optional && kind !== "ClusterTrustBundle" ? `${plural}.${group}` : undefined;
}

async function discoverByCrd(client: KubeClient, kind: KindName, name: string, signal?: AbortSignal) {
  const crd = await client.get<Crd>(pathOf(CRDS, { name }), { signal }).catch(tolerate(404));
  if (!crd?.status?.conditions?.some(({ type, status }) => type === "Established" && status === "True")) return;
  const [best] = KINDS[kind].versions.flatMap((version) =>
    crd.spec.versions.filter(({ name, served }) => served && name === version),
  );
  const { spec, status } = best?.schema?.openAPIV3Schema?.properties ?? {};
  return best && { version: best.name, fields: fieldsOf(spec), statusSchema: status };
}

/** API discovery, which every user may read. It names versions but not fields. */
export async function discoverByApi(client: KubeClient, kind: KindName, signal?: AbortSignal) {
  const { group, versions, plural } = KINDS[kind];
  for (const version of versions) {
    const served = await client
      .get<{ resources: { name: string }[] }>(`/apis/${group}/${version}`, { signal })
      .catch(tolerate(404));
    if (served?.resources.some(({ name }) => name === plural)) return { version, fields: [] };
  }
}

/** Undefined when the cluster serves no version of the kind that Fairlead can read. */
export async function discover(
  client: KubeClient,
  kind: KindName,
  signal?: AbortSignal,
): Promise<ServedKind | undefined> {
  if (!KINDS[kind].optional) return { version: "v1", fields: [] };
  const crd = crdNameOf(kind);
  return crd ? discoverByCrd(client, kind, crd, signal) : discoverByApi(client, kind, signal);
}
