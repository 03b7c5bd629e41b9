import { keyOf } from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import type { BackendWorld } from "../backends/references.ts";
import { type Fault, quoted } from "../fault.ts";
import { namespaceRefusal } from "../gateway/namespaces.ts";
import { ANY_HOST, coversOneLabel, intersect, isWildcard } from "../hostnames.ts";
import { type Placement, placed } from "../hosts/placement.ts";
import type { BackendUse } from "../model/backend.ts";
import type { Certificate, Listener } from "../model/listener.ts";
import type { Rule } from "../model/rule.ts";
import { type Aged, createdOf } from "../precedence.ts";
import { ANNOTATION_PREFIX, parseAnnotations } from "./annotations.ts";
import type { ClassedIngress, ClassSettings } from "./classes.ts";
import { type CatchAll, chooseCatchAlls } from "./default-backends.ts";
import { deriveHostOwners, type HostClaim, type HostOwner, ownerKey } from "./ownership.ts";
import { oneLabel, translateIngress } from "./rules.ts";
import { certificatesOf } from "./tls.ts";

interface Sources {
  ingresses: Collection<ClassedIngress>;
  classSettings: Collection<ClassSettings>;
  listenersByParent: Index<Listener>;
  certificates: Collection<Certificate>;
}

interface IngressHost {
  host: string;
  /** The rule that names it. Undefined when only `tls` does. */
  field?: Fault["path"];
  rules: Rule[];
  certificate?: string;
}

/** An Ingress of one of our classes. */
export interface Ingress extends Aged {
  className: string;
  proxy?: string;
  /** Those that admit its namespace. */
  listeners: Listener[];
  /** Those that a listener covers. */
  hosts: IngressHost[];
  defaultRule?: Rule;
  hasRules: boolean;
  shareWith: string[];
  uses: BackendUse[];
  faults: Fault[];
  warnings: Fault[];
}

/** Where an Ingress's host meets a listener's. Its wildcard reaches down one label only. */
function hostOn({ hostname }: Listener, host: string): string | undefined {
  const met = intersect(host, hostname);
  return met && (host === ANY_HOST || coversOneLabel(host, met)) ? met : undefined;
}

function admittingListeners(
  { object, className }: ClassedIngress,
  { proxy, gateway }: ClassSettings,
  sources: Sources,
  world: BackendWorld,
  read: Reader,
): { listeners: Listener[]; fault?: Fault } {
  const refuse = (reason: string, message: string) => ({
    listeners: [],
    fault: { reason, message, path: ["spec", "ingressClassName"] },
  });
  if (!proxy)
    return refuse(
      "InvalidParameters",
      `It is not served until the parameters of IngressClass "${className}" are valid.`,
    );
  const all = read
    .group(sources.listenersByParent, proxy)
    .filter(({ protocol }) => protocol === "HTTP" || protocol === "HTTPS");
  const title = `Gateway "${gateway && keyOf(gateway)}", which serves IngressClass "${className}",`;
  if (all.length === 0)
    return refuse("NoMatchingParent", `${title} does not exist, is not ours, or has no HTTP or HTTPS listener.`);
  const refusals = all.map(({ namespaces, parent }) =>
    namespaceRefusal(namespaces, parent.namespace, object.metadata.namespace!, world.inputs, read),
  );
  const listeners = all.filter((_, index) => !refusals[index]);
  if (listeners.length > 0) return { listeners };
  return refuse(
    "NotAllowedByListeners",
    `On ${title} listener "${all[0]!.name}" ${refusals[0]}. Meet that, or have its owner widen allowedRoutes.`,
  );
}

function translate(classed: ClassedIngress, sources: Sources, world: BackendWorld, read: Reader): Ingress {
  const { object, className } = classed;
  const { metadata, spec } = object;
  const settings = read.get(sources.classSettings, className)!;
  const { listeners, fault } = admittingListeners(classed, settings, sources, world, read);
  const { options, faults, unknown } = parseAnnotations({ ...settings.defaultAnnotations, ...metadata.annotations });
  const securePorts = listeners.filter(({ protocol }) => protocol === "HTTPS").map(({ port }) => port);
  const translated = translateIngress(
    object,
    options,
    securePorts.includes(443) ? 443 : (securePorts[0] ?? 443),
    world,
    read,
  );
  faults.push(...(fault ? [fault] : []), ...translated.faults);

  const ruleHosts = translated.hosts.map(({ host }) => host);
  const certificates = certificatesOf(object, ruleHosts, settings, sources.certificates, faults, read);
  const all: IngressHost[] = [
    ...translated.hosts,
    ...[...certificates.keys()].filter((host) => !ruleHosts.includes(host)).map((host) => ({ host, rules: [] })),
  ];
  const hosts = all.flatMap((entry) => {
    if (listeners.some((listener) => hostOn(listener, entry.host)))
      return [{ ...entry, certificate: certificates.get(entry.host) }];
    if (!fault && entry.field) {
      const message = `The host "${entry.host}" is outside the hostnames that its Gateway offers it (${quoted(listeners.map(({ hostname }) => hostname))}).`;
      faults.push({ reason: "NoMatchingListenerHostname", message, path: entry.field });
    }
    return [];
  });

  return {
    source: { kind: "Ingress", namespace: metadata.namespace, name: metadata.name },
    created: createdOf(metadata),
    className,
    proxy: settings.proxy,
    listeners,
    hosts,
    defaultRule: translated.defaultRule,
    hasRules: Boolean(spec.rules?.length),
    shareWith: settings.hostOwnership === "Shared" ? ["*"] : (options.shareHostsWith ?? []),
    uses: translated.uses,
    faults,
    warnings: unknown,
  };
}

function admits({ sharedWith }: HostOwner, { source }: Ingress): boolean {
  return sharedWith.includes("*") || sharedWith.includes(source.namespace!);
}

export function deriveIngresses(sources: Sources, world: BackendWorld) {
  const ingresses = sources.ingresses.map("ingresses", (classed, read) => translate(classed, sources, world, read));

  // A wildcard under `tls` alone takes no host from anyone: many tenants hold copies of one wildcard certificate.
  const claimKey = ({ host, field }: IngressHost) => (field || !isWildcard(host) ? host : `tls:${host}`);
  const owners = deriveHostOwners(
    ingresses.flatMap("hostClaims", ({ source, created, proxy = "", hosts, shareWith }, _, key) =>
      hosts.map((entry): [string, HostClaim] => [
        `${key} ${entry.host}`,
        { source, created, proxy, host: claimKey(entry), shareWith },
      ]),
    ),
  );
  const ownerOf = (ingress: Ingress, entry: IngressHost, read: Reader) =>
    read.get(owners, ownerKey(ingress.proxy!, entry.host)) ??
    read.get(owners, ownerKey(ingress.proxy!, claimKey(entry)))!;

  const placements = ingresses.flatMap("ingressPlacements", function* (ingress, read, key): Iterable<
    [string, Placement]
  > {
    const { source, created, uses } = ingress;
    for (const entry of ingress.hosts) {
      const owner = ownerOf(ingress, entry, read);
      if (!admits(owner, ingress)) continue;
      const { host: named, field, certificate } = entry;
      const rules =
        isWildcard(named) && named !== ANY_HOST ? entry.rules.map((rule) => oneLabel(rule, named)) : entry.rules;
      const defaultRule = field && named !== ANY_HOST ? ingress.defaultRule : undefined;
      const about = {
        source,
        created,
        routes: field !== undefined,
        defaultRule,
        certificate,
        sharedWith: owner.sharedWith,
      };
      for (const listener of ingress.listeners) {
        const host = hostOn(listener, named);
        if (host && (field || listener.protocol === "HTTPS"))
          yield placed(`Ingress/${key} ${named}`, { listener, host, named, rules, uses, ingress: about });
      }
    }
  });

  const catchAlls = chooseCatchAlls(
    ingresses.flatMap("catchAllCandidates", ({ listeners, defaultRule: rule, hasRules, uses }, _, key) =>
      rule
        ? listeners.map((listener): [string, CatchAll] => [
            `${listener.id} ${key}`,
            { listener, rule, uses, dedicated: !hasRules },
          ])
        : [],
    ),
  );

  /** Each host that the Ingress names and another namespace owns. */
  const foreignHosts = (ingress: Ingress, read: Reader): Fault[] =>
    ingress.hosts.flatMap((entry) => {
      const owner = ownerOf(ingress, entry, read);
      if (admits(owner, ingress) || claimKey(entry) !== entry.host) return [];
      const what = entry.host === ANY_HOST ? "Rules with no host belong" : `The host "${entry.host}" belongs`;
      const message = `${what} to namespace "${owner.source.namespace}", whose Ingress "${owner.source.name}" is the oldest to name that, so this Ingress's part is left out. To share it, the owner adds the annotation ${ANNOTATION_PREFIX}share-hosts-with: "${ingress.source.namespace}", or the class sets ingress.hostOwnership: Shared.`;
      return [{ reason: "HostOwnedByOtherNamespace", message, path: entry.field ?? ["spec", "tls"] }];
    });

  return { ingresses, placements, catchAlls, foreignHosts };
}
