import type { ObjectRef } from "@fairlead/api";
import { ANY_HOST, type Match } from "@fairlead/translate";
import { chunked, type Document, document, grouped, type Names } from "./documents.ts";
import type { Exposure } from "./exposures.ts";
import { grpcMatchOf } from "./grpc.ts";
import type { Parent } from "./listeners.ts";
import type { PolicySpec } from "./policies.ts";
import { type Action, httpMatchOf } from "./rules.ts";

// Gateway API's limits. A host brings two parents at most, so those stay within theirs.
const MOST_HOSTNAMES = 16;
const MOST_RULES = 16;
const MOST_MATCHES = 8;

/** One match of the output, in one place. */
export interface Entry {
  exposure: Exposure;
  kind: "HTTPRoute" | "GRPCRoute" | "TLSRoute";
  /** What the route is for, if not for the Ingress's own paths. It ends the route's name. */
  purpose?: "redirect" | "default-backend" | "closed";
  match: Match;
  action: Action;
}

export interface Route {
  route: Document;
  policies: PolicySpec[];
}

/** Matches that do the same share a rule, unless it replaces a prefix: then it may have only one. */
function rulesOf(entries: Entry[]): object[] {
  const sameRule = ({ match, action }: Entry) => {
    const fields = JSON.stringify(action.fields);
    return fields.includes("ReplacePrefixMatch") ? fields + JSON.stringify(match) : fields;
  };
  // Among header matches that tie, the order of the rules decides, so those keep their places.
  const groups = grouped(entries, (entry) =>
    entry.match.headers?.length ? String(entries.indexOf(entry)) : sameRule(entry),
  );
  return groups
    .flatMap((group) => chunked(group, MOST_MATCHES))
    .map((group) => {
      const { kind, action } = group[0]!;
      if (kind === "TLSRoute") return action.fields;
      const matches = group.map(({ match }) => (kind === "GRPCRoute" ? grpcMatchOf(match) : httpMatchOf(match)));
      return { matches: JSON.stringify(matches) === "[{}]" ? undefined : matches, ...action.fields };
    });
}

/** The routes of one Ingress. Listeners with the same rules and policies share a route. */
export function routesOf(ingress: ObjectRef, entries: Entry[], parents: Map<Exposure, Parent>, names: Names): Route[] {
  const { namespace } = ingress;
  const perListener = grouped(entries, ({ exposure: { host, protocol }, kind, purpose, action }) =>
    JSON.stringify([host, protocol, kind, purpose, action.policies]),
  ).map((own) => {
    const {
      exposure,
      kind,
      purpose,
      action: { policies },
    } = own[0]!;
    const rules = rulesOf(own);
    return { exposure, kind, purpose, policies, rules, content: JSON.stringify([kind, purpose, policies, rules]) };
  });
  const perHost = grouped(perListener, ({ exposure, content }) => `${exposure.host} ${content}`);
  // A route's hostnames hold on all its listeners, so hosts can share it only if their protocols agree.
  const shared = grouped(perHost, (own) =>
    [own[0]!.exposure.host === ANY_HOST, ...own.map(({ exposure }) => exposure.protocol), own[0]!.content].join(),
  );

  return shared
    .flatMap((hosts) => chunked(hosts, MOST_HOSTNAMES))
    .flatMap((hosts) => {
      const { kind, purpose, policies, rules } = hosts[0]![0]!;
      const hostnames = hosts.map(([first]) => first!.exposure.host);
      const listeners = grouped(
        hosts.flat().map(({ exposure }) => parents.get(exposure)!),
        (parent) => JSON.stringify(parent),
      );
      const parentRefs = listeners.map(([parent]) => ({
        kind: parent!.kind === "Gateway" ? undefined : parent!.kind,
        name: parent!.name,
        namespace: parent!.namespace === namespace ? undefined : parent!.namespace,
        sectionName: parent!.sectionName,
      }));
      return chunked(rules, MOST_RULES).map((own) => {
        const name = names.claim(
          { kind, namespace, name: purpose ? `${ingress.name}-${purpose}` : ingress.name },
          ingress.name,
        );
        const spec = { parentRefs, hostnames: hostnames[0] === ANY_HOST ? undefined : hostnames, rules: own };
        return { route: document({ kind, namespace, name }, spec), policies };
      });
    });
}
