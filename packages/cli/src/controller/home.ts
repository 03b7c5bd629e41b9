import type { Cluster } from "@fairlead/kube";

/** The cluster, and where in it the controller keeps its own state. */
export interface Home {
  cluster: Cluster;
  namespace: string;
  /** The prefix of each object's name. */
  name: string;
}

export const OWN_LABELS = { "app.kubernetes.io/managed-by": "fairlead" };

export const toBase64 = (text: string) => Buffer.from(text).toString("base64");
export const fromBase64 = (encoded = "") => Buffer.from(encoded, "base64").toString();

/** JSON that a person may have edited, or that a stranger sent. */
export function parseLeniently(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
