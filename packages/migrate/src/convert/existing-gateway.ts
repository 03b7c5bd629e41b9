import { idOf, keyOf, type ObjectOf } from "@fairlead/api";
import { DIRECT, listed, type Snapshot, titleOf, valuesOf } from "@fairlead/diagnose";
import { ANY_HOST, hostnamesOf, namespaceRefusal, widenings } from "@fairlead/translate";
import { AdoptionError } from "../adoption.ts";
import type { Names } from "./documents.ts";
import type { Exposure } from "./exposures.ts";
import { addListenerSets, type Listeners, type Name, type Need, type Parent, PORTS } from "./listeners.ts";

type ListenerSpec = ObjectOf<"Gateway">["spec"]["listeners"][number];

interface Offer {
  parent: Parent;
  spec: ListenerSpec;
}

const narrowest = (offers: Map<string, Offer>, { protocol, host }: Exposure) =>
  widenings(host)
    .map((hostname) => offers.get(`${protocol} ${hostname}`))
    .find(Boolean);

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
        const key = `${listener.protocol} ${listener.hostname ?? ANY_HOST}`;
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

  /** Why the exposure cannot be moved safely: a listener of its own would lack the policies of the one that has its host now. */
  hazard(exposure: Exposure): string | undefined {
    const offer = narrowest(this.offers, exposure);
    if (!offer || this.fits(offer, exposure)) return undefined;
    const { parent } = offer;
    const sections = parent.kind === "ListenerSet" ? [parent.sectionName, ""] : [parent.sectionName];
    if (!("filters" in offer.spec) && !sections.some((section) => this.guarded.has(`${idOf(parent)}#${section}`)))
      return undefined;
    return `${exposure.host} needs a listener for its certificate, which would lack the policies of the listener "${parent.sectionName}" of ${titleOf(parent)}. Add a listener for the host, with those policies.`;
  }

  /** Uses its listeners where they fit, and adds ListenerSets where not. Gives what has to be done before that can be applied. */
  attach(needs: Need[], staying: (exposure: Exposure) => string[], names: Names, output: Listeners): string[] {
    const obstacles: string[] = [];
    const unmet = needs.filter(({ exposure, namespaces }) => {
      const offer = narrowest(this.offers, exposure);
      if (!offer || !this.fits(offer, exposure)) {
        const others = [
          ...staying(exposure),
          ...(offer && this.routed.has(exposure.host) ? ["its present routes"] : []),
        ];
        if (offer && others.length > 0)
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

  private fits({ parent, spec }: Offer, { host, certificates }: Exposure): boolean {
    const shown = spec.tls?.certificateRefs?.map((ref) => keyOf({ namespace: parent.namespace, ...ref })) ?? [];
    return (spec.hostname ?? ANY_HOST) === host || certificates.every((key) => shown.includes(key));
  }

  private refusesSetsOf(namespace: string): string | undefined {
    const allowed = this.object.spec.allowedListeners?.namespaces ?? {};
    return namespaceRefusal(allowed, this.name.namespace, namespace, this.snapshot.inputs, DIRECT);
  }
}
