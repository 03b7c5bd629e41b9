import type { Rule, VirtualHost } from "@fairlead/translate";
import { redacted } from "../redaction.ts";
import { refFrom, titleOf } from "../snapshot.ts";
import type { AppliedFeature } from "./explanation.ts";
import { describeRule } from "./rules.ts";

function applied(features: object, from: string): AppliedFeature[] {
  return Object.entries(features)
    .filter(([, settings]) => settings !== undefined)
    .map(([name, settings]) => ({ name, settings: redacted(settings), from }));
}

export function featuresOfHost({ guards, listener }: VirtualHost): AppliedFeature[] {
  const [parent = "", name] = listener.id.split("#");
  return guards.length > 0 ? applied({ guards }, `${titleOf(refFrom(parent))} listener "${name}"`) : [];
}

export function featuresOfRule(rule: Rule): AppliedFeature[] {
  const from = describeRule(rule);
  return [
    ...applied(rule.features, from),
    ...rule.shares.flatMap(({ backend, features = {} }) =>
      backend ? applied(features, `${from}, for ${titleOf(backend.target)}`) : [],
    ),
  ];
}
