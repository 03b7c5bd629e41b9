import { idOf, keyOf, type Problem } from "@fairlead/api";
import type { Collection } from "@fairlead/collections";
import type { RouteConflict, VirtualHost } from "../model/rule.ts";

/** Each shadowed rule once, however many ports and tables it is in. */
export function deriveConflicts(virtualHosts: Collection<VirtualHost>) {
  const shadowed = virtualHosts.flatMap("shadowed", ({ proxy, shadowed }) =>
    shadowed.map((entry): [string, typeof entry & { proxy: string }] => {
      const { host, loser } = entry;
      return [
        `${proxy} ${host} ${idOf(loser.source)} ${loser.field.join(".")} ${loser.match.path.value}`,
        { proxy, ...entry },
      ];
    }),
  );

  const conflicts = shadowed.map("conflicts", ({ proxy, host, winner, loser }): RouteConflict[] => [
    { proxy, host, path: loser.match.path.value, winner: winner.source, loser: loser.source },
  ]);

  const problems = shadowed.map("conflictProblems", ({ host, winner, loser }): Problem[] => {
    const rival =
      idOf(winner.source) === idOf(loser.source)
        ? "an earlier rule of its own"
        : `${winner.source.kind} "${keyOf(winner.source)}", which comes first by age and name,`;
    const message = `Its rule for host "${host}" and path "${loser.match.path.value}" never matches, since ${rival} has the same match. Remove or change one of them.`;
    return [{ object: loser.source, severity: "warning", reason: "RuleShadowed", message, path: loser.field }];
  });

  return { conflicts, problems };
}
