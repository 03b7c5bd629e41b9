import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import type { PrincipalSchema } from "@fairlead/envoy-api/envoy/config/rbac/v3/rbac_pb";
import {
  JwtAuthenticationSchema,
  type JwtProviderSchema,
} from "@fairlead/envoy-api/envoy/extensions/filters/http/jwt_authn/v3/config_pb";
import { RBACSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/rbac/v3/rbac_pb";
import type { ValueMatcherSchema } from "@fairlead/envoy-api/envoy/type/matcher/v3/value_pb";
import { z } from "zod";
import { duration, millisecondsOf, protoDuration } from "../duration.ts";
import type { HttpFilter } from "../feature.ts";
import { headerName } from "../http-values.ts";
import { resourceName } from "../kubernetes-values.ts";
import { stringMatcher } from "../matchers.ts";
import {
  caConfigMapName,
  type GuardContext,
  guardFeature,
  httpUri,
  httpUrl,
  identityHeader,
  ordinaryHeader,
  type Resolver,
  placesOf,
} from "./guard-feature.ts";
import { signingKeys } from "./jwks.ts";

const KEY = "jwks.json";
const CACHE = "10m";
const PAYLOADS = "envoy.filters.http.jwt_authn";

const text = z.string().min(1).max(1024);

const claim = text
  .refine((name) => pathOf(name).every(Boolean), "must not begin or end with a dot, or hold two in a row")
  .describe("The claim's name. A dot leads into an object, as in `realm_access.roles`, unless the name is a URL.");

const pathOf = (name: string) => (name.includes("://") ? [name] : name.split("."));

const jwks = z
  .strictObject({
    configMapName: resourceName.optional().describe(`A ConfigMap with the issuer's public keys under \`${KEY}\`.`),
    uri: httpUrl.optional().describe("In place of `configMapName`: where the proxies fetch them."),
    caConfigMapName,
    cacheDuration: duration
      .refine((length) => millisecondsOf(length) >= 1000, "must be 1s or more")
      .optional()
      .describe(`How long fetched keys are used. Default: \`${CACHE}\`.`),
  })
  .refine(({ configMapName, uri }) => !configMapName !== !uri, "set either configMapName or uri")
  .describe("The keys that sign its tokens.");

const provider = z.strictObject({
  issuer: text.describe("What `iss` must be."),
  audiences: z.array(text).max(16).optional().describe("`aud` must hold one of these. Default: any audience."),
  jwks,
  header: ordinaryHeader
    .optional()
    .describe("A header that holds the bare token. Default, without `cookie`: `Authorization`, after `Bearer `."),
  cookie: headerName.optional().describe("A cookie that may hold it."),
  requiredClaims: z
    .array(
      z.strictObject({
        claim,
        values: z.array(text).min(1).max(64).describe("It must be, or list, one of these. `scope` is a list of words."),
      }),
    )
    .max(16)
    .optional()
    .describe("A valid token that fails any of these gets 403."),
  claimsToHeaders: z
    .array(z.strictObject({ claim, header: identityHeader.describe("The header. The client's own is removed.") }))
    .max(16)
    .optional()
    .describe("Claims that the backend gets as headers."),
});

type Keys = { local: string } | { uri: string; backend: string };
/** `name` is where Envoy notes the claims of a valid token. */
type Provider = z.infer<typeof provider> & { name: string; keys: Keys };

function keysOf({ configMapName, uri, caConfigMapName }: z.infer<typeof jwks>, resolver: Resolver): Keys | undefined {
  if (uri) {
    const backend = resolver.url(uri, resolver.ca(caConfigMapName));
    return backend ? { uri, backend } : undefined;
  }
  const written = resolver.configMap(configMapName!, KEY);
  if (written === undefined) return undefined;
  const local = signingKeys(written);
  if (local) return { local };
  return resolver.fail(`${KEY} in ConfigMap "${configMapName}" is not a JWKS with an RSA, EC or Ed25519 signing key.`);
}

function tokenSources({ cookie, header = cookie ? undefined : "authorization" }: z.infer<typeof provider>) {
  return { header, cookie };
}

function envoyProvider(own: Provider, { clusterOf }: GuardContext): MessageInitShape<typeof JwtProviderSchema> {
  const { keys, claimsToHeaders = [] } = own;
  const { header, cookie } = tokenSources(own);
  return {
    issuer: own.issuer,
    audiences: own.audiences,
    // Keys are fetched when a token first needs them. Fetching ahead would ask the issuer once for each rule.
    jwksSourceSpecifier:
      "local" in keys
        ? { case: "localJwks", value: { specifier: { case: "inlineString", value: keys.local } } }
        : {
            case: "remoteJwks",
            value: {
              httpUri: httpUri(keys.uri, clusterOf(keys.backend)),
              cacheDuration: protoDuration(own.jwks.cacheDuration ?? CACHE),
            },
          },
    fromHeaders: header ? [{ name: header, valuePrefix: /^authorization$/i.test(header) ? "Bearer " : "" }] : [],
    fromCookies: cookie ? [cookie] : [],
    forward: true,
    payloadInMetadata: own.name,
    normalizePayloadInMetadata: { spaceDelimitedClaims: ["scope", "scp"] },
    claimToHeaders: claimsToHeaders.map(({ claim, header }) => ({
      headerName: header,
      claimPath: pathOf(claim).map((key) => ({ key })),
    })),
  };
}

function verifyToken(providers: Provider[], context: GuardContext): HttpFilter {
  const each = providers.map(({ name }) => ({ requiresType: { case: "providerName" as const, value: name } }));
  const value =
    each.length > 1 ? { requiresType: { case: "requiresAny" as const, value: { requirements: each } } } : each[0]!;
  const typedConfig = pack(JwtAuthenticationSchema, {
    providers: Object.fromEntries(providers.map((own) => [own.name, envoyProvider(own, context)])),
    rules: [{ match: { pathSpecifier: { case: "prefix", value: "" } }, requirementType: { case: "requires", value } }],
  });
  return { name: "jwt", typedConfig };
}

type ValueMatcher = MessageInitShape<typeof ValueMatcherSchema>;

/** The text itself, the boolean or whole number that it spells, or a list that holds one of those. */
function matchersOf(value: string): ValueMatcher[] {
  const plain: ValueMatcher[] = [
    { matchPattern: { case: "stringMatch", value: stringMatcher({ type: "Exact", value }) } },
  ];
  if (/^(true|false)$/.test(value)) plain.push({ matchPattern: { case: "boolMatch", value: value === "true" } });
  if (/^(0|-?[1-9]\d{0,14})$/.test(value)) {
    plain.push({
      matchPattern: { case: "doubleMatch", value: { matchPattern: { case: "exact", value: Number(value) } } },
    });
  }
  return plain.flatMap((value) => [
    value,
    { matchPattern: { case: "listMatch", value: { matchPattern: { case: "oneOf", value } } } },
  ]);
}

function holdsClaims({ name, issuer, requiredClaims = [] }: Provider): MessageInitShape<typeof PrincipalSchema> {
  const ids = [{ claim: "iss", values: [issuer] }, ...requiredClaims].map(({ claim, values }) => {
    const path = [name, ...pathOf(claim)].map((value) => ({ segment: { case: "key" as const, value } }));
    const value: ValueMatcher = {
      matchPattern: { case: "orMatch", value: { valueMatchers: values.flatMap(matchersOf) } },
    };
    return {
      identifier: { case: "sourcedMetadata" as const, value: { metadataMatcher: { filter: PAYLOADS, path, value } } },
    };
  });
  return { identifier: { case: "andIds", value: { ids } } };
}

function requireClaims(providers: Provider[]): HttpFilter {
  const claims = {
    permissions: [{ rule: { case: "any" as const, value: true } }],
    principals: providers.map(holdsClaims),
  };
  return { name: "jwt-claims", typedConfig: pack(RBACSchema, { rules: { policies: { claims } } }) };
}

export const jwt = guardFeature({
  schema: z
    .strictObject({ providers: z.array(provider).min(1).max(8).describe("A token from any one of these will do.") })
    .describe("Answers 401 to requests without a valid JSON Web Token. The backend gets the token too."),
  stage: () => "authentication",
  resolve(spec, resolver): Provider[] | undefined {
    const providers = spec.providers.flatMap((own, index) => {
      const keys = keysOf(own.jwks, resolver);
      return keys ? [{ ...own, keys, name: `${resolver.owner}/${index}` }] : [];
    });
    return providers.length === spec.providers.length ? providers : undefined;
  },
  identityHeaders: ({ providers }) =>
    providers.flatMap(({ claimsToHeaders = [] }) => claimsToHeaders.map(({ header }) => header)),
  needs: ({ providers }) => providers.flatMap((own) => placesOf(tokenSources(own))),
  filters: (providers, context) => [
    [verifyToken(providers, context)],
    ...(providers.some(({ requiredClaims }) => requiredClaims?.length) ? [[requireClaims(providers)]] : []),
  ],
});
