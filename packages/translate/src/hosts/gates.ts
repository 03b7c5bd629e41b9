import { keyOf } from "@fairlead/api";
import type { Claim } from "../model/listener.ts";
import type { Rule } from "../model/rule.ts";
import { byAge } from "../precedence.ts";
import { closed } from "../routes/unmatchable.ts";
import type { Placement } from "./placement.ts";

/** Why the Ingresses of a host cannot decide about its TLS on a Gateway's listener: they would undo what others set. */
export function gateObstacle({ protocol, clientCheck, guards, inherited }: Claim, members: Placement[]) {
  const gate = protocol === "HTTPS" && members.find(({ ingress }) => ingress?.gate)?.ingress?.gate;
  if (!gate) return undefined;
  if (clientCheck) return "its listener checks client certificates itself";
  if (gate.type === "Passthrough" && (guards.length > 0 || inherited.guards))
    return "its listener has guards, which need to see each request";
  const [elder] = members.flatMap(({ ingress, named, host, rules }) =>
    !ingress &&
    named === host &&
    rules[0] &&
    rules[0].source.namespace !== gate.source.namespace &&
    byAge(rules[0], gate) < 0
      ? [rules[0].source]
      : [],
  );
  return elder && `the older ${elder.kind} "${keyOf(elder)}" of another namespace serves it too`;
}

/** What was to be behind the gate is not served without it. */
export function shut(placement: Placement, obstacle: string): Placement {
  const { ingress, rules, host } = placement;
  if (!ingress?.gate) return placement;
  const close = (rule: Rule) => ({ ...rule, ...closed(gateRefusal(host, obstacle), 503) });
  const defaultRule = ingress.defaultRule && close(ingress.defaultRule);
  return { ...placement, rules: rules.map(close), ingress: { ...ingress, gate: undefined, defaultRule } };
}

export function gateRefusal(host: string, obstacle: string): string {
  return `"${host}" can have neither auth-tls-secret nor ssl-passthrough, since ${obstacle}. Its paths answer 503.`;
}
