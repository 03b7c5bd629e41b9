export * from "./bootstrap.ts";
export * from "./manifests/index.ts";
export * from "./envoy/index.ts";
export { DRAIN_HEADER, DRAIN_PATH } from "./drain.ts";
