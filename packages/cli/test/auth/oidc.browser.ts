import { eventually } from "@fairlead/testing";
import { launchBrowser } from "@fairlead/testing/browser";
import type { Browser, Page } from "playwright-core";
import { example, useExample } from "./example.ts";

// The example's policy, against the npm package oidc-provider.

useExample();

let browser: Browser;
let page: Page;
// The provider's pages would fetch a font.
const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1";
beforeAll(async () => (browser = await launchBrowser([LOOPBACK_ONLY])));
beforeEach(async () => (page = await browser.newPage()));
afterEach(() => page.close());
afterAll(() => browser.close());

const shown = async () => (await page.innerText("body")).trim();

async function logIn(name: string, path = "/account") {
  await page.goto(example.origin + path);
  await page.fill("[name=login]", name);
  await page.fill("[name=password]", "any");
  await page.getByRole("button", { name: "Sign-in" }).click();
  await page.getByRole("button", { name: "Continue" }).click();
  await page.waitForURL(example.origin + path);
}

test("a login leads back to the page that was asked for, and scripts cannot read the session", async () => {
  await logIn("demo", "/account/orders?page=2");
  expect(await shown()).toBe("demo asked for /account/orders?page=2");
  expect(await page.evaluate("document.cookie")).toBe("");
});

test("a user whom the claims do not admit gets 403", async () => {
  await logIn("other");
  expect((await page.reload())!.status()).toBe(403);
});

test("an expired token is refreshed with no visit to the provider, and the claims are still checked", async () => {
  for (const [name, status] of [
    ["demo", 200],
    ["other", 403],
  ] as const) {
    await page.context().clearCookies();
    await logIn(name);
    const refreshes = () => example.servers.output().split("by refresh_token").length;
    const before = refreshes();
    const statuses = new Set();
    await eventually(async () => {
      statuses.add(await page.evaluate("fetch('/account', { redirect: 'manual' }).then(({ status }) => status)"));
      expect(refreshes()).toBeGreaterThan(before);
    });
    expect([...statuses]).toEqual([status]);
  }
});

test("a logout ends the session here and at the provider", async () => {
  await logIn("demo");
  await page.goto(`${example.origin}/account/logout`);
  await page.getByRole("button", { name: "Yes, sign me out" }).click();
  await page.waitForURL(`${example.origin}/`);
  expect(await shown()).toBe("A stranger asked for /");
  await page.goto(`${example.origin}/account`);
  expect(await page.locator("[name=password]").count()).toBe(1);
});
