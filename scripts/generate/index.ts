import { generateEnvoyApi } from "./envoy-api.ts";
import { generateGatewayApiTypes } from "./gateway-api-types.ts";

const steps: Record<string, () => void | Promise<void>> = {
  "envoy-api": generateEnvoyApi,
  "gateway-api-types": generateGatewayApiTypes,
};

const wanted = process.argv.slice(2);
for (const [name, step] of Object.entries(steps)) if (wanted.length === 0 || wanted.includes(name)) await step();
