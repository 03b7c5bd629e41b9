import { inherit, withoutRepeats } from "@fairlead/features";
import type { Chain, Claim, Rule, VirtualHost } from "@fairlead/translate";
import { passAttachment, refusalsOf } from "./attachment.ts";
import { passBackends } from "./backends.ts";
import { missCertificate, passCertificate } from "./certificate.ts";
import type { Outcome } from "./explanation.ts";
import { featuresOfHost, featuresOfRule } from "./features.ts";
import { passGateway } from "./gateway.ts";
import { passAuthFilters, passGuards } from "./guards.ts";
import { chainFor, claimFor, missListener, passListener } from "./listener.ts";
import { describeMatch } from "./matching.ts";
import { changedPath, redirectOf, upgrades } from "./redirects.ts";
import { chooseRule, describeRule, isMisdirected, rivalsOf } from "./rules.ts";
import type { Suitor } from "./suitors.ts";
import { answer, REFUSED, type Trail, UNKNOWN } from "./trail.ts";

function answersPreflight({ request: { method, headers } }: Trail, rule: Rule, { inherited }: VirtualHost): boolean {
  const preflight = method === "OPTIONS" && headers.has("origin") && headers.has("access-control-request-method");
  return preflight && Boolean(rule.features.cors ?? inherited.cors);
}

function injectedStatus({ features }: Rule, { inherited }: VirtualHost): number | undefined {
  const { status, percent = 100 } = (features.faults ?? inherited.faults)?.abort ?? {};
  return percent === 100 ? status : undefined;
}

function passRuleGuards(trail: Trail, rule: Rule, { inherited }: VirtualHost): Outcome | undefined {
  const { externalAuth, guards = [] } = rule.features;
  passAuthFilters(trail, describeRule(rule), externalAuth);
  return passGuards(trail, "rule", withoutRepeats(guards, inherited.guards ?? []));
}

/** Without a table, the rule is for a connection. */
function act(trail: Trail, rule: Rule, table?: VirtualHost): Outcome {
  const { request } = trail;
  const { source: object, field: path, respond } = rule;
  const features = inherit(rule.features, table?.inherited ?? {});
  trail.features.push(...featuresOfRule(trail.snapshot, rule, table));
  if (respond) {
    const outcome = table ? answer(respond.status, respond.why) : REFUSED;
    const faults = trail.findings.of(object, object.kind === "Ingress" ? [] : path);
    if (faults.length === 0) trail.add("rule", "broken", respond.why, { object, path });
    return trail.stop("rule", faults, outcome);
  }
  if (!table) return passBackends(trail, rule, false);

  if (answersPreflight(trail, rule, table)) return answer(200, "the proxy answers this CORS preflight itself.");
  const status = injectedStatus(rule, table);
  if (status) return answer(status, "a policy injects this fault.");
  const outcome =
    (upgrades(rule, request) ? undefined : passRuleGuards(trail, rule, table)) ??
    redirectOf(rule, table, request) ??
    passBackends(trail, rule, true);
  return outcome.type === "forward" && features.rewrite?.path
    ? {
        ...outcome,
        summary: `${outcome.summary} The path becomes ${changedPath(features.rewrite.path, rule, request.path)}`,
      }
    : outcome;
}

function routeRequest(trail: Trail, claim: Claim, suitors: Suitor[]): Outcome {
  const { method, path, target, rejectedFor } = trail.request;
  if (rejectedFor) {
    trail.add("listener", "broken", `The ProxyConfig's http settings reject ${rejectedFor}.`);
    return answer(400, "the request is rejected.");
  }
  const choice = chooseRule(trail);
  const { table, winner, tried } = choice;
  if (table) trail.features.push(...featuresOfHost(table));
  if (claim.guards === "broken") {
    trail.add("listener", "broken", "One of its filters is broken, so it lets no request pass.");
    return trail.steps.some(({ link, verdict }) => link === "listener" && verdict === "unknown")
      ? UNKNOWN
      : answer(500, "a filter of the listener is broken.");
  }

  passAuthFilters(trail, "the listener", claim.guards);
  if (table && !(winner && (answersPreflight(trail, winner, table) || injectedStatus(winner, table)))) {
    const refusal = passGuards(trail, "listener", table.inherited.guards);
    if (refusal) return refusal;
  }

  if (choice.disguised) {
    const message = `A backend could read ${path} as another path, and a rule for this host is guarded or broken.`;
    trail.add("rule", "broken", message, { fix: "Write the path with plain slashes." });
    return answer(400, "the path is refused.");
  }

  // A rule with no field is the translator's own way to end a search.
  const written = winner?.field.length ? winner : undefined;
  const faults = passAttachment(trail, claim, suitors, written?.source);
  const details = [
    ...(target.split("?")[0] === path ? [] : [`The path is normalised to ${path}`]),
    ...rivalsOf({ ...choice, winner: written ?? winner }, path),
  ];
  if (written) {
    const { source: object, field, match } = written;
    trail.add("rule", "ok", `${describeRule(written)} matches: ${describeMatch(match)}.`, {
      object,
      path: field,
      details,
    });
    return act(trail, written, table);
  }
  if (tried.some(({ rule }) => rule.field.length > 0)) {
    trail.add("rule", "broken", `No rule matches ${method} ${path}`, { details });
    const sources = new Map(tried.map(({ rule: { source } }) => [JSON.stringify(source), source]));
    const dropped = [...sources.values()].flatMap((source) => trail.findings.of(source));
    trail.report(
      "rule",
      dropped.filter(({ reason }) => reason === "UnsupportedValue"),
      false,
    );
  }
  return faults.some(({ severity }) => severity === "unknown") ? UNKNOWN : answer(404, "no rule matches.");
}

function routeConnection(trail: Trail, claim: Claim, suitors: Suitor[], chain: Chain | undefined): Outcome {
  const rule = typeof chain?.traffic === "object" ? chain.traffic : undefined;
  const faults = passAttachment(trail, claim, suitors, rule?.source);
  if (!rule) return faults.some(({ severity }) => severity === "unknown") ? UNKNOWN : REFUSED;
  const message = `${describeRule(rule)} takes the connection${claim.passthrough || claim.protocol === "HTTPS" ? ", with the client's own TLS" : ""}.`;
  trail.add("rule", "ok", message, { object: rule.source, path: rule.field });
  return act(trail, rule);
}

function routeSecureRequest(trail: Trail, claim: Claim, suitors: Suitor[], chain: Chain | undefined): Outcome {
  const { host, serverName } = trail.request;
  if (!chain?.tls) return missCertificate(trail, suitors);
  const misdirected = isMisdirected(trail, chain);
  if (!misdirected && (chain.serverName.startsWith("*") || host === serverName))
    return routeRequest(trail, claim, suitors);
  trail.add("listener", "broken", `The connection is for ${serverName}, and does not serve the Host ${host}.`, {
    fix: "Put the host in the URL, so that it is sent as the SNI too.",
  });
  return misdirected
    ? answer(421, "the Host belongs on another connection.")
    : answer(404, "no listener serves the host.");
}

/** Follows the request through one Gateway. `suitors` are the routes and Ingresses that ask for that Gateway. */
export function walk(trail: Trail, suitors: Suitor[]): Outcome {
  const turnedAway = passGateway(trail, suitors);
  if (turnedAway) return turnedAway;

  const claim = claimFor(trail.snapshot, trail.proxy, trail.request);
  if (!claim) {
    const outcome = missListener(trail);
    const naming = suitors.filter(({ hostname, misspelt }) => !misspelt && hostname !== "*");
    trail.report(
      "route",
      naming.slice(0, 5).flatMap((suitor) => refusalsOf(trail, suitor)),
      true,
    );
    return outcome;
  }
  const unserved = passListener(trail, claim);
  if (unserved) return unserved;
  if (claim.protocol === "HTTP") return routeRequest(trail, claim, suitors);

  const chain = chainFor(trail);
  const endsTls = claim.protocol === "HTTPS" && typeof chain?.traffic !== "object";
  const outcome = (endsTls ? routeSecureRequest : routeConnection)(trail, claim, suitors, chain);
  if (chain) passCertificate(trail, chain);
  return outcome;
}
