import { idOf } from "@fairlead/api";
import { type Collection, merge } from "@fairlead/collections";
import type { ProxyUse } from "../backends/backends.ts";
import { type BackendWorld, destinationOf, useOf } from "../backends/references.ts";
import { problemsOf } from "../fault.ts";
import type { Proxy } from "../model/proxy.ts";
import type { Telemetry } from "../model/telemetry.ts";
import { deriveLogFormats, ownerRef } from "./log-formats.ts";
import { deriveTelemetryPolicies } from "./telemetry-policies.ts";

function collectorUse({ port, ...service }: { namespace: string; name: string; port: number }) {
  return useOf({ kind: "Service", ...service }, port, "HTTP2");
}

function configuredTracing({ settings }: Proxy, usualName: string): Telemetry["tracing"] {
  if (!settings?.tracing) return undefined;
  const {
    collector,
    samplingPercent = 100,
    followParent = true,
    serviceName = usualName,
    attributes,
  } = settings.tracing;
  return {
    collector: collectorUse(collector),
    serviceName,
    sampling: { fresh: samplingPercent / 100, inherited: followParent ? 1 : undefined },
    attributes: Object.entries(attributes ?? {}).map(([name, value]) => ({ name, from: "Literal", value })),
  };
}

const collectorsOf = ({ log, tracing }: Telemetry) => [log.collector, tracing?.collector].filter((use) => !!use);

/** Each proxy's access log and tracing, by its id. An XTelemetryPolicy replaces the tracing of the ProxyConfig. */
export function deriveTelemetry(proxies: Collection<Proxy>, world: BackendWorld) {
  const formats = deriveLogFormats(proxies, world);
  const policies = deriveTelemetryPolicies(proxies, world);

  const telemetry = proxies.map("telemetry", (proxy, read): Telemetry => {
    const { stdout = true, collector } = proxy.settings?.accessLog ?? {};
    const { format, author, refusal } = read.get(formats, proxy.id) ?? {};
    const serviceName = `${proxy.name}.${proxy.namespace}`;
    const tracing = read.get(policies.winners, proxy.id)?.tracing ?? configuredTracing(proxy, serviceName);
    return {
      log: {
        stdout,
        collector: collector && collectorUse(collector),
        serviceName,
        format,
        author: author && !refusal ? idOf(author) : undefined,
      },
      tracing:
        tracing === "off" ? undefined : tracing && { ...tracing, serviceName: tracing.serviceName ?? serviceName },
    };
  });

  const lostCollectors = telemetry.map("collectorProblems", (own, read, id) => {
    const faults = collectorsOf(own).flatMap((use) => destinationOf(use, world, read).fault ?? []);
    const warnings = faults.map((fault) => ({ ...fault, message: `Its collector is out of reach: ${fault.message}` }));
    return problemsOf(ownerRef(read.get(proxies, id)!), [], warnings);
  });

  return {
    telemetry,
    uses: telemetry.flatMap("collectorUses", (own, _, proxy) =>
      collectorsOf(own).map((use): [string, ProxyUse] => [`${proxy} ${use.name}`, { proxy, use }]),
    ),
    /** By proxy id. */
    refusedFormats: formats.map("refusedFormats", ({ refusal }) => refusal),
    goodValues: formats.map("goodLogFormats", ({ good }) => ({ value: good })),
    statuses: policies.statuses,
    problems: merge("telemetryProblems", {
      policies: policies.problems,
      collectors: lostCollectors,
      formats: formats.map("formatProblems", ({ author, refusal }) =>
        author && refusal ? problemsOf(author, [{ ...refusal, path: ["spec", "accessLog"] }]) : undefined,
      ),
    }),
  };
}
