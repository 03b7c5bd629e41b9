export { equal } from "./equal.ts";
export { Graph } from "./graph.ts";
export { merge } from "./merge.ts";
export type * from "./types.ts";
