import { statusPatch } from "../src/status/merge.ts";

const context = { controllerName: "ours", now: "now" };
const condition = (type, status = "True", more = {}) => ({ type, status, reason: type, message: "", ...more });
const old = (type, status) => condition(type, status, { lastTransitionTime: "then" });
const fresh = (type, status) => condition(type, status, { lastTransitionTime: "now" });
const parent = (name, controllerName, ...conditions) => ({ parentRef: { name }, controllerName, conditions });

test("the time of a condition moves only with its status", () => {
  const live = { conditions: [old("Accepted"), old("Programmed", "False")] };
  const desired = { conditions: [condition("Accepted", "True", { observedGeneration: 2 }), condition("Programmed")] };
  expect(statusPatch(live, desired, context)).toEqual({
    conditions: [{ ...old("Accepted"), observedGeneration: 2 }, fresh("Programmed")],
  });
});

test("foreign conditions stay on a Gateway and its listeners, and our stale ones go", () => {
  const conditions = [old("example.com/Audited"), old("Conflicted"), old("Accepted")];
  const live = {
    conditions,
    addresses: [{ value: "192.0.2.1" }],
    listeners: [{ name: "gone" }, { name: "http", conditions }],
  };
  const desired = {
    conditions: [condition("Accepted")],
    listeners: [{ name: "http", conditions: [condition("Accepted")] }],
  };
  const kept = [old("example.com/Audited"), old("Accepted")];
  expect(statusPatch(live, desired, context)).toEqual({
    conditions: kept,
    addresses: null,
    listeners: [{ name: "http", conditions: kept }],
  });
});

test("other controllers' parents stay, also for the same Gateway, as do foreign conditions inside ours", () => {
  const theirs = parent("edge", "theirs", old("Accepted", "False"));
  const live = { parents: [parent("left", "ours", old("Accepted")), theirs, parent("edge", "ours", old("Audited"))] };
  expect(statusPatch(live, { parents: [parent("edge", "ours", condition("Accepted"))] }, context)).toEqual({
    parents: [theirs, parent("edge", "ours", old("Audited"), fresh("Accepted"))],
  });
});

test("an object that is not ours loses only our entries", () => {
  const ancestor = (controllerName) => ({ ancestorRef: { name: "edge" }, controllerName, conditions: [] });
  expect(statusPatch({ ancestors: [ancestor("ours")] }, undefined, context)).toEqual({ ancestors: [] });
  expect(statusPatch({ ancestors: [ancestor("theirs")] }, undefined, context)).toBeUndefined();
  expect(
    statusPatch({ conditions: [old("Accepted")], addresses: [{ value: "a" }] }, undefined, context),
  ).toBeUndefined();
  expect(statusPatch({}, { parents: [] }, context)).toBeUndefined();
});

describe("with the CRD's schema", () => {
  const parentRef = { properties: { name: {}, kind: { default: "Gateway" } } };
  const schema = {
    properties: {
      conditions: {},
      addresses: { items: { properties: { value: {} } } },
      parents: { maxItems: 2, items: { properties: { parentRef, controllerName: {}, conditions: {} } } },
    },
  };
  const stored = (entry) => ({ ...entry, parentRef: { kind: "Gateway", ...entry.parentRef } });

  test("defaults and dropped fields are no difference", () => {
    const live = {
      conditions: [old("Accepted")],
      addresses: [{ value: "192.0.2.1" }],
      parents: [stored(parent("edge", "ours", old("Accepted")))],
    };
    const desired = {
      conditions: [condition("Accepted")],
      addresses: [{ value: "192.0.2.1", routability: "Public" }],
      attachedListenerSets: 0,
      parents: [parent("edge", "ours", condition("Accepted"))],
    };
    expect(statusPatch(live, desired, { ...context, schema })).toBeUndefined();
  });

  test("a full list costs our entry, not another's, and causes no further write", () => {
    const theirs = stored(parent("z", "theirs"));
    const desired = { parents: [parent("a", "ours"), parent("b", "ours")] };
    const patch = statusPatch({ parents: [theirs] }, desired, { ...context, schema });
    expect(patch).toEqual({ parents: [theirs, stored(parent("a", "ours"))] });
    expect(statusPatch(patch, desired, { ...context, schema })).toBeUndefined();
  });
});

test("while we have no address for an Ingress, the one from its last controller stays", () => {
  const live = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } };
  expect(statusPatch(live, { loadBalancer: { ingress: [] } }, context)).toBeUndefined();
});
