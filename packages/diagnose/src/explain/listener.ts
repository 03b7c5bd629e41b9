import { isIP } from "node:net";
import {
  ANY_HOST,
  type Chain,
  type Claim,
  covers,
  hostKey,
  isWildcard,
  type Listener,
  ownerOf,
  widenings,
} from "@fairlead/translate";
import { DIRECT, type Snapshot, titleOf, valuesOf } from "../snapshot.ts";
import { listed } from "../wording.ts";
import type { Outcome } from "./explanation.ts";
import { isHttp, type Request } from "./request.ts";
import { answer, REFUSED, type Trail } from "./trail.ts";

export const portOf = (proxy: string, { port, protocol }: Request) => ({ proxy, port, protocol });

/** The name by which a listener is chosen: the Host over plain HTTP, else the SNI, which is never an address. */
function nameOf({ protocol, host, serverName }: Request): string {
  if (protocol === "HTTP") return host;
  return protocol === "TCP" || protocol === "UDP" || isIP(serverName) ? ANY_HOST : serverName;
}

/** The listener that takes the connection, if it speaks the request's protocol. */
export function claimFor({ model }: Snapshot, proxy: string, request: Request): Claim | undefined {
  const claim = ownerOf(portOf(proxy, request), nameOf(request), model.claims, DIRECT);
  if (claim?.protocol === request.protocol) return claim;
  // These carry whatever they are given.
  const opaque = claim?.protocol === "TCP" || (claim?.protocol === "TLS" && request.protocol === "HTTPS");
  return opaque ? claim : undefined;
}

export function chainFor({ snapshot, proxy, request }: Trail): Chain | undefined {
  return widenings(nameOf(request))
    .map((name) => snapshot.model.chains.get(hostKey(portOf(proxy, request), name)))
    .find(Boolean);
}

export function describeListener({ name, protocol, port, hostname, passthrough }: Listener): string {
  const host = hostname === ANY_HOST ? "" : `, ${hostname}`;
  return `"${name}" (${protocol}${passthrough ? " passthrough" : ""}, port ${port}${host})`;
}

function whyChosen({ hostname, protocol }: Listener, name: string): string {
  if (protocol === "TCP" || protocol === "UDP") return "has the port to itself";
  if (hostname === ANY_HOST) return "takes every host that no other on the port names";
  return isWildcard(hostname) ? `has the narrowest hostname that covers ${name}` : "names the host exactly";
}

/** Step 3, when no listener takes the connection. */
export function missListener(trail: Trail): Outcome {
  const { snapshot, proxy, request, gateway } = trail;
  const { protocol, port } = request;
  const name = nameOf(request);
  const own = valuesOf(snapshot.model.steps.listeners).filter(({ listener }) => listener.proxy === proxy);
  const covering = own.filter(({ listener }) => covers(listener.hostname, name));
  const rejected = covering.find(({ listener }) => listener.port === port && listener.protocol === protocol);
  if (rejected?.rejection) {
    trail.add("listener", "broken", rejected.rejection.message, {
      object: rejected.listener.parent,
      path: rejected.path,
    });
  } else {
    const other = covering.find(({ listener, serving }) => serving && isHttp(listener) === isHttp(request))?.listener;
    const path = request.path === "/" ? "" : request.path;
    const message = `${titleOf(gateway)} has no ${protocol} listener on port ${port}${name === ANY_HOST ? "" : ` for ${name}`}.`;
    trail.add("listener", "broken", message, {
      object: gateway,
      details: [`Its listeners: ${listed(own.map(({ listener }) => describeListener(listener))) || "none"}.`],
      fix: other && `Did you mean ${other.protocol.toLowerCase()}://${request.serverName}:${other.port}${path}?`,
    });
  }
  const plain = own.some(({ listener, claim }) => claim && listener.port === port && listener.protocol === "HTTP");
  return plain && protocol === "HTTP" ? answer(404, "no listener serves the host.") : REFUSED;
}

/** Step 3. Gives an outcome if the request goes no further. */
export function passListener(trail: Trail, claim: Claim): Outcome | undefined {
  const { listener, path } = trail.snapshot.model.steps.listeners.get(claim.id)!;
  const { parent: object } = listener;
  const faults = path ? trail.findings.of(object, path) : [];
  const owner = object.kind === "ListenerSet" ? ` of ${titleOf(object)}` : "";
  trail.add(
    "listener",
    "ok",
    `Listener ${describeListener(listener)}${owner} ${whyChosen(listener, nameOf(trail.request))}.`,
    {
      object,
      path,
    },
  );
  if (!claim.serving) {
    const link = faults.every(({ reason }) => reason === "InvalidCertificateRef") ? "certificate" : "listener";
    return trail.stop(link, faults, claim.protocol === "HTTP" ? answer(404, "the listener serves nothing.") : REFUSED);
  }
  trail.report("listener", faults, false);
  return undefined;
}
