import type { BackendSummary, GatewaySummary, Page, Parent, RouteSummary } from "@fairlead/cli/answers";
import { Pager, RouteFilters } from "./controls.tsx";
import { useLive } from "./live.ts";
import { Badge, Empty, Pending } from "./marks.tsx";
import type { Place } from "./place.ts";
import { ObjectName } from "./problem.tsx";
import { firstFew, keyIn, reachOf, withPort } from "./wording.ts";

const PAGE = 50;
const MOST_BACKENDS = 3;

/** A page of the routes that the filters let through, and the controls for both. */
export function useRoutes({ q, parent, state, offset }: Place["params"], limit: number) {
  const { data: routes, error } = useLive<Page<RouteSummary>>("routes", { q, parent, state, offset, limit });
  const gateways = useLive<Page<GatewaySummary>>("gateways").data?.items;
  const toolbar = (
    <div class="toolbar">
      <RouteFilters params={{ q, parent, state }} gateways={gateways ?? []} />
      {routes && <Pager {...routes} />}
    </div>
  );
  return { routes, gateways, error, toolbar };
}

function Parents({ parents }: { parents: Parent[] }) {
  return [...new Set(parents.map(({ gateway }) => gateway))].map((id) => {
    const listeners = parents.flatMap(({ gateway, listener }) => (gateway === id && listener?.split("#")[1]) || []);
    return (
      <div key={id}>
        {keyIn(id)}{" "}
        <span class={listeners.length > 0 ? "muted" : "broken note"}>{firstFew(listeners) || "not attached"}</span>
      </div>
    );
  });
}

function Backend({ backend }: { backend: BackendSummary }) {
  const { object, port, state, endpoints } = backend;
  return (
    <div>
      {withPort(object.name, port)}{" "}
      <span class={state === "broken" || endpoints === 0 ? "broken note" : "muted"}>
        {state === "broken" ? "unusable" : reachOf(backend)}
      </span>
    </div>
  );
}

export function RoutesView({ params }: Place) {
  const { routes, error, toolbar } = useRoutes(params, PAGE);
  return (
    <>
      {toolbar}
      {!routes ? (
        <Pending error={error} />
      ) : routes.items.length === 0 ? (
        <Empty title="No route or Ingress matches">Only those of this controller's classes are listed.</Empty>
      ) : (
        <div class="card scrolls">
          <table aria-label="Routes and Ingresses">
            <thead>
              <tr>
                {["State", "Name", "Kind", "Hosts", "Paths", "Gateway", "Backends"].map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {routes.items.map(({ id, object, state, note, hostnames, paths, parents, backends }) => (
                <tr key={id}>
                  <td title={note}>
                    <Badge tone={state} />
                  </td>
                  <th scope="row">
                    <ObjectName object={object} />
                  </th>
                  <td class="muted">{object.kind}</td>
                  <td>{firstFew(hostnames)}</td>
                  <td>
                    <code>{firstFew(paths)}</code>
                  </td>
                  <td>
                    <Parents parents={parents} />
                  </td>
                  <td>
                    {backends.slice(0, MOST_BACKENDS).map((backend, index) => (
                      <Backend key={index} backend={backend} />
                    ))}
                    {backends.length > MOST_BACKENDS && <span class="muted">+{backends.length - MOST_BACKENDS}</span>}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}
