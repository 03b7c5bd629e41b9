import { idOf, keyOf, type ObjectOf } from "@fairlead/api";
import { DIRECT, listed, type Snapshot, titleOf, valuesOf } from "@fairlead/diagnose";
import { ANY_HOST, CLIENT_OPTIONS, hostnamesOf, namespaceRefusal, widenings } from "@fairlead/translate";
import { AdoptionError } from "../adoption.ts";
import type { Names } from "./documents.ts";
import type { Exposure } from "./exposures.ts";
import {
  addListenerSets,
  clientOptions,
  type Listeners,
  type Name,
  type Need,
  type Parent,
  PORTS,
} from "./listeners.ts";

type ListenerSpec = ObjectOf<"Gateway">["spec"]["listeners"][number];

interface Offer {
  parent: Parent;
  spec: ListenerSpec;
}

function fits({ parent, spec }: Offer, { host, protocol, certificates, clientCheck }: Exposure): boolean {
  if (spec.protocol !== protocol) return false;
  if (protocol === "TLS") return spec.tls?.mode === "Passthrough";
  const options = Object.entries(clientCheck ? clientOptions(clientCheck, parent.namespace) : {});
  if (options.some(([key, value]) => spec.tls?.options?.[key] !== value)) return false;
  const shown = spec.tls?.certificateRefs?.map((ref) => keyOf({ namespace: parent.namespace, ...ref })) ?? [];
  return (spec.hostname ?? ANY_HOST) === host || certificates.every((key) => shown.includes(key));
}

/** HTTPS and TLS listeners compete for the same connections. */
const offerKey = (protocol: string, hostname = ANY_HOST) => `${protocol === "TLS" ? "HTTPS" : protocol} ${hostname}`;

/** The Gateway that `--gateway` names, read from its spec, since it may belong to any controller. */
export class ExistingGateway {
  readonly title: string;
  /** Whether it trusts proxies in front of it. */
  readonly proxied: boolean;
  private readonly object: ObjectOf<"Gateway">;
  /** By protocol and hostname. */
  private readonly offers = new Map<string, Offer>();
  private readonly guarded = new Set<string>();
  private readonly routed = new Set<string>();

  constructor(
    private readonly name: Name,
    private readonly snapshot: Snapshot,
  ) {
    const { Gateway, ListenerSet, TrafficPolicy, HTTPRoute } = snapshot.inputs.objects;
    this.title = `Gateway ${keyOf(name)}`;
    const object = Gateway.get(keyOf(name));
    if (!object)
      throw new AdoptionError(
        `${this.title} is not among the objects that were read; its listeners are needed, so create it or add its file with -f`,
      );
    this.object = object;
    this.proxied = Boolean(
      snapshot.model.proxies.get(`Gateway/${keyOf(name)}`)?.settings?.clientAddress?.trustedProxies?.length,
    );
    const sets = valuesOf(ListenerSet).filter(
      ({ metadata, spec: { parentRef } }) =>
        keyOf({ namespace: metadata.namespace, ...parentRef }) === keyOf(name) &&
        !this.refusesSetsOf(metadata.namespace!),
    );
    for (const { kind, metadata, spec } of [object, ...sets]) {
      const usualPortFirst = (spec.listeners as ListenerSpec[]).toSorted(
        (a, b) => Number(Object.values(PORTS).includes(b.port)) - Number(Object.values(PORTS).includes(a.port)),
      );
      for (const listener of usualPortFirst) {
        const key = offerKey(listener.protocol, listener.hostname);
        // One on another port is for something else.
        if (listener.protocol === "TLS" && listener.port !== PORTS.TLS) continue;
        const parent = { kind, namespace: metadata.namespace!, name: metadata.name, sectionName: listener.name };
        if (!this.offers.has(key)) this.offers.set(key, { parent, spec: listener });
      }
    }
    for (const { metadata, spec } of valuesOf(TrafficPolicy))
      for (const target of [spec?.targetRefs ?? []].flat() as Parent[])
        this.guarded.add(`${idOf({ ...target, namespace: metadata.namespace })}#${target.sectionName ?? ""}`);
    for (const route of valuesOf(HTTPRoute))
      if (route.spec.parentRefs?.some((parent) => parent.name === name.name))
        for (const host of hostnamesOf(route)) this.routed.add(host);
  }

  /** Why the exposure cannot be moved safely: a listener of its own would clash with the one that has its host now, or lack its guards. */
  hazard(exposure: Exposure): string | undefined {
    const { host, protocol, clientCheck } = exposure;
    const gated = protocol === "TLS" || clientCheck !== undefined;
    if (this.offerFor(exposure)) return undefined;
    if (gated && this.object.spec.tls?.frontend)
      return `${host} decides about its own TLS, and ${this.title} checks clients in tls.frontend.`;
    const offer = this.holderOf(exposure);
    if (!offer) return undefined;
    const { parent, spec } = offer;
    const listener = `the listener "${parent.sectionName}" of ${titleOf(parent)}`;
    if (spec.hostname === host)
      return `${host} is served by ${listener}, which ${clientCheck ? `lacks the tls.options ${JSON.stringify(clientOptions(clientCheck, parent.namespace))}` : "handles TLS otherwise"}.`;
    // A Gateway's policies hold for all its listeners, but cannot see into TLS that is passed through.
    const ids = [`${idOf(parent)}#${parent.sectionName}`];
    if (parent.kind === "ListenerSet") ids.push(`${idOf(parent)}#`);
    if (protocol === "TLS") ids.push(`${idOf({ kind: "Gateway", ...this.name })}#`);
    if (!("filters" in spec) && !spec.tls?.options?.[CLIENT_OPTIONS.secret] && !ids.some((id) => this.guarded.has(id)))
      return undefined;
    return `${host} needs a listener for its ${gated ? "TLS" : "certificate"}, which would lack the policies of ${listener}. Add a listener for the host, with those policies.`;
  }

  /** Uses its listeners where they fit, and adds ListenerSets where not. Gives what has to be done before that can be applied. */
  attach(needs: Need[], staying: (exposure: Exposure) => string[], names: Names, output: Listeners): string[] {
    const obstacles: string[] = [];
    const unmet = needs.filter(({ exposure, namespaces }) => {
      const offer = this.offerFor(exposure);
      if (!offer) {
        const others = [...staying(exposure), ...(this.routed.has(exposure.host) ? ["its present routes"] : [])];
        if (this.holderOf(exposure) && others.length > 0)
          obstacles.push(
            `The new listener for ${exposure.host} takes that host from ${listed(others)}. Convert or attach them along with it.`,
          );
        return true;
      }
      const { parent, spec } = offer;
      output.parents.set(exposure, parent);
      for (const namespace of new Set(namespaces)) {
        const refusal = namespaceRefusal(
          spec.allowedRoutes?.namespaces ?? { from: "Same" },
          parent.namespace,
          namespace,
          this.snapshot.inputs,
          DIRECT,
        );
        if (refusal)
          obstacles.push(
            `The listener "${spec.name}" of ${titleOf(parent)} ${refusal}. Have its allowedRoutes admit "${namespace}".`,
          );
      }
      return false;
    });
    for (const namespace of addListenerSets(unmet, this.name, names, output)) {
      const refusal = this.refusesSetsOf(namespace);
      if (refusal)
        obstacles.push(`For ListenerSets, ${this.title} ${refusal}. Have its allowedListeners admit "${namespace}".`);
    }
    return [...new Set(obstacles)];
  }

  /** The listener that gets the host's connections now. */
  private holderOf({ protocol, host }: Exposure): Offer | undefined {
    return widenings(host)
      .map((hostname) => this.offers.get(offerKey(protocol, hostname)))
      .find(Boolean);
  }

  private offerFor(exposure: Exposure): Offer | undefined {
    const offer = this.holderOf(exposure);
    return offer && fits(offer, exposure) ? offer : undefined;
  }

  private refusesSetsOf(namespace: string): string | undefined {
    const allowed = this.object.spec.allowedListeners?.namespaces ?? {};
    return namespaceRefusal(allowed, this.name.namespace, namespace, this.snapshot.inputs, DIRECT);
  }
}
