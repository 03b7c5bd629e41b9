import { pack } from "@fairlead/envoy-api";
import { ApiKeyAuthSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/api_key_auth/v3/api_key_auth_pb";
import { z } from "zod";
import { headerName } from "../http-values.ts";
import { resourceName } from "../kubernetes-values.ts";
import { guardFeature, ordinaryHeader, type Place, placesOf } from "./guard-feature.ts";

const KEY = "api-keys";

function keyPlaces(spec: Parameters<typeof placesOf>[0]): Place[] {
  const places = placesOf(spec);
  return places.length > 0 ? places : placesOf({ header: "x-api-key" });
}

export const apiKey = guardFeature({
  schema: z
    .strictObject({
      secretName: resourceName.describe(`A Secret with a line \`client:key\` for each key, under \`${KEY}\`.`),
      header: ordinaryHeader
        .optional()
        .describe("The header that holds the key, with or without `Bearer `. Default: `X-API-Key`, if nothing is set."),
      query: headerName.optional().describe("A query parameter that may hold it."),
      cookie: headerName.optional().describe("A cookie that may hold it."),
      clientHeader: ordinaryHeader.optional().describe("A header that tells the backend the client's name."),
    })
    .refine(
      ({ header = "x-api-key", clientHeader }) => header.toLowerCase() !== clientHeader?.toLowerCase(),
      "clientHeader must not be the header that holds the key",
    )
    .describe("Answers 401 to requests without a known key. The backend never sees the key."),
  stage: () => "authentication",
  instant: true,
  resolve(spec, resolver) {
    const secret = `Secret "${spec.secretName}"`;
    const lines = resolver.secret(spec.secretName, KEY)?.split("\n");
    if (!lines) return undefined;
    const clients = new Map<string, string>();
    for (const [index, line] of lines.entries()) {
      if (/^\s*(#|$)/.test(line)) continue;
      const [, client, key] = /^([!-9;-~]+): *([!-~]+)$/.exec(line.trim()) ?? [];
      if (!client || !key) return resolver.fail(`Line ${index + 1} of ${KEY} in ${secret} is not client:key.`);
      if (clients.has(key)) return resolver.fail(`Line ${index + 1} of ${KEY} in ${secret} repeats an earlier key.`);
      clients.set(key, client);
    }
    if (clients.size === 0) return resolver.fail(`${secret} holds no keys. Write a line client:key under ${KEY}.`);
    return { ...spec, credentials: [...clients].map(([key, client]) => ({ key, client })) };
  },
  identityHeaders: ({ clientHeader }) => (clientHeader ? [clientHeader] : []),
  needs: (spec) => keyPlaces(spec),
  removes: (spec) => keyPlaces(spec),
  filters({ credentials, header, query, cookie, clientHeader }) {
    const sources = [header && { header }, query && { query }, cookie && { cookie }].flatMap((source) => source || []);
    const typedConfig = pack(ApiKeyAuthSchema, {
      credentials,
      keySources: sources.length > 0 ? sources : [{ header: "x-api-key" }],
      forwarding: { header: clientHeader, hideCredentials: true },
    });
    return [[{ name: "api-key", typedConfig }]];
  },
});
