import { SERVICE_NAME_LABEL } from "@fairlead/api";
import { type Backend, brokenStatus, type Rule } from "@fairlead/translate";
import { isExcerpt, isHidden, refFrom, titleOf, valuesOf } from "../snapshot.ts";
import { counted, listed } from "../wording.ts";
import type { Destination, Outcome } from "./explanation.ts";
import { answer, REFUSED, type Trail, UNKNOWN } from "./trail.ts";

/** Whether anything may be there to take traffic. */
function passBackend(trail: Trail, { proxy, use, destination, fault, tls }: Backend): boolean {
  const { snapshot } = trail;
  const { model, inputs } = snapshot;
  const object = use.target;
  const title = `${titleOf(object)}${use.port ? ` port ${use.port}` : ""}`;
  const details = tls
    ? [`It is reached over TLS, and must show ${listed(tls.names.map(({ value }) => value))}.`]
    : undefined;
  if (!destination) {
    const finding = trail.findings.judge({ object, severity: "error", reason: "BackendNotUsable", message: fault! });
    trail.report("backend", [finding], true);
    return finding.severity === "unknown";
  }
  if (destination.type === "Socket") return true;
  if (destination.type === "Hostname") {
    trail.add("backend", "ok", `${title} leads to ${destination.hostname}:${destination.port}, by DNS.`, {
      object,
      details,
    });
    return true;
  }

  const { endpoints: ready = [], fallback } = model.endpoints.get(`${proxy} ${use.name}`) ?? {};
  if (fallback && ready.length > 0) {
    const message = `${title} has no ready endpoint, so its fallback answers: ${titleOf(refFrom(`Service/${fallback}`))}.`;
    trail.add("backend", "warning", message, { object, details });
    return true;
  }
  if (ready.length > 0) {
    const addresses = listed(
      ready.map(({ address, port }) => `${address.includes(":") ? `[${address}]` : address}:${port}`),
      3,
    );
    trail.add("backend", "ok", `${title} has ${counted(ready.length, "ready endpoint")}: ${addresses}.`, {
      object,
      details,
    });
    return true;
  }

  const { namespace, name } = refFrom(`Service/${destination.service}`);
  const slices = valuesOf(inputs.objects.EndpointSlice).filter(
    ({ metadata }) => metadata.namespace === namespace && metadata.labels?.[SERVICE_NAME_LABEL] === name,
  );
  const unknown = (why: string) => {
    trail.add("backend", "unknown", `${title} exists. Its endpoints are not known, since ${why}.`, { object, details });
    return true;
  };
  if (isHidden(snapshot, { kind: "EndpointSlice", namespace })) return unknown("you may not read EndpointSlices there");
  if (slices.length === 0 && isExcerpt(snapshot)) return unknown("the files hold no EndpointSlice for it");

  const endpoints = slices.flatMap((slice) => slice.endpoints ?? []);
  const hasPort = slices.some(({ ports }) => ports?.some((port) => (port.name ?? "") === destination.portName));
  const [cause, fix] =
    endpoints.length === 0
      ? [
          "it has none at all",
          model.environment.local
            ? `Write an EndpointSlice with the label ${SERVICE_NAME_LABEL}: ${name}.`
            : "See that its pods run, and that its selector matches their labels.",
        ]
      : hasPort
        ? [`of its ${endpoints.length}, none is ready`, `See why its pods are not: kubectl get pods -n ${namespace}`]
        : [
            `its EndpointSlices have no port named "${destination.portName}"`,
            "Make the Service's targetPort name a port of its pods, or give the slice's port the name of the Service's.",
          ];
  trail.add("backend", "broken", `${title} has no ready endpoint: ${cause}.`, { object, fix });
  return false;
}

function describe({ backend, port, percent, failure }: Destination, alone: boolean): string {
  const target = backend && `${titleOf(backend)}${port ? ` port ${port}` : ""}`;
  if (failure) return `${percent}% ${failure === "closed" ? "is closed" : `gets ${failure}`}`;
  return alone ? `to ${target}` : `${percent}% to ${target}`;
}

/** Step 6. */
export function passBackends(trail: Trail, rule: Rule, http: boolean): Outcome {
  const { snapshot, proxy } = trail;
  const total = rule.shares.reduce((sum, { weight }) => sum + weight, 0);
  const lacking = rule.shares.some(({ backend }) => !backend);
  const faults = trail.findings.of(rule.source, rule.field).filter(({ severity }) => severity !== "warning");
  trail.report("backend", faults, lacking);
  if (total === 0) {
    const message = "The rule has no backend with a weight above 0, and no redirect.";
    trail.add("backend", "broken", message, {
      object: rule.source,
      path: rule.field,
      fix: "Add one to its backendRefs.",
    });
  }

  const destinations = rule.shares.map(({ backend: use, weight }): Destination => {
    const share = { weight, percent: Math.round((weight / total) * 1000) / 10 };
    if (!use) return { ...share, failure: http ? brokenStatus(rule) : "closed" };
    const works = passBackend(trail, snapshot.model.backends.get(`${proxy} ${use.name}`)!);
    return {
      ...share,
      backend: use.target,
      port: use.port || undefined,
      failure: works ? undefined : http ? 503 : "closed",
    };
  });
  if (lacking && faults.some(({ severity }) => severity === "unknown")) return UNKNOWN;

  const failures = new Set(destinations.map(({ failure }) => failure));
  if (failures.has(undefined) || failures.size > 1) {
    const summary = `Forwarded${destinations.length > 1 ? ":" : ""} ${destinations.map((one) => describe(one, destinations.length === 1)).join(", ")}.`;
    return { type: "forward", destinations, summary };
  }
  const [failure = brokenStatus(rule)] = failures;
  if (failure === "closed" || !http) return REFUSED;
  return answer(
    failure,
    lacking || total === 0 ? "the rule has no valid backend." : "the backend cannot take requests.",
  );
}
