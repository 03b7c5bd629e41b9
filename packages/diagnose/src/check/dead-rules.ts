import { idOf } from "@fairlead/api";
import {
  describeListener,
  hostKey,
  type Match,
  type Model,
  ownerOf,
  type Placement,
  type Rule,
} from "@fairlead/translate";
import type { Finding, Search } from "../findings.ts";
import { normalisePath, withoutParameters } from "../paths.ts";
import { DIRECT, type Snapshot } from "../snapshot.ts";

/** What a match asks for that no request has by the time it is routed. */
function impossibility({ path, headers = [] }: Match): string | undefined {
  const normal = path.type === "Regex" ? path.value : withoutParameters(normalisePath(path.value));
  if (normal !== path.value) return `a request for "${path.value}" is matched as "${normal}". Write the path that way`;
  const dropped = headers.find(({ name }) => name.includes("_"));
  return dropped && `headers with an underscore, as "${dropped.name}" has, are dropped. Use a hyphen`;
}

function unmatchable({ source: object, field: path, match }: Rule): Finding | undefined {
  const why = impossibility(match);
  if (!why) return undefined;
  const message = `The rule never matches, since ${why}.`;
  return { object, path, severity: "warning", reason: "RuleNeverMatches", message };
}

function onOtherListener({ listener, host, rules: [rule] }: Placement, model: Model): Finding | undefined {
  const owner = ownerOf(listener, host, model.claims, DIRECT);
  if (!rule || !owner || owner.id === listener.id) return undefined;
  const servedThere = model.steps.hosts
    .members(hostKey(owner, host))
    .some(
      ({ listener, rules: [other] }) => listener.id === owner.id && other && idOf(other.source) === idOf(rule.source),
    );
  if (servedThere) return undefined;
  const message = `Its rules for "${host}" never match on port ${owner.port}, since that host belongs to ${describeListener(owner.id)}, to which it is not attached.`;
  return { object: rule.source, severity: "warning", reason: "HostOnOtherListener", message };
}

/** Rules that no request can reach. Those that an equal match hides are among the translator's own problems. */
export function* deadRules({ model }: Snapshot): Search {
  for (const [, placement] of model.steps.placements.entries()) {
    yield onOtherListener(placement, model);
    yield* placement.rules.map(unmatchable);
  }
}
