export * from "./bootstrap.ts";
export * from "./manifests/index.ts";
export * from "./envoy/index.ts";
