export * from "./proxy-config.ts";
