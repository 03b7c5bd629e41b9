// An entry of its own, so that reading files loads no cluster client, and the controller no schemas.
export { Catalog, formatLocation } from "./catalog.ts";
export { type FileProblem, type Location, Manifest } from "./manifest.ts";
export type * from "./schema.ts";
export { type FolderOptions, FolderSource, PathError } from "./source.ts";
