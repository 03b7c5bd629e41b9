import {
  countedHeader,
  guardFeatureOf,
  identityHeadersOf,
  type Place,
  type PolicyGuard,
  withoutRepeats,
} from "@fairlead/features";
import { describePlaces, placesNeeded } from "../credentials.ts";
import type { Finding, Search } from "../findings.ts";
import { type Snapshot, titleOf } from "../snapshot.ts";

/** The guard that has taken this out of the request, unless a later one may have put it back. */
function removerOf({ type, name }: Place, earlier: PolicyGuard[]): PolicyGuard | undefined {
  const removes = ({ feature, spec, broken }: PolicyGuard) =>
    !broken &&
    guardFeatureOf(feature)
      .removes?.(spec)
      .some((place) => place.type === type && place.name === name);
  const sets = (guard: PolicyGuard) =>
    guard.feature === "externalAuth" || (type === "header" && identityHeadersOf(guard).includes(name));
  const last = earlier.findLast((guard) => removes(guard) || sets(guard));
  return last && !sets(last) ? last : undefined;
}

function lostTo(guard: PolicyGuard, earlier: PolicyGuard[]): Finding | undefined {
  const header = countedHeader(guard);
  const places: Place[] = header ? [{ type: "header", name: header }] : placesNeeded(guard);
  const [remover, ...others] = places.map((place) => removerOf(place, earlier));
  if (!remover || others.includes(undefined)) return undefined;
  const { source: object, feature } = guard;
  const password = remover.feature === "basicAuth";
  const cause = `${remover.feature} of ${titleOf(remover.source)} removes the ${describePlaces(places)} before ${feature} reads it`;
  const about = { object, path: ["spec", feature], severity: "warning" as const, reason: "CredentialsRemoved" };
  if (header) {
    const fix = `Set ${password ? "userHeader" : "clientHeader"} on that ${remover.feature}, and count by that header.`;
    return { ...about, message: `${cause}, so requests are counted by address.`, fix };
  }
  const fix = password
    ? "Set forwardAuthorization: true on the earlier basicAuth, or keep only one of the two."
    : "Give each of the two a header of its own, or keep only one.";
  return { ...about, message: `${cause}, so no request can satisfy both.`, fix };
}

/** Guards and limits that look for credentials which an earlier guard has removed. */
export function* lostCredentials({ model }: Snapshot): Search {
  for (const [, { inherited, rules }] of model.virtualHosts.entries()) {
    const { guards: first = [] } = inherited;
    const stacks = rules.flatMap(({ features: { guards } }) => (guards ? [withoutRepeats(guards, first)] : []));
    for (const own of [[], ...stacks]) {
      const all = [...first, ...own];
      yield* all.map((guard, index) => lostTo(guard, all.slice(0, index)));
    }
    yield;
  }
}
