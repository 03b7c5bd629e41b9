import { titleOf } from "@fairlead/diagnose";
import type { Problem, Problems } from "./answers.ts";
import { pageOf, searchFor } from "./query.ts";
import type { Survey } from "./survey.ts";

const isError = ({ severity }: Problem) => severity === "error";

const textOf = ({ object, location, reason, message }: Problem) =>
  [object && titleOf(object), location?.file, reason, message].join(" ").toLowerCase();

export function countProblems({ findings }: Survey, ofFiles: Problem[] = []) {
  const all = [...ofFiles, ...findings];
  const errors = all.filter(isError).length;
  return { errors, warnings: all.length - errors };
}

export function listProblems(
  { findings, conflicts }: Survey,
  ofFiles: Problem[] = [],
  query: URLSearchParams,
): Problems {
  const matches = searchFor(query);
  const found = [...ofFiles, ...findings].filter((problem) => !query.get("q") || matches(textOf(problem)));
  const { items, offset, limit, total } = pageOf(
    [...found.filter(isError), ...found.filter((each) => !isError(each))],
    query,
  );
  const routing = { conflicts: pageOf(conflicts, query).items };
  return { problems: items, routing, offset, limit, total: { problems: total, conflicts: conflicts.length } };
}
