import type { Certificate } from "@fairlead/testing/certificates";
import fc from "fast-check";
import { route } from "../support/objects.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { tlsGateway, tlsSecret } from "../support/tls.ts";

export interface Step {
  title: string;
  run(): Promise<unknown>;
}

/** One Gateway's pods are rolled. The other's live through everything, and so can pile up what a roll would hide. */
export const GATEWAYS = ["rolled", "veteran"];

const to = (name: string, weight = 1) => ({ name, port: 80, weight });
const under = (value: string, type = "PathPrefix") => [{ path: { type, value } }];
const setting = (name: string, value: string) => [
  { type: "RequestHeaderModifier", requestHeaderModifier: { set: [{ name, value }] } },
];

export function routeWith(name: string, hostname: string, rules: object[]) {
  const { spec, ...rest } = route(name, GATEWAYS, "");
  return { ...rest, spec: { ...spec, hostnames: [hostname], rules } };
}

export const rule = (path: string, backend: string) => ({ matches: under(path), backendRefs: [to(backend)] });

const path = fc.constantFrom("/", "/a", "/a/b", "/steadyish");
const backend = fc.constantFrom("one", "two", "restless");
const goodRule = fc.oneof(
  fc.tuple(path, backend).map(([path, backend]) => rule(path, backend)),
  fc.tuple(path, backend, backend).map(([path, a, b]) => ({ matches: under(path), backendRefs: [to(a, 3), to(b)] })),
  backend.map((backend) => ({ ...rule("/text", backend), filters: setting("x-note", "100% %REQ(x)") })),
  backend.map((backend) => ({ matches: under("/files/\\w{32}", "RegularExpression"), backendRefs: [to(backend)] })),
);
const badRule = fc.constantFrom<object>(
  { matches: under("/(?!admin).*", "RegularExpression"), backendRefs: [to("one")] },
  { matches: under("/zero"), backendRefs: [to("one", 0), to("two", 0)] },
  { ...rule("/host", "one"), filters: setting("Host", "elsewhere.test") },
  rule("/missing", "missing"),
  { matches: under("/foreign"), backendRefs: [{ ...to("kubernetes"), namespace: "default" }] },
);

/** Changes, bad ones among them, to all that the load does not use. `shared.test` has a steady route as well. */
export function edits(sandbox: Sandbox, gatewayClass: string, pairs: Certificate[]): fc.Arbitrary<Step> {
  const name = fc.nat(11).map((number) => `edited-${number}`);
  const hostname = fc.constantFrom("shared.test", "shared.test", "a.test", "b.test", "secure.test", "*.test");
  const rules = fc.array(fc.oneof(goodRule, goodRule, badRule), { minLength: 1, maxLength: 4 });
  const pair = fc.nat(pairs.length - 1);

  const write = fc.tuple(name, hostname, rules).map(([name, hostname, rules]) => ({
    title: `write route ${name} for ${hostname}`,
    run: () => sandbox.apply(routeWith(name, hostname, rules)),
  }));
  const remove = name.map((name) => ({
    title: `delete route ${name}`,
    run: () => sandbox.run("delete", "httproute", name, "--ignore-not-found"),
  }));
  const renew = fc.tuple(pair, pair).map(([cert, key]) => ({
    title: `set certificate ${cert} with key ${key}`,
    run: () => sandbox.apply(tlsSecret("secure", { cert: pairs[cert]!.cert, key: pairs[key]!.key })),
  }));
  const listen = fc.tuple(fc.constantFrom(...GATEWAYS), fc.subarray([8080, 8081])).map(([name, ports]) => ({
    title: `give ${name} the further ports [${ports.join()}]`,
    run: () => sandbox.apply(tlsGateway(name, gatewayClass, ["secure"], [80, ...ports])),
  }));
  const scale = fc.nat(2).map((replicas) => ({
    title: `scale a backend to ${replicas}`,
    run: () => sandbox.run("scale", "deployment", "restless", `--replicas=${replicas}`),
  }));
  return fc.oneof({ arbitrary: write, weight: 8 }, { arbitrary: remove, weight: 3 }, renew, listen, scale);
}
