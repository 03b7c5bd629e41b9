import { KINDS, type KindName } from "@fairlead/api";
import { pathOf } from "../client/resources.ts";
import type { Selection } from "./list.ts";

/** The objects of a kind that can matter. Helm's releases are large and many, and hold nothing that we read. */
export function selectionOf(kind: KindName, version: string, namespace?: string): Selection {
  return {
    path: pathOf({ ...KINDS[kind], version }, { namespace }),
    fieldSelector: kind === "Secret" ? "type!=helm.sh/release.v1" : undefined,
  };
}
