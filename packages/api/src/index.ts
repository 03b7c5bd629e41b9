export * from "./essentials.ts";
export type * from "./generated/gateway-api.ts";
export * from "./kinds.ts";
export type * from "./kubernetes.ts";
export * from "./meta.ts";
export type * from "./source.ts";
export * from "./status.ts";
export * from "./nginx-settings.ts";
