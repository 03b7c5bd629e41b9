import { idOf, refOf } from "@fairlead/api";
import { startGateway } from "@fairlead/testing";
import fc from "fast-check";
import { tinyWorld } from "./tiny-world.ts";

const PIECES = [
  ...[
    "/",
    "/",
    "//",
    "%",
    "%%",
    "%2F",
    "%REQ(x)%",
    "%ENVIRONMENT(HOME)%",
    "$1",
    "$9",
    "\\",
    "\\1",
    "?",
    "#",
    ";",
    ":",
    "=",
    ",",
  ],
  ...["", " ", "\t", "\r\n", "\n", "\0", "\x7f", '"', "'", "é", "😀", "\ud800", "{{x}}", "..", "a", "Z", "0", "-", "."],
  ...["*", ".*", "(", ")", "(a)", "(?!x)", "(?i)", "[", "[^/]{200}", "a{1000}", "\\pL", "\\C", "\\Q", "|", "^", "$"],
];

const awkward = fc.array(fc.constantFrom(...PIECES), { maxLength: 3 }).map((pieces) => pieces.join(""));
const text = (usual) =>
  fc.oneof(
    usual,
    usual,
    awkward,
    fc.tuple(usual, awkward).map((parts) => parts.join("")),
  );

let gateway;
beforeAll(async () => (gateway = await startGateway()));
afterAll(() => gateway.stop());

test("objects with awkward strings cause no exception, and Envoy refuses nothing", async () => {
  const { population } = await tinyWorld(text);
  const property = fc.asyncProperty(population, async (drawn) => {
    const objects = new Map(drawn.map((object) => [idOf(refOf(object)), object]));
    await gateway.applyUnchecked(...objects.values());
    expect([...gateway.pipeline.inputs.refusals.entries()]).toEqual([]);
    await gateway.reset();
  });
  await fc.assert(property, { seed: 11, numRuns: Number(process.env.PROPERTY_RUNS ?? 150), endOnFailure: true });

  const stats = await gateway.proxy.admin("/stats?filter=update_rejected|listener_create_failure");
  expect(stats.split("\n").filter((line) => line && !line.endsWith(": 0"))).toEqual([]);
}, 600_000);
