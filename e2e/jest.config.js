import unit from "../jest.config.js";

// One file at a time: some restart the controller, or set the cluster's default IngressClass.
export default {
  transform: unit.transform,
  transformIgnorePatterns: unit.transformIgnorePatterns,
  roots: ["<rootDir>/installed"],
  maxWorkers: 1,
  testTimeout: 120_000,
};
