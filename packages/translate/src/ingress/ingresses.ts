import { keyOf } from "@fairlead/api";
import type { Collection, Index, Reader } from "@fairlead/collections";
import { type Fault, quoted } from "../fault.ts";
import { labelsNeeded, namespaceRefusal } from "../gateway/namespaces.ts";
import { ANY_HOST, coversOneLabel, intersect } from "../hostnames.ts";
import { type Guest, ownerOf, type Placement } from "../hosts/placement.ts";
import type { BackendUse } from "../model/backend.ts";
import { type Certificate, type Claim, type ClientCheck, describeListener, type Listener } from "../model/listener.ts";
import type { Rule } from "../model/rule.ts";
import type { Outcome } from "../policies/merge.ts";
import type { PolicyWorld } from "../policies/traffic-policies.ts";
import { createdOf } from "../precedence.ts";
import { resolveClientCheck } from "../tls/client-checks.ts";
import { parseAnnotations } from "./annotations.ts";
import type { BackendManner } from "./backends.ts";
import type { ClassedIngress, ClassSettings } from "./classes.ts";
import { foreignGuards } from "./foreign-guards.ts";
import { extraHostsOf } from "./nginx/neighbours.ts";
import type { AnnotationUse, IngressOptions } from "./options.ts";
import { placeIngresses } from "./placements.ts";
import { translateIngress } from "./rules.ts";
import { certificatesOf, type HostCertificate } from "./tls.ts";

interface Sources {
  ingresses: Collection<ClassedIngress>;
  classSettings: Collection<ClassSettings>;
  listenersByParent: Index<Listener>;
  claims: Collection<Claim>;
  certificates: Collection<Certificate>;
}

export interface IngressHost {
  host: string;
  /** The rule that names it. Undefined when only `tls` does. */
  field?: Fault["path"];
  rules: Rule[];
  certificate?: HostCertificate;
  /** Whether `tls` covers it, even if its Secret is missing. */
  secured?: boolean;
  /** Whether its paths are ingress-nginx's patterns. */
  regex?: boolean;
  /** The host whose paths it has. */
  aliasOf?: string;
}

export interface ServedHost extends IngressHost {
  /** Where it meets each listener that serves it. */
  places: Pick<Placement, "listener" | "host">[];
}

/** An Ingress of one of our classes. */
export interface Ingress
  extends Guest,
    Pick<IngressOptions, "nginx" | "hsts" | "backendPolicy" | "backendProtocol" | "ignoreAnnotations"> {
  className: string;
  /** It is of another controller's class, which ours shadows. */
  shadowed?: boolean;
  /** Whether our address goes in its status. */
  published: boolean;
  annotations: AnnotationUse[];
  manner: BackendManner;
  /** From `auth-tls-secret`. */
  clientCheck?: ClientCheck;
  httpsPort: number;
  proxy?: string;
  /** Those that admit its namespace. */
  listeners: Listener[];
  /** Those that a listener covers. */
  hosts: ServedHost[];
  /** Those that annotations add. */
  extraHosts: ServedHost[];
  defaultRule?: Rule;
  hasRules: boolean;
  shareWith: string[];
  uses: BackendUse[];
  faults: Fault[];
  warnings: Fault[];
  /** What became of its policies. */
  outcomes: Outcome[];
}

/** Where an Ingress's host meets its listeners. `claimants` holds the id of the listener that has each hostname. */
function placesOf(named: string, listeners: Listener[], claimants: Collection<string>, read: Reader) {
  return listeners.flatMap((listener): ServedHost["places"] => {
    const host = intersect(named, listener.hostname);
    // Its wildcard reaches down one label only.
    if (!host || (named !== ANY_HOST && !coversOneLabel(named, host))) return [];
    // Where a narrower listener gets the requests, the Ingress would own a host that it cannot serve.
    const claimant = ownerOf(listener, host, claimants, read) ?? listener.id;
    return claimant === listener.id ? [{ listener, host }] : [];
  });
}

function whyUnplaced(host: string, listeners: Listener[], claimants: Collection<string>, read: Reader): string {
  const taker = listeners
    .filter(({ hostname }) => intersect(host, hostname) === host)
    .map((listener) => ownerOf(listener, host, claimants, read))
    .find((id) => id && !listeners.some((listener) => listener.id === id));
  return taker
    ? `The host "${host}" belongs to ${describeListener(taker)}, which does not serve this Ingress. Change that listener's hostname, or the host.`
    : `The host "${host}" is outside the hostnames that its Gateway offers it (${quoted(listeners.map(({ hostname }) => hostname))}).`;
}

function admittingListeners(
  { object, className }: ClassedIngress,
  { proxy, gateway }: ClassSettings,
  sources: Sources,
  world: PolicyWorld,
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
  world: PolicyWorld,
  read: Reader,
): Ingress {
  const { object, className, shadowed } = classed;
  const { metadata, spec } = object;
  const settings = read.get(sources.classSettings, className)!;
  const { listeners, fault } = admittingListeners(classed, settings, sources, world, read);
  const context = {
    namespace: metadata.namespace!,
    compatible: settings.compatibility !== undefined,
    errorService: settings.errorService,
  };
  const { options, faults, warnings, annotations } = parseAnnotations(
    metadata.annotations ?? {},
    settings.defaultAnnotations ?? {},
    context,
  );
  const { gate } = options.nginx ?? {};
  const asker = { from: { kind: "Ingress" as const, namespace: context.namespace }, proxy: settings.proxy };
  const { value: clientCheck, fault: untrusting } =
    gate?.type === "ClientCertificate" ? resolveClientCheck(gate.wish, asker, world, read) : {};
  if (untrusting) {
    faults.push({ ...untrusting, path: ["metadata", "annotations"] });
    options.broken ??= { status: 503, why: untrusting.message };
    options.nginx!.closesHost ??= untrusting.message;
  }
  const unread = shadowed ? foreignGuards(Object.keys(metadata.annotations ?? {}), options.ignoreAnnotations) : [];
  for (const { key, why } of unread) {
    const message = `The paths answer 503, since ${why}`;
    faults.push({ reason: "UnsupportedAnnotation", message, path: ["metadata", "annotations", key] });
    options.broken ??= { status: 503, why };
  }
  const securePorts = listeners.filter(({ protocol }) => protocol === "HTTPS").map(({ port }) => port);
  const httpsPort = securePorts.includes(443) ? 443 : (securePorts[0] ?? 443);
  const translated = translateIngress(object, options, httpsPort, settings.proxy, world, read);
  faults.push(...(fault ? [fault] : []), ...translated.faults);

  const ruleHosts = translated.hosts.map(({ host }) => host);
  const certificates = certificatesOf(object, ruleHosts, settings, sources.certificates, faults, read);
  const all: IngressHost[] = [
    ...translated.hosts,
    ...[...certificates.keys()].filter((host) => !ruleHosts.includes(host)).map((host) => ({ host, rules: [] })),
  ];
  const hosts = all.flatMap((entry) => {
    const places = placesOf(entry.host, listeners, claimants, read);
    if (places.length > 0)
      return [{ ...entry, places, certificate: certificates.get(entry.host), secured: certificates.has(entry.host) }];
    if (!fault && entry.field) {
      const message = whyUnplaced(entry.host, listeners, claimants, read);
      faults.push({ reason: "NoMatchingListenerHostname", message, path: entry.field });
    }
    return [];
  });

  const extraHosts = extraHostsOf(hosts, options.nginx).map((extra) => ({
    ...extra,
    places: placesOf(extra.host, listeners, claimants, read),
    certificate: certificates.get(extra.host) ?? extra.certificate,
  }));

  return {
    source: { kind: "Ingress", namespace: metadata.namespace, name: metadata.name },
    created: createdOf(metadata),
    operator: metadata.namespace === world.environment.namespace,
    sharedClass: settings.hostOwnership === "Shared",
    className,
    shadowed,
    published: !shadowed || settings.publishOnShadowed === true,
    annotations,
    nginx: options.nginx,
    hsts: options.hsts,
    backendPolicy: options.backendPolicy,
    backendProtocol: options.backendProtocol,
    ignoreAnnotations: options.ignoreAnnotations,
    manner: translated.manner,
    clientCheck,
    httpsPort,
    extraHosts,
    proxy: settings.proxy,
    listeners,
    hosts,
    defaultRule: translated.defaultRule,
    hasRules: Boolean(spec.rules?.length),
    shareWith: settings.hostOwnership === "Shared" ? ["*"] : (options.shareHostsWith ?? []),
    uses: translated.uses,
    outcomes: translated.outcomes,
    faults,
    warnings: [...warnings, ...translated.warnings],
  };
}

export function deriveIngresses(sources: Sources, world: PolicyWorld) {
  const claimants = sources.claims.map("claimants", ({ id }) => id);
  const ingresses = sources.ingresses.map("ingresses", (classed, read) =>
    translate(classed, sources, claimants, world, read),
  );
  return { ingresses, ...placeIngresses(ingresses) };
}
