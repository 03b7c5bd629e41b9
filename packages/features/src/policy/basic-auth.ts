import { pack } from "@fairlead/envoy-api";
import { BasicAuthSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/basic_auth/v3/basic_auth_pb";
import { ExtAuthzSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/ext_authz/v3/ext_authz_pb";
import { StatusCode } from "@fairlead/envoy-api/envoy/type/v3/http_status_pb";
import { z } from "zod";
import { type Guard, removeRequestHeaders } from "../guards.ts";
import { isSupportedHash, MOST_USERS_BYTES, needsVerifier, questionHeaders, SUPPORTED_HASHES } from "../htpasswd.ts";
import { resourceName } from "../kubernetes-values.ts";
import { stringMatcher } from "../matchers.ts";
import { guardFeature, httpUri, identityHeader, placesOf, type Resolver } from "./guard-feature.ts";

const KEY = "auth";
const REALM = "Restricted";
const AUTHORIZATION = placesOf({ header: "authorization" });

const schema = z
  .strictObject({
    secretName: resourceName.describe(`A Secret with the users. Their hashes are ${SUPPORTED_HASHES}.`),
    format: z
      .enum(["Htpasswd", "Map"])
      .optional()
      .describe(`An htpasswd file under \`${KEY}\`, or a hash under each user's name. Default: \`Htpasswd\`.`),
    realm: z
      .string()
      .max(256)
      .regex(/^[^"\\\p{Cc}]+$/u, "must hold no quote, backslash or control character")
      .optional()
      .describe(`The name under which browsers ask for a password and remember it. Default: \`${REALM}\`.`),
    userHeader: identityHeader.optional().describe("A header that tells the backend the user's name."),
    forwardAuthorization: z
      .boolean()
      .optional()
      .describe("Leaves `Authorization`, and so the password, for later guards and the backend. Default: false."),
  })
  .describe("Answers 401 to requests without the name and password of a user.");

type Spec = z.infer<typeof schema>;
type Check = Spec & { users: string };
type Entry = [place: string, name: string, hash: string];

function entriesOf({ secretName, format }: Spec, resolver: Resolver): Entry[] | undefined {
  if (format === "Map") return resolver.hashes(secretName)?.map(([name, hash]) => [`Key ${name}`, name, hash.trim()]);
  return resolver
    .secret(secretName, KEY)
    ?.split("\n")
    .flatMap((line, index): Entry[] => {
      const [name = "", hash = ""] = line.trim().split(":");
      return /^\s*(#|$)/.test(line) ? [] : [[`Line ${index + 1} of ${KEY}`, name, hash]];
    });
}

function checkInEnvoy({ users, realm = REALM, userHeader, forwardAuthorization }: Check): Guard {
  const typedConfig = pack(BasicAuthSchema, {
    users: { specifier: { case: "inlineString", value: users } },
    realm,
    forwardUsernameHeader: userHeader,
  });
  return [{ name: "basic-auth", typedConfig }, ...removeRequestHeaders(forwardAuthorization ? [] : ["authorization"])];
}

function askVerifier({ realm = REALM, ...check }: Check, cluster: string): Guard {
  const { userHeader } = check;
  const headers = Object.entries(questionHeaders({ ...check, realm }));
  const patterns = userHeader && [stringMatcher({ type: "Exact", value: userHeader.toLowerCase() })];
  const typedConfig = pack(ExtAuthzSchema, {
    services: {
      case: "httpService",
      value: {
        serverUri: httpUri("verifier", cluster),
        pathOverride: "/",
        authorizationRequest: { headersToAdd: headers.map(([key, value]) => ({ key, value })) },
        authorizationResponse: patterns ? { allowedUpstreamHeaders: { patterns } } : undefined,
        retryPolicy: { retryOn: "connect-failure,reset", numRetries: 2 },
      },
    },
    statusOnError: { code: StatusCode.ServiceUnavailable },
  });
  return [{ name: "basic-auth", typedConfig }];
}

export const basicAuth = guardFeature({
  schema,
  stage: () => "authentication",
  resolve(spec, resolver) {
    const secret = `Secret "${spec.secretName}"`;
    const entries = entriesOf(spec, resolver);
    if (!entries) return undefined;
    const hashes = new Map<string, string>();
    for (const [place, name, hash] of entries) {
      if (!/^\P{Cc}+$/u.test(name) || !isSupportedHash(hash)) {
        return resolver.fail(
          `${place} in ${secret} is not a user with a hash of ${SUPPORTED_HASHES}. Use htpasswd -B.`,
        );
      }
      if (!hashes.has(name)) hashes.set(name, hash);
    }
    if (hashes.size === 0) return resolver.fail(`${secret} holds no user with a hash of ${SUPPORTED_HASHES}.`);
    const users = Array.from(hashes, (user) => user.join(":")).join("\n");
    if (![...hashes.values()].some(needsVerifier)) return { ...spec, users, verifier: undefined };
    if (Buffer.byteLength(users) <= MOST_USERS_BYTES) return { ...spec, users, verifier: resolver.verifier() };
    return resolver.fail(`The users in ${secret} take more than ${MOST_USERS_BYTES / 1024} KiB. Use oidc for so many.`);
  },
  identityHeaders: ({ userHeader }) => (userHeader ? [userHeader] : []),
  needs: () => AUTHORIZATION,
  removes: ({ forwardAuthorization }) => (forwardAuthorization ? [] : AUTHORIZATION),
  filters: (check, { clusterOf }) => [
    check.verifier ? askVerifier(check, clusterOf(check.verifier)) : checkInEnvoy(check),
  ],
});
