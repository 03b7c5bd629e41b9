export { Pipeline } from "./pipeline.ts";
export { type EnvoyProcess, startEnvoy } from "./run/envoy-process.ts";
export { findEnvoy } from "./run/find-envoy.ts";
export { LocalProxy } from "./run/local-proxy.ts";
export { obstacleTo } from "./run/ports.ts";
