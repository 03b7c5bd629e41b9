import { createServer } from "node:https";
import { createAuthority } from "@fairlead/testing";
import { type Colour, listen } from "./backends.ts";
import {
  backendTls,
  httpRoute,
  ingress,
  listenerSet,
  type Manifest,
  type Route,
  secret,
  trustedCa,
} from "./objects.ts";
import { range } from "./pace.ts";
import { type Answer, get, getSecurely, until } from "./probe.ts";
import type { Stage } from "./stage.ts";

/** One write, and the request that shows its effect. */
export interface Step {
  write(): Promise<unknown>;
  request(): Promise<Answer>;
  expected: Colour;
  /** The statuses that are right until the change has arrived. Any other is a failed request. */
  meanwhile: number[];
}

export interface Plan {
  steps: Step[];
  /** The routes and listeners to remove afterwards. */
  leftovers: Manifest[];
}

/** Puts in place all that the writes need, so that each step is one write. */
export type Change = (stage: Stage, count: number) => Promise<Plan>;

const alternating = (turn: number): Colour => (turn % 2 === 0 ? "red" : "green");

async function servedRoute(stage: Stage): Promise<Route> {
  const route = stage.fresh(1)[0]!;
  for (const one of [...stage.backend(route.id, "green"), stage.manifest(route)]) await stage.site.create(one);
  await stage.reaches(route, "green");
  return route;
}

/** The object that makes a host serve TLS, and those that must be there beside it. */
export function tlsHost({ layout, settings, site }: Stage, route: Route): [Manifest, ...Manifest[]] {
  if (layout.api === "Ingress") return [ingress(route, settings.ingressClass, true)];
  return [listenerSet(route, site.ports.https), httpRoute(route, { kind: "ListenerSet", name: route.id.name })];
}

const newRoute: Change = async (stage, count) => {
  const routes = stage.fresh(count);
  await stage.site.load(routes.flatMap(({ id }) => stage.backend(id, "green")));
  const steps = routes.map<Step>((route) => ({
    write: () => stage.site.create(stage.manifest(route)),
    request: () => get(stage.entrance, route),
    expected: "green",
    // A new path may lie under one that stands.
    meanwhile: [200, 404],
  }));
  // Deepest first, or an earlier step's route would answer for a later one.
  const order = range(0, count).sort((a, b) => routes[b]!.path.length - routes[a]!.path.length);
  return { steps: order.map((at) => steps[at]!), leftovers: routes.map((route) => stage.manifest(route)) };
};

const switchedBackend: Change = async (stage, count) => {
  const route = await servedRoute(stage);
  const services = range(0, count).map((turn) => ({ ...route.id, name: `${route.service}-${turn}` }));
  await stage.site.load(services.flatMap((id, turn) => stage.backend(id, alternating(turn))));
  const steps = services.map<Step>(({ name }, turn) => ({
    write: () => stage.site.update(stage.manifest({ ...route, service: name })),
    request: () => get(stage.entrance, route),
    expected: alternating(turn),
    meanwhile: [200],
  }));
  return { steps, leftovers: [stage.manifest(route)] };
};

const changedEndpoint: Change = async (stage, count) => {
  const route = await servedRoute(stage);
  const steps = range(0, count).map<Step>((turn) => ({
    write: () => stage.site.update(stage.slice(route.id, alternating(turn))),
    request: () => get(stage.entrance, route),
    expected: alternating(turn),
    meanwhile: [200],
  }));
  return { steps, leftovers: [stage.manifest(route)] };
};

/** Creates a TLS host's Secret and backend, and gives the step that brings it to life. */
async function prepareTlsHost(stage: Stage, route: Route): Promise<Plan> {
  const authority = await createAuthority();
  const [host, ...beside] = tlsHost(stage, route);
  const certificate = secret(route.id, await authority.issue(route.host));
  for (const one of [...stage.backend(route.id, "green"), certificate, ...beside]) await stage.site.create(one);
  const request = () => getSecurely(stage.entrance, route, authority.cert);
  const step: Step = { write: () => stage.site.create(host), request, expected: "green", meanwhile: [0, 404] };
  return { steps: [step], leftovers: [host, ...beside] };
}

/** The first TLS host also opens the port, which is the load balancer's work and is not timed. */
async function servedTlsHost(stage: Stage, route: Route): Promise<Manifest[]> {
  const { steps, leftovers } = await prepareTlsHost(stage, route);
  await steps[0]!.write();
  await until(`https://${route.host}`, async () => (await steps[0]!.request()).status === 200);
  return leftovers;
}

const newTlsHost: Change = async (stage, count) => {
  const [first, ...routes] = stage.fresh(count + 1);
  const plan: Plan = { steps: [], leftovers: await servedTlsHost(stage, first!) };
  for (const route of routes) {
    const { steps, leftovers } = await prepareTlsHost(stage, route);
    plan.steps.push(...steps);
    plan.leftovers.push(...leftovers);
  }
  return plan;
};

/** A certificate from each of so many new authorities, so that trust in one tells which is in use. */
function certificates(host: string, count: number) {
  return Promise.all(
    range(0, count).map(async (turn) => {
      const authority = await createAuthority(`Authority ${turn}`);
      return { ca: authority.cert, certificate: await authority.issue(host) };
    }),
  );
}

const renewedCertificate: Change = async (stage, count) => {
  const route = stage.fresh(1)[0]!;
  const leftovers = await servedTlsHost(stage, route);
  const steps = (await certificates(route.host, count)).map<Step>(({ ca, certificate }) => ({
    write: () => stage.site.update(secret(route.id, certificate)),
    request: () => getSecurely(stage.entrance, route, ca),
    expected: "green",
    meanwhile: [0],
  }));
  return { steps, leftovers };
};

const rotatedBackendCa: Change = async (stage, count) => {
  const route = stage.fresh(1)[0]!;
  const [first, ...later] = await certificates(route.host, count + 1);
  const server = createServer(first!.certificate, (_, response) =>
    response.setHeader("connection", "close").end("green"),
  );
  const port = await listen(server, stage.site.backendAddress);
  const leftovers = [backendTls(route.id, route.host), stage.manifest(route)];
  for (const one of [...stage.backend(route.id, port), trustedCa(route.id, first!.ca), ...leftovers]) {
    await stage.site.create(one);
  }
  await stage.reaches(route, "green");
  const steps = later.map<Step>(({ ca, certificate }) => ({
    write() {
      const written = stage.site.update(trustedCa(route.id, ca));
      server.setSecureContext(certificate);
      return written;
    },
    request: () => get(stage.entrance, route),
    expected: "green",
    // The backend changes first, and must not be trusted until its CA is.
    meanwhile: [500, 502, 503],
  }));
  return { steps, leftovers };
};

export const CHANGES = {
  "new route": newRoute,
  "switched backend": switchedBackend,
  "changed endpoint": changedEndpoint,
  "new TLS host": newTlsHost,
  "renewed certificate": renewedCertificate,
  "rotated backend CA": rotatedBackendCa,
};

export type ChangeName = keyof typeof CHANGES;
