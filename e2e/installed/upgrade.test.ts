import { eventually, helm } from "../support/cluster.ts";
import { backend, gateway, route } from "../support/objects.ts";
import { CHART, release } from "../support/release.ts";
import { gatewayAddress, proxyOf, Sandbox } from "../support/sandbox.ts";
import { ask, underLoad, untilAnswer } from "../support/traffic.ts";

const sandbox = new Sandbox("upgrade");
const unwatched = new Sandbox("unwatched");
const FLAGS = ["--namespace", release.namespace, "--wait", "--timeout=60s"];
const statusOf = async (at, name) => (await at.get("gateway", name)).status;
let address;

/** Upgrades the release, runs `check`, and rolls back. */
async function upgraded(values, check) {
  await helm("upgrade", release.name, CHART, ...FLAGS, "--reuse-values", "--set", values);
  try {
    await check();
  } finally {
    await helm("rollback", release.name, ...FLAGS);
  }
}

beforeAll(async () => {
  await sandbox.apply(gateway("edge", release.name), ...backend("app"), route("app", ["edge"], "app"));
  address = await gatewayAddress(sandbox, "edge");
  await untilAnswer(address, "http://app.test/", "app");
});

test("an upgrade to watched namespaces, and its rollback, fail no request and roll no proxy", async () => {
  const state = () => Promise.all([sandbox.pods(proxyOf("edge")), statusOf(sandbox, "edge")]);
  const before = await state();
  const answers = await underLoad(address, "http://app.test/", () =>
    upgraded(`watchNamespaces={${sandbox.namespace}}`, async () => {
      await eventually(async () => expect(await release.kubectl.list("pods", release.podSelector)).toHaveLength(2));
      await unwatched.apply(gateway("unseen", release.name));
      await sandbox.apply(gateway("seen", release.name), route("seen", ["seen"], "app"));
      await untilAnswer(await gatewayAddress(sandbox, "seen"), "http://seen.test/", "app");
      expect((await statusOf(unwatched, "unseen")).conditions[0].reason).toBe("Pending");
    }),
  );
  expect(answers).toEqual(["app"]);
  expect(await state()).toEqual(before);
  await gatewayAddress(unwatched, "unseen");
});

test("an upgrade that changes the proxies rolls them, and 20-second requests finish", async () => {
  const status = await statusOf(sandbox, "edge");
  const [{ metadata: old }] = await sandbox.list("pods", proxyOf("edge"));
  const slow = [];
  const answers = await underLoad(address, "http://app.test/", () =>
    upgraded("proxy.image.pullSecrets={absent}", async () => {
      // The last of these starts as the old pod is told to stop.
      await eventually(async () => {
        slow.push(ask(address, "http://app.test/?delay=20s", { seconds: 30 }).catch(String));
        expect((await sandbox.get("pod", old.name)).metadata.deletionTimestamp).toBeDefined();
      });
      await sandbox.run("wait", "--for=delete", `pod/${old.name}`, "--timeout=60s");
    }),
  );
  expect(new Set([...answers, ...(await Promise.all(slow))])).toEqual(new Set(["app"]));
  expect(await statusOf(sandbox, "edge")).toEqual(status);
});
