// For a release on a cluster that has no Gateway API CRDs. It installs them from the kustomization that
// GATEWAY_API_CRDS names, a folder or a URL, and leaves them there.
import { helm, kubectl } from "../support/cluster.ts";
import { backend, gateway, ingress, route } from "../support/objects.ts";
import { CHART, release } from "../support/release.ts";
import { gatewayAddress, ingressAddress, Sandbox } from "../support/sandbox.ts";
import { ask, underLoad, untilAnswer } from "../support/traffic.ts";

const crds = process.env.GATEWAY_API_CRDS;
if (!crds) throw new Error("Set GATEWAY_API_CRDS to the kustomization of the Gateway API CRDs");

const sandbox = new Sandbox("fresh");

test("the chart says that the CRDs are missing", async () => {
  expect(await kubectl("api-versions")).not.toContain("gateway.networking");
  expect(await helm("get", "notes", release.name, "-n", release.namespace)).toContain("no Gateway API CRDs");
});

test("an Ingress is served without them", async () => {
  await sandbox.apply(...backend("app"), ingress("old", release.name, "app"));
  const address = await ingressAddress(sandbox, "old");
  await untilAnswer(address, "http://old.test/", "app");
  expect(await ask(address, "http://other.test/")).toBe(404);
});

test("Gateways work once they arrive, with no restart and no failed request", async () => {
  const controllers = await release.kubectl.pods(release.podSelector);
  const answers = await underLoad(await ingressAddress(sandbox, "old"), "http://old.test/", async () => {
    await kubectl("apply", "--server-side", "-k", crds);
    await kubectl("wait", "--for=condition=Established", "crd", "--all");
    await helm("upgrade", release.name, CHART, "-n", release.namespace, "--reuse-values");
    await sandbox.apply(gateway("edge", release.name), route("new", ["edge"], "app"));
    await untilAnswer(await gatewayAddress(sandbox, "edge"), "http://new.test/", "app");
  });
  expect(answers).toEqual(["app"]);
  expect(await release.kubectl.pods(release.podSelector)).toEqual(controllers);
});
