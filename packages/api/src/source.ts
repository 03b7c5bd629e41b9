import type { InstalledKind, KindName, WatchedObject } from "./kinds.ts";

/** Where a cluster or a folder delivers its objects. */
export interface ObjectSink {
  /** `key` is `keyOf(metadata)`, and `object` has been through `essentials`. Undefined deletes. */
  setObject(kind: KindName, key: string, object: WatchedObject | undefined): void;
  setInstalled(kind: KindName, installed: InstalledKind | undefined): void;
}
