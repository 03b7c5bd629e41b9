import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAuthority } from "../../packages/testing/src/certificates.ts";
import { eventually, Kubectl, kubectl } from "../support/cluster.ts";
import { backend, flavour, gateway, route } from "../support/objects.ts";
import { PROJECT, release } from "../support/release.ts";
import { gatewayAddress, Sandbox, untilCondition } from "../support/sandbox.ts";

const sandbox = new Sandbox("why");
const platform = new Kubectl(sandbox.unique("platform"));
const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
const kubeconfig = join(folder, "kubeconfig");
const RBAC = "rbac.authorization.k8s.io";
let address;

function fairlead(args: string[], objects: object[] = []) {
  const command = ["--import", "tsx", "packages/cli/src/main.ts", ...args, "--controller-name", release.controllerName];
  const input = JSON.stringify(objects);
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: PROJECT, input, encoding: "utf8" });
  return { exit: status, text: stdout + stderr };
}

const asTenant = (...args: string[]) => fairlead([...args, "--kubeconfig", kubeconfig]);

/** A ServiceAccount that may view its own namespace, which leaves out Secrets, and nothing else. */
async function createTenant() {
  const rules = [
    { apiGroups: [""], resources: ["namespaces", "services"], verbs: ["get", "list"] },
    { apiGroups: ["discovery.k8s.io", "gateway.networking.k8s.io"], resources: ["*"], verbs: ["get", "list"] },
  ];
  const metadata = { name: "tenant" };
  await sandbox.apply(
    { apiVersion: "v1", kind: "ServiceAccount", metadata },
    { apiVersion: `${RBAC}/v1`, kind: "Role", metadata, rules },
    {
      apiVersion: `${RBAC}/v1`,
      kind: "RoleBinding",
      metadata,
      roleRef: { apiGroup: RBAC, kind: "Role", ...metadata },
      subjects: [{ kind: "ServiceAccount", ...metadata }],
    },
  );
  const config = JSON.parse(await kubectl("config", "view", "--minify", "--flatten", "-o", "json"));
  config.users[0].user = { token: (await sandbox.run("create", "token", "tenant")).trim() };
  config.contexts[0].context.namespace = sandbox.namespace;
  writeFileSync(kubeconfig, JSON.stringify(config), { mode: 0o600 });
}

const host = (name: string) => `${sandbox.unique(name)}.test`;
const routeTo = (name: string, service: string, parent: object = { name: "edge" }) => {
  const own = route(name, [], service);
  return { ...own, spec: { ...own.spec, parentRefs: [parent], hostnames: [host(name)] } };
};

beforeAll(async () => {
  const { cert, key } = await (await createAuthority()).issue(host("shop"));
  const className = sandbox.unique("small");
  const edge = gateway("edge", className);
  const https = { name: "https", port: 443, protocol: "HTTPS", tls: { certificateRefs: [{ name: "tls" }] } };
  const shared = gateway("shared", className);
  const open = { ...shared.spec.listeners[0], allowedRoutes: { namespaces: { from: "All" } } };
  await sandbox.apply(
    { apiVersion: "v1", kind: "Namespace", metadata: { name: platform.namespace } },
    ...flavour(className),
    ...backend("web"),
    { apiVersion: "v1", kind: "Secret", metadata: { name: "tls" }, stringData: { "tls.crt": cert, "tls.key": key } },
    { ...edge, spec: { ...edge.spec, listeners: [...edge.spec.listeners, https] } },
    {
      ...shared,
      metadata: { name: "shared", namespace: platform.namespace },
      spec: { ...shared.spec, listeners: [open] },
    },
    routeTo("shop", "web"),
    routeTo("guest", "web", { name: "shared", namespace: platform.namespace }),
  );
  await createTenant();
  address = await gatewayAddress(sandbox, "edge");
  await sandbox.run("rollout", "status", "deployment/web", "--timeout=60s");
  await untilCondition(sandbox, "httproute", "guest", { type: "Accepted", status: "True" });
});
afterAll(() => rmSync(folder, { recursive: true }));

test("explain reads the Gateway's address, and a probe finds the answer and the certificate that it predicts", () =>
  eventually(async () => {
    const { text } = fairlead(["explain", `https://${address}/`, "-H", `Host: ${host("shop")}`, "--probe"]);
    expect(text).toContain(`is accepted and programmed, at ${address}.`);
    expect(text).toMatch(/✓ backend .* has 1 ready endpoint/);
    expect(text).toMatch(/✓ dns .*\n✓ certificate +It is the one in Secret .*\n✓ answer .* answered 200/);
  }));

test("a user who may read one namespace and no Secret is told what was not seen, and nothing is called missing", () => {
  const own = asTenant("explain", `https://${host("shop")}/`);
  expect(own.text).toMatch(/\? class +You may not read GatewayClass/);
  expect(own.text).toMatch(/\? certificate +You may not read Secret .*\/tls/);
  expect(own.text).toMatch(/Outcome +Forwarded to Service .*\/web port 80/);
  expect(own.text).toMatch(/Not checked, since you may not read them: .*Secret/);
  expect(own.exit).toBe(0);

  const guest = asTenant("explain", `http://${host("guest")}/`);
  expect(guest.text).toMatch(/\? gateway +You may not read Gateway .*\/shared/);
  expect(guest.text).toContain("the controller says Accepted=True");

  const checked = asTenant("check", "--strict");
  expect(checked.text).toMatch(/No problems found; \d could not be checked/);
  expect(checked.exit).toBe(0);
  expect(own.text + guest.text + checked.text).not.toMatch(/does not exist|✗/);
});

test("files laid over the cluster are judged with its Gateway, and by what they change", () => {
  const laid = (...objects: object[]) =>
    fairlead(["check", "-f", "-", "--with-cluster", "-n", sandbox.namespace], objects);
  const sound = laid(routeTo("shop", "web"), routeTo("blog", "web", { name: "edge", sectionName: "http-80" }));
  expect(sound.text).toMatch(/^adds http:\/\/.*-blog.test:80 \(prefix \/\) on Gateway .*\nNo new problems found.\n$/);
  expect(sound.exit).toBe(0);

  const broken = laid(routeTo("shop", "wed"));
  expect(broken.text).toMatch(
    /^\(stdin\):1: error: .*"wed" does not exist.*\n +Did you mean Service "web"\?\nchanges /,
  );
  expect(broken.exit).toBe(1);
});
