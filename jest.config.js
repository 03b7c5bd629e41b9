export default {
  roots: ["<rootDir>/packages", "<rootDir>/bench"],
  testMatch: ["**/test/**/*.test.ts"],
  transform: { "\\.[jt]sx?$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  // These dependencies ship only as ES modules, and jest runs CommonJS.
  transformIgnorePatterns: [
    "/node_modules/(?!(@kubernetes/client-node|openid-client|oauth4webapi|jose|asn1js|pvtsutils|pvutils|@peculiar/[^/]+|@marcbachmann/cel-js)/)",
  ],
  setupFilesAfterEnv: ["<rootDir>/packages/testing/src/matchers.ts"],
  testTimeout: 60_000,
};
