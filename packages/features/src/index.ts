export * from "./proxy-config.ts";
export * from "./kubernetes-values.ts";
