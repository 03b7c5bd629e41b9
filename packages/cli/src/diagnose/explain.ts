import { explain, parseQuestion, type Question, QuestionError, type Request } from "@fairlead/diagnose";
import { EXIT, UsageError } from "../exit.ts";
import { printLines } from "../terminal.ts";
import { findingLines } from "./check.ts";
import { explanationLines } from "./explanation-text.ts";
import type { ReadingOptions } from "./options.ts";
import { read } from "./reading.ts";

export interface ExplainOptions extends ReadingOptions {
  request?: string;
  header?: string[];
  probe?: boolean;
  output: "text" | "json";
}

function understand(question: Question): Request {
  try {
    return parseQuestion(question);
  } catch (error) {
    throw error instanceof QuestionError ? new UsageError(error.message) : error;
  }
}

export async function runExplain(url: string, options: ExplainOptions): Promise<number> {
  const question = { url, method: options.request, headers: options.header };
  const request = understand(question);
  const { snapshot, catalog, notes } = await read(options);

  const faults = catalog?.problems().filter(({ severity }) => severity === "error") ?? [];
  printLines(faults.flatMap(findingLines), console.error);
  if (faults.some(({ reason }) => reason === "Unreadable")) return EXIT.wrongCall;
  if (faults.length > 0) notes.push("Objects that are not valid were left out, as a cluster would refuse them.");

  const explanation = explain(snapshot, question);
  const probe = options.probe ? await (await import("./probe.ts")).probe(request, explanation) : undefined;
  const journeys = explanation.journeys.map((journey) => ({
    ...journey,
    steps: journey.steps.map((step) => ({ ...step, location: step.object && catalog?.locate(step.object, step.path) })),
  }));
  const report = { ...explanation, journeys, probe, notes };
  if (options.output === "json") console.log(JSON.stringify(report, undefined, 2));
  else printLines(explanationLines(report));
  return explanation.reaches && !probe?.some(({ differs }) => differs) ? EXIT.success : EXIT.finding;
}
