import { keyOf } from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import type { BackendWorld } from "../backends/references.ts";
import { type Fault, quoted } from "../fault.ts";
import { labelsNeeded, namespaceRefusal } from "../gateway/namespaces.ts";
import { ANY_HOST, coversOneLabel, intersect, isWildcard } from "../hostnames.ts";
import { type Guest, ownerOf as listenerFor, type Placement, placed } from "../hosts/placement.ts";
import type { BackendUse } from "../model/backend.ts";
import type { Certificate, Claim, Listener } from "../model/listener.ts";
import type { Rule } from "../model/rule.ts";
import { createdOf } from "../precedence.ts";
import { ANNOTATION_PREFIX, parseAnnotations } from "./annotations.ts";
import type { ClassedIngress, ClassSettings } from "./classes.ts";
import { type CatchAll, chooseCatchAlls } from "./default-backends.ts";
import { deriveHostOwners, type HostClaim, type HostOwner, ownerKey } from "./ownership.ts";
import { oneLabel, translateIngress } from "./rules.ts";
import { certificatesOf, type HostCertificate } from "./tls.ts";

interface Sources {
  ingresses: Collection<ClassedIngress>;
  classSettings: Collection<ClassSettings>;
  listenersByParent: Index<Listener>;
  claims: Collection<Claim>;
  certificates: Collection<Certificate>;
}

interface IngressHost {
  host: string;
  /** The rule that names it. Undefined when only `tls` does. */
  field?: Fault["path"];
  rules: Rule[];
  certificate?: HostCertificate;
}

interface ServedHost extends IngressHost {
  /** Where it meets each listener that serves it. */
  places: Pick<Placement, "listener" | "host">[];
}

/** An Ingress of one of our classes. */
export interface Ingress extends Guest {
  className: string;
  proxy?: string;
  /** Those that admit its namespace. */
  listeners: Listener[];
  /** Those that a listener covers. */
  hosts: ServedHost[];
  defaultRule?: Rule;
  hasRules: boolean;
  shareWith: string[];
  uses: BackendUse[];
  faults: Fault[];
  warnings: Fault[];
}

/** Where an Ingress's host meets its listeners. `claimants` holds the id of the listener that has each hostname. */
function placesOf(named: string, listeners: Listener[], claimants: Collection<string>, read: Reader) {
  return listeners.flatMap((listener): ServedHost["places"] => {
    const host = intersect(named, listener.hostname);
    // Its wildcard reaches down one label only.
    if (!host || (named !== ANY_HOST && !coversOneLabel(named, host))) return [];
    // Where a narrower listener gets the requests, the Ingress would own a host that it cannot serve.
    const claimant = listenerFor(listener, host, claimants, read) ?? listener.id;
    return claimant === listener.id ? [{ listener, host }] : [];
  });
}

function admittingListeners(
  { object, className }: ClassedIngress,
  { proxy, gateway }: ClassSettings,
  sources: Sources,
  world: BackendWorld,
  read: Reader,
): { listeners: Listener[]; fault?: Fault } {
  const refuse = (reason: string, message: string, needs?: Fault["needs"]) => ({
    listeners: [],
    fault: { reason, message, path: ["spec", "ingressClassName"], needs },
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
    labelsNeeded(
      all.map(({ namespaces }) => namespaces),
      object.metadata.namespace!,
    ),
  );
}

function translate(
  classed: ClassedIngress,
  sources: Sources,
  claimants: Collection<string>,
  world: BackendWorld,
  read: Reader,
): Ingress {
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
    const places = placesOf(entry.host, listeners, claimants, read);
    if (places.length > 0) return [{ ...entry, places, certificate: certificates.get(entry.host) }];
    if (!fault && entry.field) {
      const message = `The host "${entry.host}" is outside the hostnames that its Gateway offers it (${quoted(listeners.map(({ hostname }) => hostname))}), or belongs to a listener that does not admit it.`;
      faults.push({ reason: "NoMatchingListenerHostname", message, path: entry.field });
    }
    return [];
  });

  return {
    source: { kind: "Ingress", namespace: metadata.namespace, name: metadata.name },
    created: createdOf(metadata),
    operator: metadata.namespace === world.environment.namespace,
    sharedClass: settings.hostOwnership === "Shared",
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

function guestOf({ source, created, operator, sharedClass }: Ingress): Guest {
  return { source, created, operator, sharedClass };
}

/** What an Ingress puts on its listeners for one of its hosts. */
function placementsOf(ingress: Ingress, entry: ServedHost, { sharedWith }: HostOwner): Placement[] {
  const { host: named, field, certificate, places } = entry;
  const routes = field !== undefined;
  const narrowed = isWildcard(named) && named !== ANY_HOST;
  const rules = narrowed ? entry.rules.map((rule) => oneLabel(rule, named)) : entry.rules;
  // A wildcard under `tls` alone brings a certificate and nothing else.
  const serves = routes || !isWildcard(named);
  const defaultRule = serves && named !== ANY_HOST ? ingress.defaultRule : undefined;
  const uses = serves ? ingress.uses : [];
  const about = { ...guestOf(ingress), routes, defaultRule, certificate, sharedWith };
  return places
    .filter(({ listener }) => serves || listener.protocol === "HTTPS")
    .map((place) => ({ ...place, named, rules, uses, ingress: about }));
}

export function deriveIngresses(sources: Sources, world: BackendWorld) {
  const claimants = sources.claims.map("claimants", ({ id }) => id);
  const ingresses = sources.ingresses.map("ingresses", (classed, read) =>
    translate(classed, sources, claimants, world, read),
  );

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

  const placements = ingresses.flatMap("ingressPlacements", (ingress, read, key) =>
    ingress.hosts.flatMap((entry) => {
      const owner = ownerOf(ingress, entry, read);
      const own = admits(owner, ingress) ? placementsOf(ingress, entry, owner) : [];
      return own.map((placement) => placed(`Ingress/${key} ${entry.host}`, placement));
    }),
  );

  const catchAlls = chooseCatchAlls(
    ingresses.flatMap("catchAllCandidates", (ingress, _, key) => {
      const { listeners, defaultRule: rule, hasRules, uses } = ingress;
      if (!rule) return [];
      const candidate = { ingress: guestOf(ingress), rule, uses, dedicated: !hasRules };
      return listeners.map((listener): [string, CatchAll] => [`${listener.id} ${key}`, { ...candidate, listener }]);
    }),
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
