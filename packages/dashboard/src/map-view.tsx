import { useState } from "preact/hooks";
import { Empty, Mark, Pending } from "./marks.tsx";
import { type Box, COLUMNS, draw, type Link } from "./picture.ts";
import { amend, type Place } from "./place.ts";
import { useRoutes } from "./routes-view.tsx";

const PAGE = 20;
const ROW_PX = 56;
const BOX_PX = 46;
/** Where each column begins and ends, in percent of the width. */
const SPANS = [
  [0, 10.5],
  [13.5, 26],
  [29.5, 45.5],
  [50, 69],
  [72.5, 88],
  [91, 100],
] as const;

const spanOf = (column: number) => SPANS[column]!;
const across = (column: number) => ({
  left: `${spanOf(column)[0]}%`,
  width: `${spanOf(column)[1] - spanOf(column)[0]}%`,
});

function curveOf({ from, to }: Link): string {
  const [x1, x2] = [spanOf(from.column)[1], spanOf(to.column)[0]];
  const [y1, y2] = [from, to].map(({ row }) => row * ROW_PX + BOX_PX / 2);
  return `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
}

/** The links of every chain that passes through a box. */
function chainsThrough(id: string, links: Link[]): Set<Link> {
  const found = new Set<Link>();
  const follow = (at: string, near: "from" | "to", far: "from" | "to") => {
    for (const link of links) {
      if (link[near].id !== at || found.has(link)) continue;
      found.add(link);
      follow(link[far].id, near, far);
    }
  };
  follow(id, "from", "to");
  follow(id, "to", "from");
  return found;
}

function BoxView({ box, onPoint }: { box: Box; onPoint: (id?: string) => void }) {
  const { id, column, row, state, title, subtitle, note, leadsTo } = box;
  const shared = {
    class: `box ${state}`,
    style: { ...across(column), top: `${row * ROW_PX}px`, height: `${BOX_PX}px` },
    title: [title, subtitle, note].filter(Boolean).join("\n"),
    onMouseEnter: () => onPoint(id),
    onMouseLeave: () => onPoint(),
  };
  const content = (
    <>
      <Mark tone={state} />
      <span>
        <span class="unseen">{COLUMNS[column]} </span>
        <strong>{title}</strong> <small>{subtitle}</small>
      </span>
    </>
  );
  return leadsTo ? (
    <button
      type="button"
      {...shared}
      onFocus={() => onPoint(id)}
      onBlur={() => onPoint()}
      onClick={() => amend(leadsTo)}
    >
      {content}
    </button>
  ) : (
    <div {...shared}>{content}</div>
  );
}

function Drawing({ boxes, links, rows }: ReturnType<typeof draw>) {
  const [pointed, setPointed] = useState("");
  const lit = chainsThrough(pointed, links);
  const height = rows * ROW_PX;
  return (
    <div class="card scrolls">
      <div class="map" role="group" aria-label="From classes to endpoints">
        <div class="columns" aria-hidden="true">
          {COLUMNS.map((title, column) => (
            <span key={title} class="label" style={across(column)}>
              {title}
            </span>
          ))}
        </div>
        <div class="canvas" style={{ height: `${height}px` }}>
          <svg class="links" viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" aria-hidden="true">
            {links.map((link) => (
              <path
                key={link.from.id + link.to.id}
                d={curveOf(link)}
                class={`${link.state} ${lit.has(link) ? "lit" : lit.size > 0 ? "dim" : ""}`}
              />
            ))}
          </svg>
          {boxes.map((box) => (
            <BoxView key={box.id} box={box} onPoint={(id = "") => setPointed(id)} />
          ))}
        </div>
      </div>
    </div>
  );
}

export function MapView({ params }: Place) {
  const { routes, gateways, error, toolbar } = useRoutes(params, PAGE);
  const { q, state, offset, parent } = params;
  const whole = q || state || offset ? [] : gateways?.filter(({ id }) => id === (parent ?? id));
  const picture = routes && gateways && draw(routes.items, gateways, whole ?? []);
  return (
    <>
      {toolbar}
      {!picture ? (
        <Pending error={error} />
      ) : picture.rows > 0 ? (
        <Drawing {...picture} />
      ) : (
        <Empty title="Nothing to draw">No Gateway, route or Ingress of this controller matches.</Empty>
      )}
    </>
  );
}
