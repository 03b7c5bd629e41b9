import { equal } from "@fairlead/collections";
import type { Rule } from "@fairlead/translate";
import { describeMatch } from "../explain/matching.ts";
import type { Finding } from "../findings.ts";
import { refFrom, type Snapshot, titleOf, valuesOf } from "../snapshot.ts";
import { check, identityOf } from "./check.ts";

/** A match that is served differently. With only `before` it goes, and with only `after` it is new. */
export interface RoutingChange {
  /** As in `http://shop.test:80 (prefix /cart) on Gateway edge/main`. */
  what: string;
  before?: string;
  after?: string;
}

function routingOf({ model }: Snapshot): Map<string, Rule> {
  const routing = new Map<string, Rule>();
  const add = (what: string, proxy: string, rule: Rule) => {
    const key = `${what} on ${titleOf(refFrom(proxy))}`;
    if (rule.field.length > 0 && !routing.has(key)) routing.set(key, rule);
  };
  for (const { proxy, tls, host, port, rules } of valuesOf(model.virtualHosts))
    for (const rule of rules)
      add(`${tls ? "https" : "http"}://${host}:${port} (${describeMatch(rule.match)})`, proxy, rule);
  for (const { proxy, protocol, serverName, port, traffic } of valuesOf(model.chains))
    if (typeof traffic === "object") add(`${protocol.toLowerCase()}://${serverName}:${port}`, proxy, traffic);
  return routing;
}

const actionOf = (rule: Rule | undefined) => rule && [rule.source, rule.features, rule.shares, rule.respond];

function describeAction({ source, features, shares, respond }: Rule): string {
  const backends = shares.map(({ backend, weight }) => {
    const target = backend
      ? `${titleOf(backend.target)}${backend.port ? ` port ${backend.port}` : ""}`
      : "a broken backend";
    return shares.length > 1 ? `${target} (weight ${weight})` : target;
  });
  const names = Object.keys(features);
  const parts = [
    respond ? `answers ${respond.status}` : backends.length > 0 && `to ${backends.join(", ")}`,
    names.length > 0 && `with ${names.join(", ")}`,
  ];
  return [titleOf(source), ...parts].filter(Boolean).join(" ");
}

/** What going from one state to another would break, and how it would change routing. */
export function checkChange(before: Snapshot, after: Snapshot): { findings: Finding[]; changes: RoutingChange[] } {
  const known = new Set(check(before).map(identityOf));
  // Pods that the files bring are not running yet.
  const findings = check(after).filter(
    (finding) => finding.reason !== "NoEndpoints" && !known.has(identityOf(finding)),
  );
  const [old, next] = [routingOf(before), routingOf(after)];
  const changes = [...new Set([...old.keys(), ...next.keys()])].sort().flatMap((what) => {
    const [was, is] = [old.get(what), next.get(what)];
    return equal(actionOf(was), actionOf(is))
      ? []
      : { what, before: was && describeAction(was), after: is && describeAction(is) };
  });
  return { findings, changes };
}
