import { type AuthCheck, exempts, type Place, type PolicyGuard } from "@fairlead/features";
import { describePlaces, placesNeeded } from "../credentials.ts";
import { titleOf } from "../snapshot.ts";
import type { Link, Outcome } from "./explanation.ts";
import { parametersOf, type Request } from "./request.ts";
import { answer, type Trail } from "./trail.ts";

function has(request: Request, { type, name }: Place): boolean {
  if (type === "header") return request.headers.has(name);
  if (type === "cookie") return request.headers.get("cookie")?.some((line) => line.includes(`${name}=`)) ?? false;
  return parametersOf(request).some(([given]) => given === name);
}

/** What the guard is sure to miss. Behind another way to authenticate nothing is sure, since that may add headers. */
function lacking({ guards, request }: Trail, guard: PolicyGuard): string | undefined {
  const places = placesNeeded(guard);
  const inDoubt = guards.some(({ authenticates }) => authenticates) || places.some((place) => has(request, place));
  return inDoubt ? undefined : describePlaces(places);
}

export function passAuthFilters(trail: Trail, owner: string, checks: AuthCheck[] = []): void {
  if (checks.length > 0) trail.guards.push({ title: `the ExternalAuth filter of ${owner}`, authenticates: true });
}

/** Notes the guards that the request must satisfy. It gives an outcome if one is broken, or finds no credentials. */
export function passGuards(trail: Trail, link: Link, guards: PolicyGuard[] = []): Outcome | undefined {
  for (const guard of guards) {
    const { feature, source: object, stage, broken } = guard;
    const title = `${feature} of ${titleOf(object)}`;
    const path = ["spec", feature];
    const missed = lacking(trail, guard);
    if (exempts(guard, trail.request.path)) {
      trail.add(link, "ok", `The path is exempt from ${title}.`, { object, path: ["spec", "exemptPaths"] });
    } else if (broken) {
      const faults = trail.findings.of(object, path);
      if (faults.length === 0) trail.add(link, "broken", broken.why, { object, path });
      return trail.stop(link, faults, answer(broken.status, `${title} is broken.`));
    } else if (missed) {
      const fix =
        "Send credentials. To follow such a request further, add them here with -H or in the URL; any value will do.";
      trail.add(link, "broken", `The request must satisfy ${title}. It has no ${missed}.`, { object, path, fix });
      return answer(401, `${title} finds no credentials.`);
    } else {
      trail.add(link, "warning", `The request must satisfy ${title}.`, { object, path });
      trail.guards.push({ title, authenticates: stage === "authentication" });
    }
  }
  return undefined;
}

/** The outcome, with the guards on which it depends. */
export function ifAdmitted({ guards }: Trail, outcome: Outcome): Outcome {
  const titles = [...new Set(guards.map(({ title }) => title))];
  if (titles.length === 0 || outcome.type === "unknown") return outcome;
  const summary = `Only if admitted by ${titles.join(" and ")}: ${outcome.summary}`;
  return { ...outcome, summary, guards: titles };
}
