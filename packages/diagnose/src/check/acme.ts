import { ACME_PREFIX, exempts, type GuardSpecs, type PolicyGuard } from "@fairlead/features";
import type { Finding, Search } from "../findings.ts";
import type { Snapshot } from "../snapshot.ts";

/** A certificate authority has no credentials, and asks from addresses that it does not publish. */
function blocksChallenges(guard: PolicyGuard): boolean {
  const allowList = guard.feature === "ipAccess" && (guard.spec as GuardSpecs["ipAccess"])?.allow;
  return Boolean(allowList || guard.stage === "authentication") && !exempts(guard, `${ACME_PREFIX}token`);
}

function warning({ source: object, feature }: PolicyGuard): Finding {
  return {
    object,
    path: ["spec", feature],
    severity: "warning",
    reason: "BlocksAcmeChallenge",
    message: `${feature} also guards ${ACME_PREFIX} over plain HTTP, so no certificate can be issued by an HTTP-01 challenge.`,
    fix: `Add exemptPaths: [${ACME_PREFIX}], or target only the HTTPS listeners.`,
  };
}

/** cert-manager gives each challenge a rule of its own, which other rules' guards do not cover. A listener's do. */
export function* blockedChallenges({ model }: Snapshot): Search {
  for (const [, { tls, inherited, rules }] of model.virtualHosts.entries()) {
    const solvers = rules.filter(({ match }) => `${match.path.value}/`.startsWith(ACME_PREFIX));
    const guards = [inherited, ...solvers.map(({ features }) => features)].flatMap(({ guards = [] }) => guards);
    yield* tls ? [] : guards.filter(blocksChallenges).map(warning);
    yield;
  }
}
