import { check, explain, running } from "../diagnose/commands.ts";
import { compatible, site } from "./scenario.ts";

test.each([
  [
    { "permanent-redirect": "https://new.test/a?b" },
    "http://shop.test/x?q",
    /301: a redirect to https:\/\/new.test\/a\?b$/m,
  ],
  [{ "app-root": "/app" }, "http://shop.test/?q", /302: a redirect to http:\/\/shop.test\/app$/m],
  [{ "ssl-passthrough": "true" }, "https://shop.test/", /takes the connection, with the client's own TLS/],
  [{ "server-snippet": "deny all;" }, "http://shop.test/", /503: .*server-snippet/],
])("explain follows %j", async (annotations, url, expected) => {
  expect((await explain(url, [site(annotations), running("a")])).text).toMatch(expected);
});

test("check names each backend that goes unverified", async () => {
  const { text } = await check([compatible(), site({ "backend-protocol": "HTTPS" }), running("a")]);
  expect(text).toContain('The certificate of Service "a" on port 80 is not verified');
});
