import { eventually, ingress, route } from "@fairlead/testing";
import { launchBrowser } from "@fairlead/testing/browser";
import { shopRoute, startSite } from "./site.ts";

let site;
let browser;
let page;
let complaints;

beforeAll(async () => {
  browser = await launchBrowser(["--host-resolver-rules=MAP rebound.test 127.0.0.1"]);
  site = await startSite();
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

beforeEach(async () => {
  page = await browser.newPage();
  complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && complaints.push(message.text()));
  page.on(
    "request",
    (request) => new URL(request.url()).port !== String(site.port.admin) && complaints.push(request.url()),
  );
});
afterEach(() => page.close());

const open = (place) => page.goto(`${site.url}#${place}`);
const expectText = (selector, text) => eventually(async () => expect(await page.innerText(selector)).toContain(text));
const expectCount = (selector, count) =>
  eventually(async () => expect(await page.locator(selector).count()).toBe(count));
const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function tabTo(name) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if ((await focused()).includes(name)) return;
  }
  throw new Error(`Tab does not reach ${name}`);
}

test("problems come first, each with its fix, and nothing is asked of another site", async () => {
  const response = await page.goto(site.url);
  expect(response.headers()["content-security-policy"]).toContain("default-src 'none'");
  await expectText("main", 'Did you mean Service "cart"?');
  await expectText("main", "kubectl label --overwrite namespace finance access=staff");
  await expectText("main", "kind: ReferenceGrant");
  await open("proxies");
  await expectText('[aria-label="Gateway edge/public"]', "Current");
  expect(complaints).toEqual([]);
});

test("the map marks the broken links, and narrows to a box", async () => {
  await open("map");
  await expectCount(".links .broken", 5);
  expect(await page.locator(".box.broken strong").allInnerTexts()).toEqual([
    "Not attached",
    "finance/reports",
    "shop/cart",
    "carts:80",
    "shop/checkout",
    "gateway:80",
    "shop/search",
    "0 ready",
  ]);
  await page.getByRole("button", { name: "Listener staff" }).click();
  await expectText(".pager", "1–1 of 1");
  await expectCount(".links .broken", 0);
});

test("the keyboard alone finds a route, opens it, and has a request explained", async () => {
  await open("problems");
  await expectCount(".problem", 4);
  await tabTo("Routes");
  await page.keyboard.press("Enter");
  await expectCount("tbody tr", 8);
  await page.keyboard.press("/");
  await page.keyboard.type("shop /cart");
  await expectCount("tbody tr", 1);
  await tabTo("shop/cart");
  expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe("solid");
  await page.keyboard.press("Enter");
  await expectText("dialog", "BackendNotFound");
  await page.keyboard.press("Escape");
  await expectCount("dialog", 0);
  expect(await focused()).toBe("shop/cart");

  await page.keyboard.press("Space");
  await expectText("dialog", "Explain a request");
  await tabTo("Explain a request");
  await page.keyboard.press("Enter");
  await expectText(".journey", "500");
  await page.keyboard.press("/");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(`https://shop.example.com:${site.port.https}/\n`);
  await expectText(".journey .notice.ok", "storefront-next");
  expect(complaints).toEqual([]);
});

/** The page's brightness from 0 to 1, and the lowest contrast of any text, by WCAG's formula. */
function measureColours() {
  const luminance = (colour) => {
    const channels = colour.match(/[\d.]+/g).map((text) => (colour.startsWith("rgb") ? text / 255 : Number(text)));
    const [r, g, b] = channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const ground = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor === "rgba(0, 0, 0, 0)" ? ground(element.parentElement) : luminance(backgroundColor);
  };
  const contrasts = [...document.querySelectorAll("body div *")]
    .filter((element) => [...element.childNodes].some((node) => node instanceof Text))
    .map((element) => (luminance(getComputedStyle(element).color) + 0.05) / (ground(element) + 0.05));
  return {
    brightness: ground(document.body),
    contrast: Math.min(...contrasts.map((ratio) => Math.max(ratio, 1 / ratio))),
  };
}

test.each([
  ["light", 1, "dark"],
  ["dark", 0, "light"],
])("the %s theme follows the system, is legible, and can be overruled", async (colorScheme, brightness, other) => {
  await page.emulateMedia({ colorScheme });
  for (const view of ["problems", "map", "routes"]) {
    await open(view);
    await expectText("h1", view.slice(1));
    await expectText("main", "shop/cart");
    const colours = await page.evaluate(measureColours);
    expect(Math.round(colours.brightness)).toBe(brightness);
    expect(colours.contrast).toBeGreaterThan(4.5);
  }
  await page.getByLabel("Theme").selectOption(other);
  await page.reload();
  await expectText("main", "shop/cart");
  expect(Math.round((await page.evaluate(measureColours)).brightness)).toBe(1 - brightness);
});

test("markup in users' text stays text", async () => {
  const markup = "<img id=planted src=x onerror=alert(1)><script id=planted>alert(1)</script>";
  site.write("extra", [
    shopRoute("shop/odd", "odd")
      .match({ path: { type: "RegularExpression", value: `/${markup}` } })
      .to("cart"),
    shopRoute("shop/odder", "odder").to({ name: markup.replace("/", ""), port: 80 }),
  ]);
  const places = [
    "problems",
    "routes",
    "map",
    "routes?route=HTTPRoute/shop/odd",
    `routes?route=${markup}`,
    `explain?url=https://odd.example.com:${site.port.https}/`,
  ];
  for (const place of places) {
    await page.goto("about:blank");
    await open(place);
    await expectText(place.includes("route=") ? "dialog" : "main", "<img id=planted");
    await expectCount("#planted", 0);
  }
  expect(complaints).toEqual([]);
});

test("the page follows changes without a reload, and says when it has lost the controller", async () => {
  site.write("extra", []);
  await open("problems");
  await expectCount(".problem", 4);
  site.write("extra", [ingress("blog/news", [{ host: "news.example.com", service: "blogs" }])]);
  await expectText("main", 'Did you mean Service "blog"?');
  site.write("extra", [route("shop/unfit").with({ hostnames: 7 })]);
  await expectText("main", "extra.yaml:1");
  site.write("extra", []);
  await expectCount(".problem", 4);

  await page.context().setOffline(true);
  await expectText("[role=alert]", "may be out of date");
  await page.context().setOffline(false);
  await expectText(".bar", "Live");
});

test("a page that reaches the port by a foreign name is refused", async () => {
  for (const path of ["/", "/api/v1/routes"]) {
    const response = await page.goto(`http://rebound.test:${site.port.admin}${path}`);
    expect(response.status()).toBe(403);
  }
});

test("among 10,000 routes the table and the map stay small, and a search finds one", async () => {
  site.write(
    "extra",
    Array.from({ length: 9992 }, (_, n) => route(`tools/app-${n}`).on("edge/internal").to("wiki")),
  );
  await open("routes");
  await page.getByText("1–50 of 10,000").waitFor({ timeout: 150_000 });
  await page.getByLabel("Next page").click();
  await expectText(".pager", "51–100 of 10,000");
  await expectCount("tbody tr", 50);
  await page.getByRole("searchbox").fill("app-7777.test");
  await expectCount("tbody tr", 1);
  await expectText("tbody", "tools/app-7777");

  await open("map");
  await expectText(".map", "9,993 routes");
  await expectText(".map", "carts:80");
  expect(await page.locator(".box").count()).toBeLessThan(60);
}, 180_000);
