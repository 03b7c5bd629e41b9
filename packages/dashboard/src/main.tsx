import type { Overview } from "@fairlead/cli/answers";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { ExplainView } from "./explain-view.tsx";
import { useLive } from "./live.ts";
import { MapView } from "./map-view.tsx";
import { Badge, Notice } from "./marks.tsx";
import { linkTo, usePlace } from "./place.ts";
import { ProblemsView } from "./problems-view.tsx";
import { ProxiesView } from "./proxies-view.tsx";
import { RouteDetails } from "./route-details.tsx";
import { RoutesView } from "./routes-view.tsx";
import { ThemeChoice } from "./theme.tsx";
import { number } from "./wording.ts";

const VIEWS = [
  {
    name: "problems",
    title: "Problems",
    about: "What is wrong, the gravest first, and how to mend it.",
    View: ProblemsView,
  },
  {
    name: "map",
    title: "Map",
    about: "Broken routes come first. Choose a box to narrow the map, or a route for its details.",
    View: MapView,
  },
  { name: "routes", title: "Routes", about: "Every route and Ingress, the broken ones first.", View: RoutesView },
  {
    name: "proxies",
    title: "Proxies",
    about: "Each Envoy, and whether it holds the current configuration.",
    View: ProxiesView,
  },
  { name: "explain", title: "Explain", about: "What happens to a request, and why.", View: ExplainView },
] as const;

function App() {
  const place = usePlace();
  const { data: overview, error } = useLive<Overview>("overview");
  const { name: current, title, about, View } = VIEWS.find(({ name }) => name === place.view) ?? VIEWS[0];
  const problems = overview ? overview.errors + overview.warnings : 0;
  useEffect(() => {
    document.title = `${title} · Fairlead`;
  }, [title]);
  return (
    <>
      <header class="bar">
        <span class="brand">
          <img src="icon.svg" alt="" /> Fairlead
        </span>
        <nav aria-label="Views">
          {VIEWS.map(({ name, title }) => (
            <a key={name} href={linkTo(name)} aria-current={name === current ? "page" : undefined}>
              {title}
              {name === "problems" && problems > 0 && (
                <span class={`count ${overview?.errors ? "broken" : "warning"}`}>{number(problems)}</span>
              )}
            </a>
          ))}
        </nav>
        <span class="muted aside source">{overview?.mode === "folder" ? "Local files" : overview?.controllerName}</span>
        {error ? <Badge tone="broken">Offline</Badge> : overview && <Badge tone="ok">Live</Badge>}
        <ThemeChoice />
      </header>
      <main>
        <hgroup>
          <h1>{title}</h1>
          <p class="muted">{about}</p>
        </hgroup>
        {error && overview && (
          <Notice tone="broken">
            The controller does not answer, so this may be out of date. Trying again. ({error})
          </Notice>
        )}
        <View {...place} overview={overview} />
      </main>
      {place.params.route && <RouteDetails key={place.params.route} id={place.params.route} />}
    </>
  );
}

addEventListener("keydown", (event) => {
  if (event.key !== "/" || (event.target as Element).matches("input, textarea")) return;
  event.preventDefault();
  document.querySelector<HTMLInputElement>("main input")?.focus();
});

render(<App />, document.body.appendChild(document.createElement("div")));
