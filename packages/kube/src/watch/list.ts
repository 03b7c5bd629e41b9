import type { KubeClient, LiveObject } from "../client/client.ts";

export interface Selection {
  path: string;
  labelSelector?: string;
  fieldSelector?: string;
  metadataOnly?: boolean;
}

interface Page<T> {
  metadata: { resourceVersion: string; continue?: string };
  items: T[] | null;
}

// Small enough that parsing one page holds up nothing else.
const PAGE_SIZE = "250";

export const metadataAs = (kind: string) => `application/json;as=${kind};g=meta.k8s.io;v=v1`;

/** Visits each object of one consistent list, a page at a time, and returns the list's resourceVersion. */
export async function list<T = LiveObject>(
  client: KubeClient,
  { path, labelSelector, fieldSelector, metadataOnly }: Selection,
  visit: (object: T) => void,
  signal?: AbortSignal,
): Promise<string> {
  const accept = metadataOnly ? metadataAs("PartialObjectMetadataList") : undefined;
  for (let next: string | undefined; ; ) {
    const query = { labelSelector, fieldSelector, limit: PAGE_SIZE, continue: next };
    const page: Page<T> = await client.get(path, { query, accept, signal });
    for (const object of page.items ?? []) visit(object);
    next = page.metadata.continue;
    if (!next) return page.metadata.resourceVersion;
  }
}
