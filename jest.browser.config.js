import config from "./jest.config.js";

export default { ...config, testMatch: ["**/test/**/*.browser.ts"], maxWorkers: 1 };
