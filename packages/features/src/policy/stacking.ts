import { idOf } from "@fairlead/api";
import type { RouteFeatures } from "../route-features.ts";
import { identityHeadersOf, type PolicyGuard } from "./policy-guards.ts";
import type { RateLimit } from "./rate-limit.ts";
import { isCounted } from "./rule-limits.ts";

// How the guards of a listener and those of its rules fit together.

/** A policy that targets both has checked the request once already, and may have removed its credentials. */
export function withoutRepeats(ofRule: PolicyGuard[], ofListener: PolicyGuard[]): PolicyGuard[] {
  const repeats = ({ feature, source }: PolicyGuard) =>
    ofListener.some((other) => other.feature === feature && idOf(other.source) === idOf(source));
  return ofRule.filter((guard) => guard.broken || !repeats(guard));
}

/** The header by which a guard tells clients apart, in lower case, if it is such a limit. */
export function countedHeader(guard: PolicyGuard): string | undefined {
  return isCounted(guard) ? (guard.value as RateLimit).header?.toLowerCase() : undefined;
}

function setsHeader({ guards = [], externalAuth = [] }: RouteFeatures, header: string): boolean {
  const copied = externalAuth.flatMap(({ allowedResponseHeaders = [] }) => allowedResponseHeaders);
  return [...guards.flatMap(identityHeadersOf), ...copied].some((name) => name.toLowerCase() === header);
}

/**
 * The limits of a listener that must wait for the guards of a host's rules, since one of those sets their header.
 * Where the listener sets it itself they do not wait, so that no route can change what is counted.
 */
export function lateLimits(listener: RouteFeatures, rules: { features: RouteFeatures }[]): PolicyGuard[] {
  return (listener.guards ?? []).filter((guard) => {
    const header = countedHeader(guard);
    return header && !setsHeader(listener, header) && rules.some(({ features }) => setsHeader(features, header));
  });
}
