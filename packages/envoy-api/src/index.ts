export type * from "./resource.ts";
export { encode, pack } from "./encoding.ts";
