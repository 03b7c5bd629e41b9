import { availableParallelism } from "node:os";

export default {
  roots: ["<rootDir>/packages", "<rootDir>/bench"],
  testMatch: ["**/test/**/*.test.ts"],
  transform: { "\\.[jt]sx?$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  // These dependencies ship only as ES modules, and jest runs CommonJS.
  transformIgnorePatterns: [
    "/node_modules/(?!(@kubernetes/client-node|openid-client|oauth4webapi|jose|asn1js|pvtsutils|pvutils|@peculiar/[^/]+|@marcbachmann/cel-js)/)",
  ],
  setupFilesAfterEnv: ["<rootDir>/packages/testing/src/matchers.ts"],
  globalSetup: "<rootDir>/packages/testing/src/bundle.js",
  // Much of the time goes to waiting for Envoy, so even two cores carry two workers.
  maxWorkers: Math.min(availableParallelism(), 4),
  testTimeout: 60_000,
};
