import {
  createAuthority,
  edge,
  exact,
  listener,
  regex,
  route,
  service,
  startGateway,
  tlsSecret,
} from "@fairlead/testing";

let gateway;
beforeAll(async () => (gateway = await startGateway()));
afterEach(() => gateway.reset());
afterAll(() => gateway.stop());

const many = (count, hosts) =>
  Array.from({ length: count }, (_, index) =>
    route(`r${index}`)
      .hosts(...hosts)
      .match(`/api/v${index % 2}/item${index}`)
      .to(index % 2 ? "odd" : "even"),
  );
const scopeNames = () => Array.from(gateway.pipeline.resources.entries(), ([, { name }]) => name);

test.each([
  ["an exact host", "http", undefined, ["big.test"]],
  ["a wildcard", "http", undefined, ["*.test"]],
  ["routes with no hostname", "http", undefined, []],
  ["an exact HTTPS listener", "https", "big.test", ["big.test"]],
  ["a wildcard HTTPS listener", "https", "*.test", ["big.test"]],
])("%s with many paths is split, and routes as a small one does", async (_, scheme, hostname, hosts) => {
  const own = (name) => route(name).hosts(...hosts);
  await gateway.apply(
    tlsSecret("tls", await (await createAuthority()).issue("big.test")),
    edge(
      scheme === "http" ? listener("http", "HTTP", 80) : listener("https", "HTTPS", 443, { hostname, secret: "tls" }),
    ),
    ...["odd", "even", "api", "pattern", "exact", "rest"].map((name) => service(name)),
    many(600, hosts),
    own("api").match("/api").to("api"),
    own("pattern").match(regex("/api/v1/item1/[0-9]+")).to("pattern"),
    own("exact").match(exact("/api/v1"), exact("/api/v1/item3/")).to("exact"),
    route("rest").hosts().match("/rest").to("rest"),
  );
  expect(scopeNames().filter((name) => name.startsWith("paths/"))).toHaveLength(128);

  const expected = {
    "/api/v1/item1": "odd",
    "/api/v0/item598/deep/er?x=/y": "even",
    "/api/v0/item2?x": "even",
    "/api/v0/item2;v=1/x": "even",
    "/api;v=1/v0;w/item2": "even",
    "/api//v0/./item4": "even",
    "/api/v1/item1/42": "pattern",
    "/api/v1/item3/": "exact",
    "/api/v1": "exact",
    "/api/v1/item1x": "api",
    "/api": "api",
    "/rest/x": "rest",
  };
  for (const [path, backend] of Object.entries(expected)) {
    expect([path, (await gateway.get(`${scheme}://big.test${path}`)).echo?.backend]).toEqual([path, backend]);
  }
  const capitals = await gateway.get(`${scheme}://big.test/api/v1/item5`, { headers: { host: "BIG.test" } });
  expect(capitals).toReach("odd");
  expect(Object.keys(capitals.echo.headers).filter((name) => name.startsWith("x-fairlead"))).toEqual([]);
  expect(await gateway.get(`${scheme}://big.test/nothing`)).toHaveStatus(404);
});

test("an edit of a large host changes one small scope", async () => {
  await gateway.apply(edge(), service("odd"), service("even"), many(1000, ["big.test"]));
  const changed = [];
  const stop = gateway.pipeline.resources.subscribe((changes) => changed.push(...changes.values()));
  await gateway.apply(route("new").hosts("big.test").match("/api/v1/new").to("odd"));
  stop();
  expect(changed.map(({ type }) => type)).toEqual(["scope"]);
  expect(changed[0].bytes.length).toBeLessThan(4000);
});

test("no request fails while a host grows large and small again", async () => {
  await gateway.apply(edge(), service("odd"), service("even"), many(150, ["big.test"]));
  const report = await gateway.underLoad("http://big.test/api/v1/item1", { backends: ["odd"] }, async () => {
    for (let round = 0; round < 4; round++) {
      const more = Array.from({ length: 100 }, (_, index) =>
        route(`more${index}`).hosts("big.test").match(`/more/${round}/${index}`).to(`fresh${round}`),
      );
      await gateway.apply(service(`fresh${round}`), more);
      await gateway.delete(more);
    }
  });
  expect(report).toMatchObject({ failed: 0, misrouted: 0 });
});
