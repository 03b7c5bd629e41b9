import { once } from "node:events";
import { createServer } from "node:http";
import { createAuthority, freePort, ingress, route, startFairlead } from "@fairlead/testing";
import { address } from "../../src/migrate/options.ts";
import { yamlOf } from "../diagnose/commands.ts";
import { compare, fileOf } from "./commands.ts";

const shop = ingress("shop", [{ host: "shop.test", path: "/cart", service: "cart" }], { ingressClassName: "traefik" });
const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

/** `answer` gets the request and how many have come, and gives `{status, headers, body}`. */
async function site(answer = () => ({})) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push({ line: `${request.method} ${request.headers.host}${request.url}`, headers: request.headers });
    const times = seen.filter(({ line }) => line === seen.at(-1).line).length;
    const { status = 200, headers, body = "ok" } = answer(request, times);
    response.writeHead(status, headers).end(body);
  });
  servers.push(server.listen(0, "127.0.0.1"));
  await once(server, "listening");
  return {
    host: "127.0.0.1",
    ports: { http: server.address().port },
    seen,
    lines: (): string[] => seen.map(({ line }) => line),
  };
}

const between = async (old, next, options = {}, objects = [shop]) =>
  compare(objects, { old: await site(old), new: await site(next), ...options });

test("it asks for each path, its edges and what matches nothing, and asks the old address twice", async () => {
  const [old, next] = [await site(), await site()];
  expect(await compare([shop], { old, new: next })).toMatchObject({ exit: 0, groups: [] });
  const paths = ["/", "/cart", "/cart/", "/CART", "/cartx", "/cart/fairlead-compare?q=1", "/fairlead-compare"];
  expect(next.lines()).toEqual(
    expect.arrayContaining([
      ...paths.map((path) => `GET shop.test${path}`),
      "HEAD shop.test/",
      "GET fairlead-compare.invalid/",
    ]),
  );
  expect(old.lines().sort()).toEqual([...next.lines(), ...next.lines()].sort());
});

test("a route's regex, header and query are met, and its POST is not sent", async () => {
  const matches = [
    { path: { type: "RegularExpression", value: "/(?:users|teams)/[0-9]{2}/\\w+\\.json" } },
    { path: { value: "/beta" }, headers: [{ name: "X-Beta", value: "yes" }], queryParams: [{ name: "v", value: "2" }] },
    { path: { value: "/orders" }, method: "POST" },
  ];
  const written = { ...route("api").toJSON(), spec: { hostnames: ["api.test"], rules: [{ matches }] } };
  const next = await site();
  await compare([written], { old: await site(), new: next });
  expect(next.lines()).toContain("GET api.test/users/11/a.json");
  expect(next.seen.find(({ line }) => line.endsWith("/beta?v=2")).headers["x-beta"]).toBe("yes");
  expect(next.lines().filter((line) => !/^(GET|HEAD) /.test(line) || line.includes("orders"))).toEqual([]);
});

test("what varies by itself is no difference, unless it goes missing", async () => {
  const varied = (side) => (_, times) => ({
    status: 302,
    headers: {
      "x-trace": `${side}${times}`,
      location: `https://login.test/?state=${side}${times}&app=shop`,
      "set-cookie": `id=${side}; Path=/`,
    },
  });
  expect(await between(varied("a"), varied("b"))).toMatchObject({
    exit: 0,
    varying: ["header x-trace", "redirect state"],
  });
  const { groups } = await between(
    (_, times) => ({ headers: { "x-trace": times } }),
    () => ({}),
  );
  expect(groups.map(([first]) => first)).toMatchObject([{ kind: "header", name: "x-trace", new: "(none)" }]);
});

test("a split between backends, or another replica of one, is no difference", async () => {
  const pod = (name) => ({ body: JSON.stringify({ pod: name }) });
  const split = await between(
    (_, times) => pod(times < 4 ? "stable" : "canary"),
    () => pod("canary"),
  );
  expect(split.exit).toBe(0);
  expect(
    (
      await between(
        () => pod("web-5d8f7c9b4-x2x7k"),
        () => pod("web-5d8f7c9b4-q9z4m"),
      )
    ).exit,
  ).toBe(0);
});

test("a backend is told by its body, or by a header that is named", async () => {
  const named = (name) => () => ({ headers: { "x-served-by": name }, body: name });
  const kinds = ({ groups }) => new Set(groups.map(([{ kind, name }]) => `${kind} ${name}`));
  expect(kinds(await between(named("a"), named("b"), { ignoreHeader: ["X-Served-By"] }))).toEqual(
    new Set(["backend body"]),
  );
  expect(kinds(await between(named("a"), named("b"), { backendHeader: "X-Served-By" }))).toEqual(
    new Set(["backend x-served-by"]),
  );
});

test("differences are grouped, each with curl lines, and show no credential", async () => {
  const requests = fileOf("urls.txt", "http://shop.test/it's?token=hunter2\n");
  const refusing = ({ url }) => (url.startsWith("/it") ? { status: 403 } : { headers: { "x-api-key": "hunter3" } });
  const { exit, stdout } = await between(undefined, refusing, { requests, output: "text" });
  expect(exit).toBe(1);
  expect(stdout).toMatch(/header x-api-key differs for 11 requests\n/);
  expect(stdout).toMatch(
    /new: 403\n +curl .* --connect-to ::127.0.0.1:\d+ 'http:\/\/shop.test\/it'\\''s\?token=\(hidden\)'/,
  );
  expect(stdout).not.toMatch(/hunter/);
});

test("an access log adds its GET and HEAD requests, whichever way it names the host", async () => {
  const combined = (request, rest) =>
    `10.0.0.1 - - [04/Jan/2027:10:00:00 +0000] "${request} HTTP/1.1" 200 5 "https://blog.test/" "curl/8" ${rest}`;
  const log = [
    `\uFEFF${combined("GET /by-upstream?a=1", "80 0.001 [default-cart-80] []")}`,
    `shop.test:80 ${combined("HEAD /by-name/caf\\xC3\\xA9", "")}`,
    JSON.stringify({ method: "GET", vhost: "blog.test", path: "/json", request_query: "b=2", status: 200 }),
    combined("POST /orders", "[default-cart-80]"),
    combined("GET /lost", "[upstream-default-backend]"),
    "I0104 10:00:00 controller.go:1] Backend reloaded",
  ];
  const next = await site();
  const blog = ingress("blog", [{ host: "blog.test", service: "blog" }], { ingressClassName: "traefik" });
  const { stderr } = await compare([shop, blog], {
    old: await site(),
    new: next,
    requests: fileOf("access.log", log.join("\r\n")),
  });
  expect(next.lines()).toEqual(
    expect.arrayContaining([
      "GET shop.test/by-upstream?a=1",
      "HEAD shop.test/by-name/caf%C3%A9",
      "GET blog.test/json?b=2",
    ]),
  );
  expect(next.lines().join()).not.toMatch(/orders|lost/);
  expect(stderr).toMatch(/not GET or HEAD: 4\.\n.*is named: 5\.\n.*could be read: 6\./);
});

test("a file with no request in it is refused", async () => {
  await expect(between(undefined, undefined, { requests: fileOf("notes.txt", "hello\n") })).rejects.toThrow(
    "holds no request",
  );
});

test("one silent address is a difference, and two are an error", async () => {
  const silent = { host: "127.0.0.1", ports: { http: await freePort() } };
  expect(await compare([shop], { old: await site(), new: silent })).toMatchObject({
    exit: 1,
    groups: [expect.arrayContaining([expect.objectContaining({ kind: "connection" })])],
  });
  const both = `127.0.0.1:${silent.ports.http}`;
  const command = startFairlead(["compare", "--old", both, "--new", both, "-f", "-"], { stdin: yamlOf([shop]) });
  expect(await command.exitCode).toBe(2);
  expect(command.output()).toMatch(/error: neither address answered.*ECONNREFUSED/s);
});

test.each([
  ["edge.test", { host: "edge.test", ports: { http: 80, https: 443 } }],
  ["fd00::1", { host: "fd00::1", ports: { http: 80, https: 443 } }],
  ["[::1]:8080,8443", { host: "::1", ports: { http: 8080, https: 8443 } }],
  ["127.0.0.1:,8443", { host: "127.0.0.1", ports: { https: 8443 } }],
])("the address %s is read", (text, expected) => {
  expect(address(text)).toEqual(expected);
});

test.each(["http://edge.test", "edge.test:", "edge.test:99999", ""])("the address %j is refused", (text) => {
  expect(() => address(text)).toThrow(/port/i);
});

test("a --cert file without its key is a wrong call", async () => {
  const cert = fileOf("alone.pem", (await createAuthority()).cert);
  await expect(between(undefined, undefined, { cert })).rejects.toThrow("must hold both a certificate and its key");
});
