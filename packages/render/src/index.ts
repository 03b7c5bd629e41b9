export * from "./bootstrap.ts";
export * from "./manifests/index.ts";
