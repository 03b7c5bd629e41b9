import { idOf } from "@fairlead/api";
import type { Model, Rule } from "@fairlead/translate";
import type { RuleSummary } from "./answers.ts";
import { shownFeatures } from "./shown-features.ts";
import type { Steps } from "./slices.ts";

function summarise({ field, match, shares, features, respond }: Rule): RuleSummary {
  return {
    field,
    path: match.path,
    method: match.method,
    headers: match.headers?.map(({ name }) => name) ?? [],
    query: match.query?.map(({ name }) => name) ?? [],
    backends: shares.map(({ backend, weight, features: own }) => ({
      object: backend?.target,
      port: backend?.port || undefined,
      weight,
      features: shownFeatures(own),
    })),
    features: shownFeatures(features),
    respond,
  };
}

/** The distinct rules that an object has put on any listener. */
export function* rulesOf(id: string, model: Model): Steps<RuleSummary[]> {
  const distinct = new Map<string, RuleSummary>();
  for (const [, { rules, ingress }] of model.steps.placements.entries()) {
    const all = ingress?.defaultRule ? [...rules, ingress.defaultRule] : rules;
    if (all[0] && idOf(all[0].source) === id)
      for (const summary of all.map(summarise)) distinct.set(JSON.stringify(summary), summary);
    yield;
  }
  return [...distinct.values()];
}
