import type { GatewaySummary, Page, RouteDetail, RuleSummary } from "@fairlead/cli/answers";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Features } from "./features.tsx";
import { useLive } from "./live.ts";
import { Badge, Mark, Notice, Pending } from "./marks.tsx";
import { amend, linkTo } from "./place.ts";
import { Problem } from "./problem.tsx";
import { fieldOf, keyIn, keyOf, reachOf, withPort } from "./wording.ts";

/** A request that the route is meant for. */
function sampleUrl({ object, hostnames, paths, parents }: RouteDetail, gateways: GatewaySummary[]): string {
  const listener = gateways
    .flatMap(({ listeners }) => listeners)
    .find(({ id }) => parents.some((parent) => parent.listener === id));
  const plain = (listener?.protocol ?? "HTTP").toLowerCase();
  const scheme = object.kind === "GRPCRoute" ? plain.replace("http", "grpc") : plain;
  const host = hostnames.find((name) => name !== "*") ?? listener?.hostname ?? "*";
  return `${scheme}://${withPort(host.replace("*", "any"), listener?.port)}${paths[0] ?? ""}`;
}

function Rule({ rule: { field, path, method, headers, query, backends, features, respond } }: { rule: RuleSummary }) {
  const total = backends.reduce((sum, { weight }) => sum + weight, 0);
  const all = [...features, ...backends.flatMap((backend) => backend.features)];
  const conditions = [...headers.map((name) => `header ${name}`), ...query.map((name) => `query ${name}`)];
  return (
    <li>
      <p class="heading">
        <span class="muted">{path.type}</span>
        <code>
          {method} {path.value}
        </code>
        {conditions.map((text) => (
          <span key={text} class="tag">
            {text}
          </span>
        ))}
        <code class="muted aside">{fieldOf(field)}</code>
      </p>
      {respond && (
        <p>
          → {respond.status}: {respond.why}
        </p>
      )}
      {backends.map(({ object, port, weight }, index) => (
        <p key={index}>
          → {object ? withPort(keyOf(object), port) : "a broken reference"}{" "}
          {backends.length > 1 && <span class="muted">{Math.round((weight / total) * 100)}%</span>}
        </p>
      ))}
      <Features features={all} />
    </li>
  );
}

function Details({ route }: { route: RouteDetail }) {
  const gateways = useLive<Page<GatewaySummary>>("gateways").data?.items;
  const { state, note, hostnames, problems, parents, backends, rules } = route;
  return (
    <>
      <p class="heading">
        <Badge tone={state} /> {hostnames.join(", ")}
        {gateways && (
          <a class="aside" href={linkTo("explain", { url: sampleUrl(route, gateways) })}>
            Explain a request
          </a>
        )}
      </p>
      {problems.length > 0 ? (
        <ul class="card list">
          {problems.map((finding, index) => (
            <Problem key={index} finding={finding} nameless />
          ))}
        </ul>
      ) : (
        note && <Notice tone={state}>{note}</Notice>
      )}
      <h3 class="label">Attached to</h3>
      {parents.map((parent, index) => (
        <p key={index} class="heading">
          <Mark tone={parent.state} /> {keyIn(parent.gateway)}
          <span class="muted">{parent.listener ? `listener ${parent.listener.split("#")[1]}` : "not attached"}</span>
        </p>
      ))}
      {backends.length > 0 && <h3 class="label">Backends</h3>}
      {backends.map((backend, index) => (
        <p key={index} class="heading">
          <Mark tone={backend.endpoints === 0 ? "broken" : backend.state} />{" "}
          {withPort(keyOf(backend.object), backend.port)}
          <span class="muted">{reachOf(backend)}</span>
        </p>
      ))}
      {rules.length > 0 && (
        <>
          <h3 class="label">Rules</h3>
          <ul class="card list">
            {rules.map((rule, index) => (
              <Rule key={index} rule={rule} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function RouteDetails({ id }: { id: string }) {
  const { data, error } = useLive<RouteDetail>("route", { id });
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      aria-labelledby="route-title"
      onClose={() => amend({ route: undefined })}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="drawer">
        <header>
          <h2 id="route-title">
            <span class="muted">{id.split("/")[0]}</span> {keyIn(id)}
          </h2>
          <button type="button" onClick={close}>
            Close
          </button>
        </header>
        {data && !error ? <Details route={data} /> : <Pending error={error} />}
      </div>
    </dialog>
  );
}
