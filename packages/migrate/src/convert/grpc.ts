import type { Match } from "@fairlead/translate";
import { type Action, conditionsOf } from "./rules.ts";

const METHOD = /^\/(?:([A-Za-z_][\w.]*)(?:\/([A-Za-z_]\w*))?)?$/;

/** Undefined unless the path is the root, a service, or a service's method. */
export function grpcMatchOf({ path, headers }: Match) {
  const [whole, service, method] = (path.type !== "Regex" && METHOD.exec(path.value)) || [];
  if (!whole || (path.type === "Exact" && !method)) return undefined;
  return { method: service ? { service, method } : undefined, headers: conditionsOf(headers) };
}

export function fitsGrpcRoute(match: Match, { fields: { filters = [] } }: Action): boolean {
  return grpcMatchOf(match) !== undefined && filters.every(({ type }) => type.endsWith("HeaderModifier"));
}

/** A GRPCRoute has no timeouts of its own. */
export function asGrpcAction({ fields: { timeouts, ...fields }, policies, references }: Action): Action {
  const [first, ...others] = policies;
  return {
    fields,
    references,
    policies: timeouts
      ? [{ ...first, timeouts: { ...timeouts, ...(first?.timeouts as object) } }, ...others]
      : policies,
  };
}
