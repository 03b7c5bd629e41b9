import { guardFeatureOf, type Place, type PolicyGuard } from "@fairlead/features";

/** Where a guard looks for credentials, if it refuses every request that has none there. */
export function placesNeeded({ feature, spec, broken }: PolicyGuard): Place[] {
  return broken ? [] : (guardFeatureOf(feature).needs?.(spec) ?? []);
}

export function describePlaces(places: Place[]): string {
  return [...new Set(places.map(({ type, name }) => `${type} ${name}`))].join(" or ");
}
