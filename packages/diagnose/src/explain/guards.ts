import { exempts, type PolicyGuard } from "@fairlead/features";
import { titleOf } from "../snapshot.ts";
import type { Link, Outcome } from "./explanation.ts";
import { answer, type Trail } from "./trail.ts";

/** Notes the guards that the request must satisfy. It gives an outcome if one of them is broken. */
export function passGuards(trail: Trail, link: Link, guards: PolicyGuard[] = []): Outcome | undefined {
  for (const guard of guards) {
    const { feature, source: object, broken } = guard;
    const title = `${feature} of ${titleOf(object)}`;
    const path = ["spec", feature];
    if (exempts(guard, trail.request.path)) {
      trail.add(link, "ok", `The path is exempt from ${title}.`, { object, path: ["spec", "exemptPaths"] });
    } else if (broken) {
      const faults = trail.findings.of(object, path);
      if (faults.length === 0) trail.add(link, "broken", broken.why, { object, path });
      return trail.stop(link, faults, answer(broken.status, `${title} is broken.`));
    } else trail.add(link, "ok", `The request must satisfy ${title}.`, { object, path });
  }
  return undefined;
}
