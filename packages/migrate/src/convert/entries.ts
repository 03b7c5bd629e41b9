import { keyOf } from "@fairlead/api";
import { ANY_HOST, isWildcard, type Match, type Rule, rankOf } from "@fairlead/translate";
import { accepts, examplesOf } from "../examples.ts";
import type { Account } from "./account.ts";
import type { Exposure } from "./exposures.ts";
import { asGrpcAction, fitsGrpcRoute } from "./grpc.ts";
import type { Entry } from "./routes.ts";
import { actionOf, httpsRedirectAction, NO_ACTION } from "./rules.ts";

const CAME_AS_HTTP = { name: "x-forwarded-proto", type: "Exact" as const, value: "http" };

export interface Circumstances {
  account: Account;
  /** Whether a request on the HTTP listener may have been HTTPS as far as a proxy in front. */
  offloaded: boolean;
  grpc: boolean;
}

/** What stands for one rule of an Ingress on one listener. */
export function entriesOf(rule: Rule, exposure: Exposure, { account, offloaded, grpc }: Circumstances): Entry[] {
  const { match } = rule;
  const { host, protocol } = exposure;
  if (isWildcard(host) && host !== ANY_HOST)
    account.differs(
      "wildcard",
      `${host} now covers any number of labels, such as a.b${host.slice(1)}, and not just one.`,
    );

  const action = actionOf(rule, account);
  const purpose = rule.field[1] === "defaultBackend" ? "default-backend" : undefined;
  let own: Entry = { exposure, kind: "HTTPRoute", purpose, match, action };
  if (grpc && rule.shares.length > 0 && fitsGrpcRoute(match, action)) {
    own = { ...own, kind: "GRPCRoute", action: asGrpcAction(action) };
    account.spelt("backendProtocol", "standard", "a GRPCRoute");
    account.differs("grpc", "A GRPCRoute takes only gRPC requests. Others, which reached the backend too, get 404.");
  }
  if (protocol === "HTTPS" || !rule.features.httpsRedirect) return [own];
  const redirect: Entry = {
    exposure,
    kind: "HTTPRoute",
    purpose: "redirect",
    match,
    action: httpsRedirectAction(account),
  };
  return offloaded
    ? [{ ...redirect, match: { ...match, headers: [...(match.headers ?? []), CAME_AS_HTTP] } }, own]
    : [redirect];
}

/** Whether some request for the first could also match the second. Of two regexes that cannot be told for sure. */
function mayOverlap({ path: first }: Match, { path: second }: Match): boolean {
  const takes = (taker: typeof first, other: typeof first) =>
    examplesOf(other).some((path) => accepts(taker, path) || (other.type === "Prefix" && accepts(taker, `${path}/a`)));
  return takes(second, first) || takes(first, second);
}

function outranks(a: Match, b: Match): boolean {
  const [own, other] = [rankOf(a), rankOf(b)];
  const index = own.findIndex((value, position) => value !== other[position]);
  return index >= 0 && own[index]! > other[index]!;
}

export interface Placed {
  rule: Rule;
  account: Account;
  entries: Entry[];
}

/** Names each pair of rules that Gateway API tries in another order. `placed` is in the Ingresses' own. */
export function notePrecedence(placed: Placed[], { host }: Exposure): void {
  const matches = placed.map(({ entries }) => entries.at(-1)!.match);
  if (!matches.some((match, index) => index > 0 && outranks(match, matches[index - 1]!))) return;
  for (const [index, match] of matches.entries()) {
    const winner = matches.slice(index + 1).find((later) => outranks(later, match) && mayOverlap(match, later));
    if (winner)
      placed[index]!.account.differs(
        "precedence",
        `On ${host}, ${winner.path.value} now wins over ${match.path.value} where both match.`,
      );
  }
}

/** Without this, the requests of a rule that is left out would fall to another that lacks its guards. */
export function closing({ rule, account }: Placed, others: Placed[], exposure: Exposure): Entry[] {
  const heir = others.find(
    ({ rule: { match } }) =>
      match.path.type === "Regex" || rule.match.path.type === "Regex" || mayOverlap(rule.match, match),
  );
  if (!heir) return [];
  account.differs(
    "fall-through",
    `On ${exposure.host}, ${rule.match.path.value} answers 500, so that it does not fall to the route of Ingress ${keyOf(heir.rule.source)}.`,
  );
  return [{ exposure, kind: "HTTPRoute", purpose: "closed", match: rule.match, action: NO_ACTION }];
}
