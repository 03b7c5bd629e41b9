import { type Journey, type Step, titleOf } from "@fairlead/diagnose";
import { formatLocation, type Location } from "@fairlead/kube/folder";
import type { Observation } from "./probe.ts";

type LocatedStep = Step & { location?: Location };

interface Report {
  request: string;
  journeys: (Omit<Journey, "steps"> & { steps: LocatedStep[] })[];
  probe?: Observation[];
  notes: string[];
}

const MARKS = { ok: "✓", warning: "!", unknown: "?", broken: "✗" };
const MARGIN = 15;

/** A label, and beside it one or more lines. */
function entry(label: string, lines: string[]): string[] {
  return lines.map((line, index) => (index === 0 ? label : "").padEnd(MARGIN) + line);
}

function stepLines({ link, verdict, message, details = [], location }: LocatedStep): string[] {
  return entry(`${MARKS[verdict]} ${link}`, [
    location ? `${message} (${formatLocation(location)})` : message,
    ...details,
  ]);
}

function journeyLines({ steps, outcome, features }: Report["journeys"][number]): string[] {
  const fixes = new Set(steps.flatMap(({ fix }) => fix ?? []));
  return [
    ...steps.flatMap(stepLines),
    "",
    ...entry("Outcome", [outcome.summary]),
    ...entry(
      "Applies",
      features.flatMap(({ name, settings, from }) => [`${name} ${JSON.stringify(settings)}`, `  from ${from}`]),
    ),
    ...[...fixes].flatMap((fix) => entry("To mend it", fix.split("\n"))),
  ];
}

export function explanationLines({ request, journeys, probe, notes }: Report): string[] {
  const paragraphs = [
    [request],
    ...journeys.map((journey) => [
      ...(journeys.length > 1 && journey.gateway ? [`Through ${titleOf(journey.gateway)}:`] : []),
      ...journeyLines(journey),
    ]),
    probe
      ? [
          "Probe:",
          ...probe.flatMap(({ topic, differs, message }) =>
            entry(`${differs ? MARKS.broken : MARKS.ok} ${topic}`, [message]),
          ),
        ]
      : [],
    notes,
  ];
  return paragraphs.filter(({ length }) => length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}
