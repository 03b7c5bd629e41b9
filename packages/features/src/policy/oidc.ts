import { createHash, createHmac } from "node:crypto";
import { pack } from "@fairlead/envoy-api";
import {
  OAuth2Config_AuthType as AuthType,
  OAuth2Schema,
  CookieConfig_SameSite as SameSite,
} from "@fairlead/envoy-api/envoy/extensions/filters/http/oauth2/v3/oauth_pb";
import { z } from "zod";
import { protoDuration } from "../duration.ts";
import { literalFormat } from "../http-values.ts";
import { resourceName } from "../kubernetes-values.ts";
import { headerMatcher, stringMatcher } from "../matchers.ts";
import { caConfigMapName, guardFeature, httpUri, httpUrl, ordinaryHeader } from "./guard-feature.ts";

const KEY = "client-secret";
const REDIRECT_PATH = "/oauth2/callback";
const LOGOUT_PATH = "/oauth2/logout";
const ORIGIN = "%REQ(x-forwarded-proto)%://%REQ(:authority)%";
const COOKIES = ["bearerToken", "oauthHmac", "oauthExpires", "idToken", "refreshToken", "oauthNonce", "codeVerifier"];

const path = z
  .string()
  .max(256)
  .regex(/^(\/[A-Za-z0-9._~-]+)+$/, "must be a plain path such as /admin/callback");

export const issuerEndpoints = z.strictObject({
  authorization: httpUrl.describe("Where browsers go to log in."),
  token: httpUrl.describe("Where the proxies fetch tokens."),
  endSession: httpUrl.optional().describe("Where browsers go to log out. Without it only the cookies are cleared."),
});

export type IssuerEndpoints = z.infer<typeof issuerEndpoints>;

const issuerUrl = httpUrl.refine((url) => !url.includes("?"), "must have no query");

const schema = z
  .strictObject({
    issuer: issuerUrl.optional().describe("The provider, whose endpoints the controller discovers."),
    endpoints: issuerEndpoints.optional().describe("In place of `issuer`: its endpoints."),
    caConfigMapName,
    // Envoy puts it into a URL as it is.
    clientId: z
      .string()
      .max(256)
      .regex(/^[A-Za-z0-9._~:/@!*-]+$/, "must hold only letters, digits and ._~:/@!*-")
      .describe("The name under which the provider knows this client."),
    secretName: resourceName.describe(`A Secret with the client's secret under \`${KEY}\`.`),
    clientAuthentication: z
      .enum(["Basic", "Post"])
      .optional()
      .describe("Whether that secret is sent in a header or in the body. Default: `Basic`."),
    scopes: z
      .array(z.string().regex(/^[!#-[\]-~]+$/, "must be one scope, with no space"))
      .max(32)
      .optional()
      .describe("What to ask for besides `openid`."),
    redirectPath: path
      .optional()
      .describe(`Where the provider sends browsers back to. The policy must cover it. Default: \`${REDIRECT_PATH}\`.`),
    logoutPath: path
      .optional()
      .describe(`A visit here logs out. The policy must cover it. Default: \`${LOGOUT_PATH}\`.`),
    postLogoutUrl: httpUrl
      .optional()
      .describe("Where the provider sends browsers after that. Default: the host's `/`."),
    forwardAccessToken: z
      .boolean()
      .optional()
      .describe("Gives the backend the access token, as `Authorization: Bearer`. Default: false."),
    idTokenHeader: ordinaryHeader
      .refine((name) => name.toLowerCase() !== "cookie", "must not be Cookie")
      .optional()
      .describe("A header that gives the ID token to the backend, and to this policy's `jwt`."),
  })
  .refine(({ issuer, endpoints }) => !issuer !== !endpoints, "set either issuer or endpoints")
  .refine(
    ({ redirectPath = REDIRECT_PATH, logoutPath = LOGOUT_PATH }) => redirectPath !== logoutPath,
    "redirectPath and logoutPath must differ",
  )
  .refine(
    ({ forwardAccessToken, idTokenHeader = "" }) => !(forwardAccessToken && /^authorization$/i.test(idTokenHeader)),
    "Authorization can hold only one of the two tokens",
  )
  .describe("Sends browsers to log in with an OpenID Connect provider, and keeps their session in cookies.");

const exactPath = (value: string) => ({
  rule: { case: "path" as const, value: stringMatcher({ type: "Exact", value }) },
});
const secretNames = (owner: string) => ({ client: `oidc-client:${owner}`, cookies: `oidc-cookies:${owner}` });

export const oidc = guardFeature({
  schema,
  stage: () => "authentication",
  resolve(spec, resolver) {
    const clientSecret = resolver.secret(spec.secretName, KEY)?.trim();
    if (clientSecret === "") return resolver.fail(`${KEY} in Secret "${spec.secretName}" is blank.`);
    const ca = resolver.ca(spec.caConfigMapName);
    if (spec.caConfigMapName && !ca) return undefined;
    const endpoints = spec.endpoints ?? resolver.discover(spec.issuer!, ca);
    const backend = endpoints && resolver.url(endpoints.token, ca);
    if (!clientSecret || !endpoints || !backend) return undefined;
    return { ...spec, endpoints, backend, clientSecret, owner: resolver.owner };
  },
  identityHeaders: ({ idTokenHeader, forwardAccessToken }) => [
    ...(idTokenHeader ? [idTokenHeader] : []),
    ...(forwardAccessToken ? ["authorization"] : []),
  ],
  secrets({ owner, clientSecret, clientId, endpoints, issuer = endpoints.token }) {
    const names = secretNames(owner);
    // Derived, so that every replica and pod agrees; and from the policy too, so that a session opens no other's routes.
    const purpose = JSON.stringify(["cookies", owner, issuer, clientId]);
    const cookieKey = createHmac("sha256", clientSecret).update(purpose).digest("base64");
    return { [names.client]: clientSecret, [names.cookies]: cookieKey };
  },
  filters({ endpoints, owner, redirectPath = REDIRECT_PATH, logoutPath = LOGOUT_PATH, ...own }, { clusterOf }) {
    const names = secretNames(owner);
    const sdsConfig = {
      configSourceSpecifier: { case: "ads" as const, value: {} },
      initialFetchTimeout: protoDuration(0),
    };
    // Several policies may share a host.
    const prefix = `oidc-${createHash("sha256").update(owner).digest("hex").slice(0, 8)}`;
    const config = {
      authorizationEndpoint: endpoints.authorization,
      tokenEndpoint: httpUri(endpoints.token, clusterOf(own.backend)),
      endSessionEndpoint: endpoints.endSession,
      postLogoutRedirectUri: own.postLogoutUrl
        ? { config: { case: "uri" as const, value: literalFormat(own.postLogoutUrl) } }
        : undefined,
      credentials: {
        clientId: own.clientId,
        tokenSecret: { name: names.client, sdsConfig },
        tokenFormation: { case: "hmacSecret" as const, value: { name: names.cookies, sdsConfig } },
        cookieNames: Object.fromEntries(COOKIES.map((name) => [name, `${prefix}-${name}`])),
      },
      authType: own.clientAuthentication === "Post" ? AuthType.URL_ENCODED_BODY : AuthType.BASIC_AUTH,
      authScopes: [...new Set(["openid", ...(own.scopes ?? [])])],
      redirectUri: ORIGIN + redirectPath,
      redirectPathMatcher: exactPath(redirectPath),
      signoutPath: exactPath(logoutPath),
      forwardBearerToken: own.forwardAccessToken,
      forwardIdToken: own.idTokenHeader ? { header: own.idTokenHeader } : undefined,
      useRefreshToken: true,
      defaultExpiresIn: protoDuration("5m"),
      // A script or an image cannot log in, and gets 401.
      denyRedirectMatcher: [
        headerMatcher("sec-fetch-mode", { type: "Regex", value: "cors|no-cors|same-origin|websocket" }),
      ],
      cookieConfigs: Object.fromEntries(COOKIES.map((name) => [`${name}CookieConfig`, { sameSite: SameSite.LAX }])),
      tokenCookieChunking: {},
    };
    return [[{ name: "oidc", typedConfig: pack(OAuth2Schema, { config }) }]];
  },
});
