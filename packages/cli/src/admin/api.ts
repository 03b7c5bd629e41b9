import { idOf } from "@fairlead/api";
import { type Explanation, explain, QuestionError, type Snapshot } from "@fairlead/diagnose";
import { json, type Reply } from "../http.ts";
import type { Overview, Page, RouteDetail, RouteSummary } from "./answers.ts";
import type { AdminContext } from "./context.ts";
import { STATES } from "./health.ts";
import { countProblems, listProblems } from "./problems.ts";
import { listProxies, targetOf } from "./proxies.ts";
import { oneOf, pageOf, RequestError, required, searchFor } from "./query.ts";
import { rulesOf } from "./rules.ts";
import { shownFeature } from "./shown-features.ts";
import { inSlices } from "./slices.ts";
import type { Survey } from "./survey.ts";
import { Surveyor } from "./surveyor.ts";

function listRoutes({ routes }: Survey, query: URLSearchParams): Page<RouteSummary> {
  const matches = searchFor(query);
  const state = oneOf(query, "state", STATES);
  const parent = query.get("parent");
  const found = routes.filter(
    ({ route, text }) =>
      route.state === (state ?? route.state) &&
      (!parent || route.parents.some(({ gateway, listener }) => gateway === parent || listener === parent)) &&
      matches(text),
  );
  const page = pageOf(found, query);
  return { ...page, items: page.items.map(({ route }) => route) };
}

async function describeRoute({ routes, findingsById }: Survey, { model }: Snapshot, id: string): Promise<RouteDetail> {
  const route = routes.find((each) => each.route.id === id)?.route;
  if (!route) throw new RequestError(`There is no route or Ingress with the id "${id}".`, 404);
  return { ...route, problems: findingsById.get(id) ?? [], rules: await inSlices(rulesOf(id, model)) };
}

function explainRequest(snapshot: Snapshot, query: URLSearchParams): Explanation {
  const question = { url: required(query, "url"), method: query.get("method") || undefined };
  const explanation = explain(snapshot, { ...question, headers: query.getAll("header") });
  for (const feature of explanation.journeys.flatMap(({ features }) => features))
    feature.settings = shownFeature(feature.name, feature.settings);
  return explanation;
}

/** Answers requests for /api/v1. */
export function createApi({ pipeline, xds, files }: AdminContext): (url: URL) => Promise<Reply> {
  const { graph, model, inputs } = pipeline;
  const statusOf: Snapshot["statusOf"] = (object) => model.statuses.get(idOf(object))?.status;
  const snapshot = (): Snapshot => ({ model, inputs, now: new Date(), source: "controller", statusOf });
  const surveyor = new Surveyor(graph, snapshot);

  const paths: Record<string, (query: URLSearchParams) => unknown> = {
    "/api/v1/overview": async (): Promise<Overview> => {
      const survey = await surveyor.current();
      return { ...survey.overview, ...countProblems(survey, files?.problems()) };
    },
    "/api/v1/problems": async (query) => listProblems(await surveyor.current(), files?.problems(), query),
    "/api/v1/gateways": async (query) => pageOf((await surveyor.current()).gateways, query),
    "/api/v1/routes": async (query) => listRoutes(await surveyor.current(), query),
    "/api/v1/route": async (query) => describeRoute(await surveyor.current(), snapshot(), required(query, "id")),
    "/api/v1/proxies": () => listProxies(snapshot(), xds.streams()),
    "/api/v1/explain": (query) => explainRequest(snapshot(), query),
    "/api/v1/envoy-config": async (query) => {
      const id = required(query, "gateway");
      if (!model.proxies.get(id)) throw new RequestError(`There is no Gateway with the id "${id}".`, 404);
      const { envoyConfig } = await import("./envoy-config.ts");
      return inSlices(envoyConfig(pipeline, targetOf(id, model), query));
    },
  };

  return async ({ pathname, searchParams }) => {
    const answer = paths[pathname];
    if (!answer) return json({ error: "No such path.", paths: Object.keys(paths) }, 404);
    try {
      return json(await answer(searchParams));
    } catch (error) {
      if (error instanceof QuestionError) return json({ error: error.message }, 400);
      if (error instanceof RequestError) return json({ error: error.message }, error.status);
      throw error;
    }
  };
}
