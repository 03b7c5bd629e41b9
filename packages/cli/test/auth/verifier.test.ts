import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { questionHeaders } from "@fairlead/features/htpasswd";
import { Client, createAuthority, freePort, startFairlead } from "@fairlead/testing";
import { Passwords } from "../../src/verifier/passwords.ts";
import { HASHES, PASSWORD } from "./hashes.ts";
import { basic } from "./scenario.ts";

const users = `ann:${HASHES.bcrypt}\nbob:${HASHES.apr1}`;

describe("under a flood", () => {
  let passwords: Passwords;
  beforeEach(() => void (passwords = new Passwords()));
  afterEach(() => passwords.close());

  const finished: string[] = [];
  beforeEach(() => void finished.splice(0));
  async function check(label: string, ...question: [string, string, string]) {
    const verdict = await passwords.check(...question);
    if (verdict !== "busy") finished.push(label);
    return verdict;
  }
  const flood = (nameOf: (n: number) => string) =>
    Promise.all(Array.from({ length: 100 }, (_, n) => check("flood", users, nameOf(n), `guess ${n}`)));

  test("few guesses wait, and a password known to be right waits for none", async () => {
    await passwords.check(users, "ann", PASSWORD);
    const [guesses, own] = await Promise.all([flood(() => "ann"), check("ann", users, "ann", PASSWORD)]);
    expect(own).toBe("right");
    expect(finished[0]).toBe("ann");
    expect(guesses.filter((verdict) => verdict !== "busy")).toEqual(Array(5).fill("wrong"));
  });

  test.each([
    ["one user", () => "ann"],
    ["unknown names", (n: number) => `stranger ${n}`],
  ])("on %s, other users and other files get their turn", async (_, nameOf) => {
    const others = () => [check("bob", users, "bob", PASSWORD), check("cy", `cy:${HASHES.bcrypt}`, "cy", PASSWORD)];
    const [, ...verdicts] = await Promise.all([flood(nameOf), ...others()]);
    expect(verdicts).toEqual(["right", "right"]);
    expect(finished.slice(0, 4).toSorted()).toEqual(["bob", "cy", "flood", "flood"]);
  });

  test("equal requests share one place in the queue", async () => {
    const verdicts = await Promise.all(Array.from({ length: 100 }, () => passwords.check(users, "ann", PASSWORD)));
    expect(new Set(verdicts)).toEqual(new Set(["right"]));
  });

  test("a hash that would take hours is not tried", async () => {
    expect(await passwords.check(`ann:${HASHES.bcrypt.replace("$05$", "$31$")}`, "ann", PASSWORD)).toBe("wrong");
  });
});

test("`fairlead verifier` answers over TLS, and prints no password or hash", async () => {
  const folder = mkdtempSync(join(tmpdir(), "fairlead-"));
  const authority = await createAuthority();
  const files = Object.entries(await authority.issue("verifier.test")).map(([name, pem]) => {
    writeFileSync(join(folder, name), pem);
    return `--${name}=${join(folder, name)}`;
  });
  const port = await freePort();
  const verifier = startFairlead(["verifier", `--port=${port}`, ...files]);
  try {
    await verifier.printed("Verifying");
    const ask = (headers: object) =>
      new Client().get(`https://verifier.test:${port}/`, { ca: authority.cert, headers: { ...headers } });
    const question = questionHeaders({ users, realm: "x" });
    expect(await ask(basic("ann", PASSWORD).headers)).toHaveStatus(400);
    expect(await ask({ ...question, ...basic("ann", "wrong").headers })).toHaveStatus(401);
    expect(await ask({ ...question, ...basic("ann", PASSWORD).headers })).toHaveStatus(200);
    expect(verifier.output()).toBe(`Verifying passwords on port ${port}\n`);
  } finally {
    await verifier.stop("SIGKILL");
    rmSync(folder, { recursive: true });
  }
});
