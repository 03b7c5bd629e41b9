import { KINDS } from "@fairlead/api";
import { object, startGateway } from "@fairlead/testing";

/** A target is `Kind/name`, with `#section` to name a listener or a rule. */
export function policy(id, targets, spec) {
  const targetRefs = [targets].flat().map((target) => {
    const [kind, name, sectionName] = target.split(/[/#]/);
    return { group: KINDS[kind].group, kind, name, sectionName };
  });
  return object("TrafficPolicy", id, { spec: { targetRefs, ...spec } });
}

export const policyFilter = (name) => ({
  type: "ExtensionRef",
  extensionRef: { group: "fairlead.dev", kind: "TrafficPolicy", name },
});

export const apiKeys = (id, lines) => object("Secret", id, { stringData: { "api-keys": lines } });

/** Tests connect from 127.0.0.1. */
export const NOBODY = { ipAccess: { allow: ["192.0.2.0/24"] } };

/** One Envoy for the file, emptied after each test. */
export function withGateway(receive) {
  let gateway;
  beforeAll(async () => receive((gateway = await startGateway())));
  afterEach(() => gateway.reset());
  afterAll(() => gateway.stop());
}

export const policyProblems = (gateway) => gateway.problems().filter(({ object }) => object.kind === "TrafficPolicy");
