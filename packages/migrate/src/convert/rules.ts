import {
  type ErrorPage,
  type RouteFeatures,
  SETTING_SCHEMAS,
  type SettingName,
  type TextMatch,
} from "@fairlead/features";
import type { Match, Rule, Share } from "@fairlead/translate";
import type { Account } from "./account.ts";
import { filterOf } from "./filters.ts";
import type { Reference } from "./grants.ts";
import { type PolicySpec, policySpecs } from "./policies.ts";

const MATCH_TYPES = { Exact: "Exact", Prefix: "PathPrefix", Regex: "RegularExpression" };

/** What a rule of a route does, without its matches. */
export interface Action {
  fields: { filters?: { type: string }[]; backendRefs?: object[]; timeouts?: object; sessionPersistence?: object };
  policies: PolicySpec[];
  /** What the rule names, and what its policies do. */
  references: { byPolicy?: boolean; to: Reference["to"] }[];
}

export const NO_ACTION: Action = { fields: {}, policies: [], references: [] };

const some = <T>(items: T[] | undefined) => (items?.length ? items : undefined);
const isSet = (fields: object) => Object.values(fields).some((value) => value !== undefined);

export function conditionsOf(conditions: (TextMatch & { name: string })[] | undefined) {
  return some(
    conditions?.map(({ name, type, value }) => ({
      type: type === "Exact" ? undefined : MATCH_TYPES[type],
      name,
      value,
    })),
  );
}

export function httpMatchOf({ path, method, headers, query }: Match) {
  return {
    path: { type: MATCH_TYPES[path.type], value: path.value },
    method,
    headers: conditionsOf(headers),
    queryParams: conditionsOf(query),
  };
}

/** A standard filter where there is one, and otherwise a setting of a policy. */
function spellFeatures(features: RouteFeatures, account: Account) {
  const filters: { type: string }[] = [];
  const settings: PolicySpec = {};
  for (const [name, value] of Object.entries(features)) {
    if (!value) continue;
    const filter = filterOf(name, value);
    if (filter) {
      filters.push(filter);
      account.spelt(name, "standard", `the ${filter.type} filter`);
    } else if (SETTING_SCHEMAS[name as SettingName]?.safeParse(value).success) {
      settings[name] = value;
      account.spelt(name, "policy", `TrafficPolicy ${name}`);
    } else account.lacks(name, `Neither a filter nor a policy can express its ${name}.`);
  }
  return { filters, settings };
}

function backendRefOf({ weight, backend, features }: Share, { source, shares }: Rule, account: Account) {
  const { namespace, name } = backend!.target;
  // It comes from a policy on the Service, which holds for routes too.
  const { sessionPersistence: _, ...own } = features ?? {};
  const { filters, settings } = spellFeatures(own, account);
  for (const setting of Object.keys(settings))
    account.lacks(setting, `A policy cannot set ${setting} for one backend of a rule.`);
  return {
    name,
    namespace: namespace === source.namespace ? undefined : namespace,
    port: backend!.port,
    weight: shares.length > 1 ? weight : undefined,
    filters: some(filters),
  };
}

function persistenceOf({ name, path, lifetime }: NonNullable<RouteFeatures["sessionPersistence"]>, account: Account) {
  account.spelt("sessionPersistence", "standard", "the rule's sessionPersistence");
  account.differs("channel", "Its sessionPersistence needs the CRDs of Gateway API's experimental channel.");
  return { type: "Cookie", cookie: { name, path }, absoluteTimeout: lifetime };
}

function writtenPage({ backendRef: ref, ...page }: ErrorPage, { source }: Rule) {
  return {
    ...page,
    backend: undefined,
    backendRef: ref?.namespace === source.namespace ? { ...ref, namespace: undefined } : ref,
  };
}

export function actionOf(rule: Rule, account: Account): Action {
  if (rule.respond) account.blockers.add(`It answers ${rule.respond.status}: ${rule.respond.why}`);
  const {
    httpsRedirect: _,
    sessionPersistence,
    guards = [],
    errorPages,
    timeouts: { idle, ...limits } = {},
    ...features
  } = rule.features;
  if (isSet(limits)) account.spelt("timeouts", "standard", "the rule's timeouts");
  // Nothing that concerns a backend may stand beside a redirect.
  const { filters, settings } = spellFeatures(
    features.redirect ? { ...features, rewrite: undefined } : features,
    account,
  );
  if (idle) {
    settings.timeouts = { idle };
    account.spelt("timeouts.idle", "policy", "TrafficPolicy timeouts.idle");
  }
  if (errorPages?.length === 0 && !rule.origins?.errorPages)
    account.lacks("errorPages", "The Service with its error pages was not read, so its port is not known.");
  else if (errorPages) {
    settings.errorPages = errorPages.map((page) => writtenPage(page, rule));
    account.spelt("errorPages", "policy", "TrafficPolicy errorPages");
  }
  if (features.redirect?.query !== undefined) {
    const now = features.redirect.query ? `, and no longer sets ?${features.redirect.query}` : "";
    account.differs("query", `A redirect now keeps the request's query${now}.`);
  }
  const sound = rule.shares.filter(({ backend }) => backend);
  if (sound.length < rule.shares.length) account.blockers.add("A backend is broken.");
  return {
    fields: {
      filters: some(filters),
      backendRefs: some(sound.map((share) => backendRefOf(share, rule, account))),
      timeouts: isSet(limits) ? limits : undefined,
      sessionPersistence: sessionPersistence && persistenceOf(sessionPersistence, account),
    },
    policies: policySpecs(guards, settings, account),
    references: [
      ...sound.map(({ backend }) => ({ to: backend!.target })),
      ...(errorPages ?? []).flatMap(({ backendRef: ref }) =>
        ref?.namespace
          ? [{ byPolicy: true, to: { kind: "Service" as const, namespace: ref.namespace, name: ref.name } }]
          : [],
      ),
    ],
  };
}

export function httpsRedirectAction(account: Account): Action {
  account.spelt("httpsRedirect", "standard", "a RequestRedirect filter on the HTTP listener");
  account.differs(
    "acme",
    "The redirect to HTTPS no longer spares /.well-known/acme-challenge/. A solver's own route still wins over it.",
  );
  return { ...NO_ACTION, fields: { filters: [filterOf("redirect", { scheme: "https", status: 308 })!] } };
}
