// Loaded by jest.config.js.
import { expect } from "@jest/globals";
import type { Answer } from "./client.ts";

function outcome({ status, backend, body }: Answer): string {
  const from = backend
    ? `from the backend "${backend}"`
    : `from the proxy itself, saying ${JSON.stringify(body.slice(0, 200))}`;
  return `${status ?? "an answer"} ${from}`;
}

const verdict = (pass: boolean, wanted: string, answer: Answer) => ({
  pass,
  message: () => `expected ${pass ? "anything but " : ""}${wanted}, and got ${outcome(answer)}`,
});

expect.extend({
  toReach: (answer: Answer, name: string) => verdict(answer.backend === name, `an answer from "${name}"`, answer),
  toHaveStatus: (answer: Answer, status: number) => verdict(answer.status === status, `status ${status}`, answer),
});
