import { Agent } from "node:http";
import { connect } from "node:tls";
import { createAuthority, service, serviceOf, startGateway, tlsSecret } from "@fairlead/testing";
import fc from "fast-check";
import { explain } from "../src/index.ts";
import { BACKENDS, CERTIFICATES, NAMESPACES, requests, worlds } from "./random-worlds.ts";

const WORLDS = 64;
const REQUESTS_EACH = 160;

let gateway;
beforeAll(async () => {
  gateway = await startGateway();
  const authority = await createAuthority();
  for (const namespace of NAMESPACES) {
    const secrets = Object.entries(CERTIFICATES).map(async ([name, hosts]) =>
      tlsSecret(`${namespace}/${name}`, await authority.issue(hosts)),
    );
    const services = BACKENDS.map((name) => service(`${namespace}/${name}`));
    await gateway.apply(await Promise.all(secrets), services, serviceOf(`${namespace}/idle`, []));
  }
});
afterAll(() => gateway.stop());

/** Keeps connections open for each port and SNI, and remembers the certificate that they were shown. */
class Line extends Agent {
  fingerprint;

  constructor(port, servername) {
    super({ keepAlive: true, maxSockets: 1 });
    if (!servername) return;
    this.createConnection = () => {
      const socket = connect({ host: "127.0.0.1", port: gateway.port(port), servername, rejectUnauthorized: false });
      return socket.on("secureConnect", () => (this.fingerprint = socket.getPeerX509Certificate().fingerprint256));
    };
  }
}

/** In the words of `observe`: each thing that may happen, since a split leaves a choice. */
function predictions({ outcome }, grpc) {
  const answered = (status) => (grpc ? "gRPC error" : `status ${status}`);
  if (outcome.type === "forward")
    return outcome.destinations.map(({ backend, failure }) =>
      failure ? answered(failure) : `backend ${backend.name}`,
    );
  if (outcome.type === "redirect") return [grpc ? "gRPC error" : redirected(outcome.status, outcome.location)];
  return [outcome.type === "respond" ? answered(outcome.status) : outcome.type];
}

const redirected = (status, location) => `${status} to ${new URL(location).href}`;

async function observe(url, options) {
  const answer = await gateway.get(url, options).catch((error) => {
    if (error.code !== "ECONNRESET" && error.code !== "EPIPE") throw error;
  });
  if (!answer) return "refuse";
  const { status, backend, headers } = answer;
  if (headers["grpc-status"]) return "gRPC error";
  return backend ? `backend ${backend}` : headers.location ? redirected(status, headers.location) : `status ${status}`;
}

test("explain predicts what Envoy does, in over 10,000 random cases", async () => {
  const { model, inputs } = gateway.pipeline;
  const kinds = new Set();
  let cases = 0;

  async function compare(request, ports, lines) {
    const { port, protocol } = ports[request.port % ports.length];
    const { host, path, query, method } = request;
    const secure = protocol === "TLS";
    const showsPort = request.showsPort || port > 1000;
    const authority = request.otherHost ?? (showsPort ? `${host}:${port}` : host);
    const url = `${secure ? "https" : "http"}://${host}:${port}${path}${query}`;
    const headers = { ...request.headers, host: authority };
    const written = Object.entries(headers).flatMap(([name, values]) =>
      [values].flat().map((value) => `${name}: ${String(value)}`),
    );
    const [journey] = explain(
      { model, inputs, now: new Date(), source: "files" },
      { url, method, headers: written },
    ).journeys;

    const key = secure ? `${port} ${host}` : port;
    const agent = (lines[key] ??= new Line(port, secure && host));
    const seen = await observe(url, { method, headers, agent });
    const predicted = predictions(journey, "content-type" in headers);
    cases++;
    kinds.add(`${protocol} ${seen.replace(/^backend.*/, "backend").replace(/^30\d.*/, "redirect")}`);
    const agrees = predicted.includes(seen) && journey.certificate?.fingerprint === agent.fingerprint;
    return agrees ? [] : `${method} ${url} ${written.join("; ")}: predicted ${predicted.join(" or ")}, saw ${seen}`;
  }

  const asked = fc.array(requests, { minLength: REQUESTS_EACH, maxLength: REQUESTS_EACH });
  await fc.assert(
    fc.asyncProperty(worlds, asked, async (objects, all) => {
      const lines = {};
      await gateway.apply(objects);
      const ports = Array.from(model.ports.entries(), ([, port]) => port);
      const disagreements = await Promise.all(all.map((request) => compare(request, ports, lines)));
      for (const line of Object.values(lines)) line.destroy();
      await gateway.delete(objects);
      if (disagreements.flat().length > 0)
        throw new Error(`${disagreements.flat().join("\n")}\n${JSON.stringify(objects)}`);
    }),
    {
      seed: 8,
      numRuns: WORLDS,
      endOnFailure: true,
      reporter: ({ errorInstance }) => expect(errorInstance?.message).toBeUndefined(),
    },
  );

  expect(cases).toBeGreaterThan(10_000);
  const common = ["backend", "redirect", "gRPC error", "status 400", "status 404", "status 500", "status 503"];
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      ...common.flatMap((kind) => [`HTTP ${kind}`, `TLS ${kind}`]),
      "TLS status 421",
      "TLS refuse",
    ]),
  );
}, 180_000);
