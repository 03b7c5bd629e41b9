import type { Finding } from "@fairlead/diagnose";
import type { Health, State } from "./answers.ts";

/** The gravest first. */
export const STATES: State[] = ["broken", "warning", "ok"];

export const SOUND: Health = { state: "ok" };

export const broken = (note: string | undefined): Health => ({ state: "broken", note });

export function gravest(all: Health[]): Health {
  const { state, note } = STATES.flatMap((wanted) => all.find((each) => each.state === wanted) ?? [])[0] ?? SOUND;
  return { state, note };
}

export function healthOf(findings: Finding[] = []): Health {
  return gravest(
    findings.map(({ severity, message }) => ({ state: severity === "error" ? "broken" : "warning", note: message })),
  );
}
