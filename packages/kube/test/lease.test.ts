import { Election } from "../src/index.ts";
import { eventually, useApiServer } from "./api-server.ts";

let api;
useApiServer((started) => (api = started));

function contend(identity, durationSeconds, story) {
  const cluster = api.cluster();
  const onTerm = (term) => {
    story.push(`${identity} leads`);
    term.addEventListener("abort", () => story.push(`${identity} stops`));
  };
  const done = new Election(cluster, { namespace: "home", name: "lease", identity, durationSeconds, onTerm }).run();
  return { stop: () => (cluster.stop(), done) };
}

test("a leader that cannot renew stops before another takes over", async () => {
  const story = [];
  api.intercept = ({ method, body }) => (method === "PUT" && body.spec.holderIdentity === "a" ? "hang" : undefined);
  const a = contend("a", 2, story);
  await eventually(() => expect(story[0]).toBe("a leads"));
  const b = contend("b", 2, story);
  await eventually(() => expect(story.slice(0, 3)).toEqual(["a leads", "a stops", "b leads"]));
  await Promise.all([a.stop(), b.stop()]);
});

test("a leader that is stopped hands over without the Lease having to run out", async () => {
  const story = [];
  const a = contend("a", 3600, story);
  await eventually(() => expect(story).toEqual(["a leads"]));
  await a.stop();
  const b = contend("b", 3600, story);
  await eventually(() => expect(story).toEqual(["a leads", "a stops", "b leads"]));
  await b.stop();
});
