import { DEFAULT_CONTROLLER_NAME, essentials, keyOf } from "@fairlead/api";
import { edge, object, route } from "@fairlead/testing";
import { ordered } from "../../../translate/src/hosts/rule-order.ts";
import { Translation } from "../../src/translation.ts";

const COUNT = 2000;

/** The placements of one host, whose routes' ages have nothing to do with their names. */
function placements() {
  const translation = new Translation({ controllerName: DEFAULT_CONTROLLER_NAME, namespace: "system" });
  const routes = Array.from({ length: COUNT }, (_, index) => {
    const own = route(`default/r${index}`).hosts("big.test").match(`/item${index}`).toJSON();
    const creationTimestamp = new Date(((index * 7919) % COUNT) * 1000).toISOString();
    return { ...own, metadata: { ...own.metadata, creationTimestamp } };
  });
  for (const own of [
    object("GatewayClass", "fairlead", { spec: { controllerName: DEFAULT_CONTROLLER_NAME } }),
    { ...edge(), metadata: { name: "edge", namespace: "default" } },
    ...routes,
  ]) {
    translation.setObject(own.kind, keyOf(own.metadata), essentials(own.kind, own));
  }
  translation.graph.flush();
  return Array.from(translation.model.steps.placements.entries(), ([key, placement]) => ({ key, placement }))
    .filter(({ placement }) => placement.host === "big.test")
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ placement }) => placement);
}

test("ordering a host compares each rule's age with its neighbours' alone, and no match that has its path to itself", () => {
  const reads = new Map();
  const counted = (target) =>
    new Proxy(target, { get: (own, field) => (reads.set(field, (reads.get(field) ?? 0) + 1), own[field]) });
  const { rules } = ordered(
    placements().map((placement) => ({
      ...placement,
      rules: placement.rules.map((rule) => counted({ ...rule, match: counted(rule.match) })),
    })),
  );
  expect(rules).toHaveLength(COUNT);
  expect(reads.get("created")).toBeLessThanOrEqual(2 * COUNT);
  expect(reads.get("headers")).toBeUndefined();
});
