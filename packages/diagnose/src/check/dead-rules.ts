import { idOf } from "@fairlead/api";
import { hostKey, type Match, ownerOf } from "@fairlead/translate";
import type { Finding } from "../findings.ts";
import { normalisePath, withoutParameters } from "../paths.ts";
import { DIRECT, type Snapshot, valuesOf } from "../snapshot.ts";

/** What a match asks for that no request has by the time it is routed. */
function impossibility({ path, headers = [] }: Match): string | undefined {
  const normal = path.type === "Regex" ? path.value : withoutParameters(normalisePath(path.value));
  if (normal !== path.value) return `a request for "${path.value}" is matched as "${normal}". Write the path that way`;
  const dropped = headers.find(({ name }) => name.includes("_"));
  return dropped && `headers with an underscore, as "${dropped.name}" has, are dropped. Use a hyphen`;
}

/** Rules that no request can reach. Those that an equal match hides are among the translator's own problems. */
export function deadRules({ model }: Snapshot): Finding[] {
  return valuesOf(model.steps.placements).flatMap(({ listener, host, rules }): Finding[] => {
    const findings = rules.flatMap(({ source: object, field: path, match }): Finding[] => {
      const why = impossibility(match);
      return why
        ? [
            {
              object,
              path,
              severity: "warning",
              reason: "RuleNeverMatches",
              message: `The rule never matches, since ${why}.`,
            },
          ]
        : [];
    });

    const object = rules[0]?.source;
    const owner = ownerOf(listener, host, model.claims, DIRECT);
    if (!object || !owner || owner.id === listener.id) return findings;
    const servedThere = model.steps.hosts
      .members(hostKey(owner, host))
      .some(
        (other) => other.listener.id === owner.id && other.rules[0] && idOf(other.rules[0].source) === idOf(object),
      );
    const { name } = model.steps.listeners.get(owner.id)!.listener;
    const message = `Its rules for "${host}" never match on port ${owner.port}, since that host belongs to listener "${name}", to which it is not attached.`;
    return servedThere
      ? findings
      : [...findings, { object, severity: "warning", reason: "HostOnOtherListener", message }];
  });
}
