import type { Overview, Problems, Proxies } from "@fairlead/cli/answers";
import { Pager, Search } from "./controls.tsx";
import { useLive } from "./live.ts";
import { Empty, Pending, type Tone } from "./marks.tsx";
import { linkTo, type Place } from "./place.ts";
import { Problem } from "./problem.tsx";
import { counted, number } from "./wording.ts";

const PAGE = 50;

function Tile({
  label,
  value,
  note,
  tone,
  href,
}: {
  label: string;
  value: string;
  note: string;
  tone?: Tone;
  href: string;
}) {
  return (
    <a class={`card tile ${tone ?? ""}`} href={href}>
      <span class="label">{label}</span>
      <strong>{value}</strong>
      <span class="note">{note}</span>
    </a>
  );
}

function Tiles({ overview: { errors, warnings, gateways, routes, mode } }: { overview: Overview }) {
  const { proxies = [], caveats = [] } = useLive<Proxies>("proxies").data ?? {};
  const pods = proxies.flatMap((proxy) => proxy.pods);
  // In folder mode one Envoy serves every Gateway.
  const distinct = mode === "folder" ? pods.slice(0, 1) : pods;
  const current = distinct.filter(({ config }) => config === "current").length;
  const allCurrent = current > 0 && current === distinct.length && caveats.length === 0;
  return (
    <div class="tiles">
      <Tile
        label="Problems"
        href={linkTo("problems")}
        value={number(errors + warnings)}
        note={`${counted(errors, "error")}, ${counted(warnings, "warning")}`}
        tone={errors ? "broken" : warnings ? "warning" : "ok"}
      />
      <Tile
        label="Routes and Ingresses"
        href={linkTo("routes")}
        value={number(routes.ok + routes.warning + routes.broken)}
        note={`${number(routes.broken)} broken`}
        tone={routes.broken ? "broken" : "ok"}
      />
      <Tile label="Gateways" href={linkTo("map")} value={number(gateways)} note="See the map" />
      <Tile
        label="Proxies"
        href={linkTo("proxies")}
        value={`${number(current)} of ${number(distinct.length)}`}
        note={caveats.length > 0 ? "are current, of those seen" : "hold the current config"}
        tone={allCurrent ? "ok" : gateways ? "warning" : undefined}
      />
    </div>
  );
}

export function ProblemsView({ params, overview }: Place & { overview?: Overview }) {
  const { data, error } = useLive<Problems>("problems", { q: params.q, offset: params.offset, limit: PAGE });
  if (!data || !overview) return <Pending error={error} />;
  const any = overview.errors + overview.warnings > 0;
  return (
    <>
      <Tiles overview={overview} />
      {any && (
        <div class="toolbar">
          <Search label="Search problems" params={params} />
          <Pager {...data} total={data.total.problems} />
        </div>
      )}
      {data.problems.length > 0 ? (
        <ul class="card list" aria-label="Problems">
          {data.problems.map((finding) => (
            <Problem key={JSON.stringify(finding)} finding={finding} />
          ))}
        </ul>
      ) : any ? (
        <Empty title="No problem matches">Try fewer words.</Empty>
      ) : (
        <Empty title="Nothing is wrong">A problem will appear here as soon as there is one.</Empty>
      )}
    </>
  );
}
