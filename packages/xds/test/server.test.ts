import { once } from "node:events";
import { credentials, makeGenericClientConstructor, Metadata, status } from "@grpc/grpc-js";
import { XdsServer } from "../src/index.ts";
import { adsService, TYPE_URLS } from "../src/protocol.ts";
import { selfSigned } from "./certificates.ts";
import { apply, cluster, scope, secret } from "./resources.ts";
import { onCleanup } from "./rig.ts";

const Client = makeGenericClientConstructor(adsService(), "ads");

async function start(tls) {
  const server = new XdsServer({
    async identify(token) {
      if (token === "outage") throw new Error("The API server is away");
      return token?.startsWith("token-of-") ? { target: token.slice("token-of-".length), pod: "pod" } : undefined;
    },
    onRefusal() {},
  });
  const port = await server.listen("127.0.0.1:0", tls);
  onCleanup(() => server.close());

  /** A client that ACKs everything. */
  function connect(token, ca) {
    const security = ca ? credentials.createSsl(Buffer.from(ca)) : credentials.createInsecure();
    const client = new Client(`127.0.0.1:${port}`, security, {
      "grpc.ssl_target_name_override": "localhost",
      "grpc.max_receive_message_length": -1,
      "grpc.use_local_subchannel_pool": 1,
    });
    onCleanup(() => client.close());
    const metadata = new Metadata();
    if (token) metadata.set("authorization", `Bearer ${token}`);
    const call = client.DeltaAggregatedResources(metadata);
    call.on("data", ({ type_url, nonce }) => call.write({ type_url, response_nonce: nonce }));
    const next = async () => (await once(call, "data"))[0];
    return {
      next,
      ended: new Promise((resolve) => call.on("error", ({ code }) => resolve(code))),
      ask(type, request = {}) {
        call.write({ type_url: TYPE_URLS[type] ?? type, ...request });
        return next();
      },
    };
  }
  return { server, connect };
}

const names = ({ resources }) => resources.map(({ name }) => name);

test.each([
  [undefined, status.UNAUTHENTICATED],
  ["unknown", status.UNAUTHENTICATED],
  ["outage", status.UNAVAILABLE],
])("the token %s gets nothing", async (token, code) => {
  const { server, connect } = await start();
  apply(server, "a", cluster("of-a"));
  await expect(connect(token).ask("cluster", { node: { id: "a" } })).rejects.toMatchObject({ code });
  expect(server.streams()).toEqual([]);
});

test("a stream gets only its own target's resources, whatever it asks for or calls itself", async () => {
  const { server, connect } = await start();
  apply(server, "a", cluster("of-a"), secret("key-of-a", { cert: "cert", key: "key" }));
  apply(server, "b", cluster("of-b"));
  const client = connect("token-of-b");
  const clusters = await client.ask("cluster", { node: { id: "a" }, resource_names_subscribe: ["of-a"] });
  expect(names(clusters)).toEqual(["of-b"]);
  expect(await client.ask("secret", { resource_names_subscribe: ["key-of-a", "*"] })).toMatchObject({
    resources: [],
    removed_resources: ["key-of-a", "*"],
  });
});

test("every type is answered, even when it is empty or unknown", async () => {
  const { connect } = await start();
  const client = connect("token-of-a");
  for (const type of [...Object.keys(TYPE_URLS), "type.googleapis.com/unknown"]) {
    expect(await client.ask(type)).toMatchObject({ type_url: TYPE_URLS[type] ?? type, resources: [] });
  }
});

test("disconnect ends the streams of one target", async () => {
  const { server, connect } = await start();
  const [a, b] = [connect("token-of-a"), connect("token-of-b")];
  await Promise.all([a.ask("listener"), b.ask("listener")]);
  server.disconnect("a");
  expect(await a.ended).toBe(status.UNAVAILABLE);
  await server.settled("b");
  expect(server.streams()).toMatchObject([
    { target: "b", pod: "pod", peer: expect.stringContaining("127.0.0.1"), inSync: true },
  ]);
});

test("a new certificate is for new connections, and drops no stream", async () => {
  const [old, renewed] = [await selfSigned("old"), await selfSigned("renewed")];
  const { server, connect } = await start(old);
  const client = connect("token-of-a", old.cert);
  await client.ask("cluster");
  server.setCertificate(renewed);
  apply(server, "a", cluster("later"));
  expect(names(await client.next())).toEqual(["later"]);
  expect(names(await connect("token-of-a", renewed.cert).ask("cluster"))).toEqual(["later"]);
  expect(await connect("token-of-a", old.cert).ended).toBe(status.UNAVAILABLE);
});

test("one edit among 50,000 scopes sends that scope, and looks at no other", async () => {
  const { server, connect } = await start();
  let reads = 0;
  const { bytes } = scope("any", {});
  const watched = (name) => ({
    type: "scope",
    name,
    bytes,
    get clusters() {
      reads++;
      return [];
    },
  });
  const scopes = Array.from({ length: 50_000 }, (_, i) => watched(`h${i}`));
  apply(server, "a", scopes);
  const client = connect("token-of-a");
  await client.ask("listener");
  const { resources } = await client.ask("scope");
  await server.settled("a");

  reads = 0;
  apply(server, "a", scope("h7", { body: "edited" }));
  expect(names(await client.next())).toEqual(["h7"]);
  expect(reads).toBe(1);

  // The list of what a proxy holds is longer than gRPC's default limit.
  const held = resources.map(({ name, version }) => ({ key: name, value: version }));
  const padding = { key: "x".repeat(5_000_000), value: "" };
  const moved = connect("token-of-a");
  await moved.ask("cluster");
  expect(names(await moved.ask("scope", { initial_resource_versions: [...held, padding] }))).toEqual(["h7"]);
});
