import fc from "fast-check";
import { backend, listener, scope, without } from "./resources.ts";
import { eventually, expectAnswer, freePorts, load, startBackend, startProxy } from "./rig.ts";

const HOSTS = ["a", "b", "c", "d"];
const rule = fc.record({ cluster: fc.constantFrom("x", "y", "z"), isBad: fc.nat(5).map((n) => n === 0) });
const step = fc.record({
  edits: fc.array(fc.tuple(fc.constantFrom(...HOSTS), fc.option(rule, { freq: 4 })), { minLength: 1, maxLength: 4 }),
  pause: fc.constantFrom("none", "none", "tick", "tick", "tick", "settle"),
});

test("random edits, bad ones among them, end in the right answers and never disturb another host", async () => {
  const [port] = await freePorts(1);
  const ports = {};
  for (const name of ["x", "y", "z", "steady"]) ports[name] = await startBackend(name);
  const steady = [backend("steady", ports.steady), scope("steady", { to: "steady" })];
  const proxy = await startProxy([listener("http", port), ...steady], { removalMs: 10, drainSeconds: 0 });
  await expectAnswer(port, "steady", "steady");
  const stop = load(port, "steady");

  const rules = new Map();
  const tableOf = (host, { cluster, isBad }) =>
    scope(host, { name: `Route/${host}#0`, to: cluster, regex: isBad ? "(" : undefined });
  const used = () => new Set([...rules.values()].map(({ cluster }) => cluster));

  for (const { edits, pause } of fc.sample(step, { seed: 1, numRuns: 400 })) {
    const changes = edits.flatMap(([host, edit]) => {
      // Each bad edit has to be reported itself: an earlier refusal of that host does not count.
      proxy.refusals = proxy.refusals.filter(({ name }) => name !== host);
      if (edit) rules.set(host, edit);
      else rules.delete(host);
      return edit ? tableOf(host, edit) : without(scope(host));
    });
    const backends = ["x", "y", "z"].map((name) =>
      used().has(name) ? backend(name, ports[name]) : without(backend(name, 1)),
    );
    proxy.push(changes, ...backends);
    if (pause === "tick") await new Promise(setImmediate);
    if (pause !== "settle") continue;

    await proxy.settled();
    const bad = HOSTS.filter((host) => rules.get(host)?.isBad);
    expect(proxy.refusals.map(({ source }) => source)).toEqual(
      expect.arrayContaining(bad.map((host) => `Route/${host}`)),
    );
    for (const host of HOSTS.filter((host) => !bad.includes(host))) {
      await expectAnswer(port, host, rules.get(host)?.cluster ?? 404);
    }
  }
  expect(await stop()).toEqual(["steady"]);

  proxy.push(without(...HOSTS.map((host) => scope(host)), ...[...used()].map((name) => backend(name, 1))));
  await eventually(async () => expect(await proxy.clusters()).toEqual(["steady"]));
});
