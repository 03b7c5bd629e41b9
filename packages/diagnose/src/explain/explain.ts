import { idOf, type ObjectRef } from "@fairlead/api";
import { ANY_HOST } from "@fairlead/translate";
import { Findings } from "../findings.ts";
import { refFrom, type Snapshot, valuesOf } from "../snapshot.ts";
import type { Explanation, Journey, Outcome, Question } from "./explanation.ts";
import { walk } from "./journey.ts";
import { claimFor } from "./listener.ts";
import { describeRequest, parseQuestion, type Request } from "./request.ts";
import { gatewaysAskedFor, type Suitor, suitorsOf } from "./suitors.ts";
import { REFUSED, Trail, UNKNOWN } from "./trail.ts";

const MOST_GUESSES = 5;

function reaches(outcome: Outcome): boolean {
  if (outcome.type === "forward") return outcome.destinations.every(({ failure }) => !failure);
  return outcome.type === "redirect" || (outcome.type === "respond" && outcome.status < 400);
}

/** The Gateways that could serve the request or, failing those, the ones that come nearest. */
function candidates(snapshot: Snapshot, request: Request, suitors: Suitor[]): ObjectRef[] {
  const all = valuesOf(snapshot.model.proxies).map(({ id }) => refFrom(id));
  const listens = (gateway: ObjectRef) => claimFor(snapshot, idOf(gateway), request) !== undefined;
  const served = (gateway: ObjectRef) => snapshot.model.proxies.get(idOf(gateway)) !== undefined;
  const wanting = suitors.filter(({ misspelt }) => !misspelt);
  const named = gatewaysAskedFor(wanting.filter(({ hostname }) => hostname !== ANY_HOST));
  const wanted = gatewaysAskedFor(wanting);
  const likely = [...wanted.filter(listens), ...named.filter((gateway) => !served(gateway))];
  const guesses = [named, gatewaysAskedFor(suitors).filter(listens), all.filter(listens), wanted, all];
  return likely.length > 0 ? likely : (guesses.find(({ length }) => length > 0) ?? []).slice(0, MOST_GUESSES);
}

function nowhere({ hidden, source }: Snapshot): Journey {
  const blind = hidden?.({ kind: "Gateway" }) ?? false;
  const where = blind ? "among what you may read" : source === "files" ? "in the files" : "in the cluster";
  const message = `No Gateway or Ingress of Fairlead's is ${where}, and no route names the host.`;
  return {
    addresses: [],
    steps: [{ link: "gateway", verdict: blind ? "unknown" : "broken", message }],
    outcome: blind ? UNKNOWN : REFUSED,
    features: [],
    reaches: false,
  };
}

/** What the proxies do with a request, and why. Throws a `QuestionError` if the question makes no sense. */
export function explain(snapshot: Snapshot, question: Question): Explanation {
  const request = parseQuestion(question);
  const findings = new Findings(snapshot);
  const suitors = suitorsOf(snapshot, request);
  const journeys = candidates(snapshot, request, suitors)
    .sort((a, b) => idOf(a).localeCompare(idOf(b)))
    .map((gateway): Journey => {
      const trail = new Trail(snapshot, findings, request, gateway);
      const outcome = walk(
        trail,
        suitors.filter(({ proxies }) => proxies.includes(trail.proxy)),
      );
      const { addresses, steps, features, certificate } = trail;
      return { gateway, addresses, steps, outcome, features, certificate, reaches: reaches(outcome) };
    })
    .sort((a, b) => Number(b.reaches) - Number(a.reaches));
  return {
    request: describeRequest(request),
    journeys: journeys.length > 0 ? journeys : [nowhere(snapshot)],
    reaches: journeys.some((journey) => journey.reaches),
  };
}
