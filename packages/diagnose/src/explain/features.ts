import { inherit, type RouteFeatures, settingNames } from "@fairlead/features";
import { originsOf, type Rule, type VirtualHost } from "@fairlead/translate";
import { redacted } from "../redaction.ts";
import { refFrom, type Snapshot, titleOf } from "../snapshot.ts";
import type { AppliedFeature } from "./explanation.ts";
import { describeRule } from "./rules.ts";

function applied(features: object, from: (name: string) => string): AppliedFeature[] {
  return Object.entries(features)
    .filter(([, settings]) => settings !== undefined)
    .map(([name, settings]) => ({ name, settings: redacted(settings), from: from(name) }));
}

/** A guard is shown as it was written, since what it resolves to may hold secrets. */
function guardsOf({ guards = [] }: RouteFeatures): AppliedFeature[] {
  return guards.flatMap(({ feature, spec, source }) => applied({ [feature]: spec }, () => titleOf(source)));
}

export function featuresOfHost({ guards, inherited, listener }: VirtualHost): AppliedFeature[] {
  const [parent = "", name] = listener.id.split("#");
  const from = () => `${titleOf(refFrom(parent))} listener "${name}"`;
  return [...(guards.length > 0 ? applied({ guards }, from) : []), ...guardsOf(inherited)];
}

/** The rule's own features, and the settings that it inherits from its listener. */
export function featuresOfRule({ model }: Snapshot, rule: Rule, table?: VirtualHost): AppliedFeature[] {
  const own = describeRule(rule);
  const { guards: _, ...features } = inherit(rule.features, table?.inherited ?? {});
  const ofListener = table && originsOf(model.steps.listeners.get(table.listener.id)?.outcomes ?? []);
  const originOf = (setting: string) => {
    const policy = (settingNames(rule.features).includes(setting) ? rule.origins : ofListener)?.[setting];
    return policy ? `TrafficPolicy ${policy}` : own;
  };
  const from = (name: string) => {
    const origins = settingNames(features)
      .filter((setting) => setting.split(".")[0] === name)
      .map(originOf);
    return [...new Set(origins)].join(" and ") || own;
  };
  return [
    ...guardsOf(rule.features),
    ...applied(features, from),
    ...rule.shares.flatMap(({ backend, features = {} }) =>
      backend ? applied(features, () => `${own}, for ${titleOf(backend.target)}`) : [],
    ),
  ];
}
