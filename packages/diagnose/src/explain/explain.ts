import { idOf } from "@fairlead/api";
import { ANY_HOST, portKey } from "@fairlead/translate";
import { Findings } from "../findings.ts";
import { refFrom, type Snapshot } from "../snapshot.ts";
import type { Explanation, Journey, Outcome, Question } from "./explanation.ts";
import { ifAdmitted } from "./guards.ts";
import { handled } from "./handling.ts";
import { walk } from "./journey.ts";
import { claimFor } from "./listener.ts";
import { describeRequest, parseQuestion, type Request } from "./request.ts";
import { type Suitor, suitorsOf } from "./suitors.ts";
import { REFUSED, Trail, UNKNOWN } from "./trail.ts";

const MOST_GUESSES = 5;

function reaches(outcome: Outcome): boolean {
  if (outcome.type === "forward") return outcome.destinations.every(({ failure }) => !failure);
  return outcome.type === "redirect" || (outcome.type === "respond" && outcome.status < 400);
}

/** The ids of the Gateways that could serve the request or, failing those, of the ones that come nearest. */
function candidates(snapshot: Snapshot, request: Request, suitors: Suitor[]): string[] {
  const { proxies, ports, environment } = snapshot.model;
  const all = Array.from(proxies.entries(), ([id]) => id).sort();
  const listens = (id: string) => claimFor(snapshot, id, request) !== undefined;
  const askedFor = (some: Suitor[]) => [...new Set(some.flatMap((suitor) => suitor.proxies))].sort();
  const wanting = suitors.filter(({ misspelt }) => !misspelt);
  const named = askedFor(wanting.filter(({ hostname }) => hostname !== ANY_HOST));
  const wanted = askedFor(wanting);
  const likely = [...wanted.filter(listens), ...named.filter((id) => !proxies.get(id))];
  const guesses = [named, askedFor(suitors).filter(listens), all.filter(listens), wanted, all];
  const chosen = likely.length > 0 ? likely : (guesses.find(({ length }) => length > 0) ?? []).slice(0, MOST_GUESSES);
  // On one machine, whoever holds the port gets the request.
  const holder = environment.local ? all.filter((id) => ports.get(portKey(id, request.port, request.protocol))) : [];
  return [...new Set([...holder, ...chosen])];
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
    .map(refFrom)
    .map((gateway): Journey => {
      const settings = snapshot.model.proxies.get(idOf(gateway))?.settings;
      const trail = new Trail(snapshot, findings, handled(request, settings), gateway);
      const own = suitors.filter(({ proxies }) => proxies.includes(trail.proxy));
      const outcome = ifAdmitted(trail, walk(trail, own));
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
