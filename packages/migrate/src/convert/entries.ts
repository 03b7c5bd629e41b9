import { keyOf } from "@fairlead/api";
import { ANY_HOST, isWildcard, type Rule } from "@fairlead/translate";
import type { Account } from "./account.ts";
import type { Exposure } from "./exposures.ts";
import { asGrpcAction, fitsGrpcRoute } from "./grpc.ts";
import { mayOverlap } from "./paths.ts";
import type { Entry } from "./routes.ts";
import { actionOf, httpsRedirectAction, NO_ACTION } from "./rules.ts";

const CAME_AS_HTTP = { name: "x-forwarded-proto", type: "Exact" as const, value: "http" };

interface Circumstances {
  account: Account;
  /** Whether a request on the HTTP listener may have been HTTPS as far as a proxy in front. */
  offloaded: boolean;
  grpc?: boolean;
}

/** A rule of an Ingress on one listener, and what stands for it there. */
export interface Placed {
  rule: Rule;
  account: Account;
  entries: Entry[];
}

function ownEntry(rule: Rule, exposure: Exposure, { account, grpc }: Circumstances): Entry {
  const { match, implied, field, features, shares } = rule;
  const action = actionOf(rule, account);
  const isRedirect =
    implied || (exposure.protocol === "HTTP" && features.redirect?.scheme === "https" && !features.redirect.hostname);
  const purpose = isRedirect ? "redirect" : field[1] === "defaultBackend" ? "default-backend" : undefined;
  if (!grpc || shares.length === 0 || !fitsGrpcRoute(match, action))
    return { exposure, kind: "HTTPRoute", purpose, match, action };
  account.spelt("backendProtocol", "standard", "a GRPCRoute");
  account.differs("grpc", "A GRPCRoute takes only gRPC requests. Others, which reached the backend too, no longer do.");
  return { exposure, kind: "GRPCRoute", purpose, match, action: asGrpcAction(action) };
}

export function entriesOf(rule: Rule, exposure: Exposure, circumstances: Circumstances): Entry[] {
  const { account, offloaded } = circumstances;
  const { match } = rule;
  const { host, protocol } = exposure;
  if (isWildcard(host) && host !== ANY_HOST)
    account.differs(
      "wildcard",
      `${host} now covers any number of labels, such as a.b${host.slice(1)}, and not just one.`,
    );
  if (exposure.clientCheck) account.spelt("clientCheck", "policy", "the listener's tls.options");
  if (protocol === "TLS") {
    account.spelt("gate", "standard", "a TLSRoute on a Passthrough listener");
    return [{ exposure, kind: "TLSRoute", match, action: actionOf(rule, account) }];
  }
  if (protocol === "HTTPS" || !rule.features.httpsRedirect) return [ownEntry(rule, exposure, circumstances)];

  const redirect: Entry = {
    exposure,
    kind: "HTTPRoute",
    purpose: "redirect",
    match,
    action: httpsRedirectAction(account),
  };
  // The rule that a canary's header narrows redirects those requests too.
  if (!offloaded) return match.headers?.length ? [] : [redirect];
  const headers = [...(match.headers ?? []), CAME_AS_HTTP];
  return [{ ...redirect, match: { ...match, headers } }, ownEntry(rule, exposure, circumstances)];
}

/** Without this, the requests of a rule that is left out would fall to another that lacks its guards. */
export function closing({ rule, account }: Placed, later: Placed[], exposure: Exposure): Entry[] {
  const heir = later.find(
    ({ rule: { match } }) =>
      [match, rule.match].some(({ path }) => path.type === "Regex") || mayOverlap(rule.match, match),
  );
  if (!heir) return [];
  const path = rule.written?.path ?? rule.match.path.value;
  account.differs(
    "fall-through",
    `On ${exposure.host}, ${path} answers 500, so that it does not fall to the route of Ingress ${keyOf(heir.rule.source)}.`,
  );
  return [{ exposure, kind: "HTTPRoute", purpose: "closed", match: rule.match, action: NO_ACTION }];
}
