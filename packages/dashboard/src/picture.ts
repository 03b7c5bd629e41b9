import type {
  BackendSummary,
  GatewaySummary,
  Health,
  ListenerSummary,
  Parent,
  RouteSummary,
  State,
} from "@fairlead/cli/answers";
import type { Query } from "./live.ts";
import { counted, firstFew, idOf, keyIn, keyOf, number, reachOf, withPort } from "./wording.ts";

export const COLUMNS = ["Class", "Gateway", "Listener", "Route", "Service", "Endpoints"] as const;

/** Of the Gateways, of one's listeners, and of a route's parents and backends, no more than this many are added. */
const MOST = 12;

export interface Box extends Health {
  id: string;
  column: number;
  row: number;
  title: string;
  subtitle?: string;
  /** How the view changes when it is chosen. */
  leadsTo?: Query;
}

export interface Link {
  from: Box;
  to: Box;
  state: State;
}

const brokenFirst = <T extends Health>(all: T[]) =>
  all.toSorted((a, b) => Number(a.state === "ok") - Number(b.state === "ok")).slice(0, MOST);

/** Boxes and the links between them. A box that is added twice is drawn once. */
class Picture {
  private readonly boxes = new Map<string, Box>();
  private readonly links = new Map<string, Link>();

  constructor(private readonly gateways: GatewaySummary[]) {}

  addGateway(id: string): Box {
    const leadsTo = { parent: id, offset: undefined };
    const gateway = this.gateways.find((each) => each.id === id);
    if (!gateway) return this.box("Gateway", id, { title: keyIn(id), subtitle: "Not found", state: "broken" });
    const { object, addresses, class: own, state, note } = gateway;
    const subtitle = firstFew(addresses, 1) || "No address";
    const box = this.box("Gateway", id, { title: keyOf(object), subtitle, state, note, leadsTo });
    this.link(
      this.box("Class", idOf(own.object), { ...own, title: own.object.name, subtitle: own.object.kind }),
      box,
      own.state,
    );
    return box;
  }

  addListener(gateway: Box, { id, name, protocol, port, hostname, routes, state, note }: ListenerSummary): Box {
    const total = counted(routes.ok + routes.warning + routes.broken, "route");
    const box = this.box("Listener", id, {
      title: `${name} · ${protocol} ${port}`,
      subtitle: [total, routes.broken && `${number(routes.broken)} broken`, hostname !== "*" && hostname]
        .filter(Boolean)
        .join(" · "),
      state,
      note,
      leadsTo: { parent: id, offset: undefined },
    });
    this.link(gateway, box, state);
    return box;
  }

  addRoute({ id, object, hostnames, parents, backends, state, note }: RouteSummary): void {
    const subtitle = `${object.kind} · ${firstFew(hostnames, 1)}`;
    const route = this.box("Route", id, { title: keyOf(object), subtitle, state, note, leadsTo: { route: id } });
    for (const parent of brokenFirst(parents)) this.link(this.addParent(parent), route, parent.state);
    for (const backend of brokenFirst(backends)) this.link(route, this.addBackend(backend), backend.state);
  }

  /** Each box is level with the first that it leads to, so that most links are short and straight. */
  layOut(): { boxes: Box[]; links: Link[]; rows: number } {
    const links = [...this.links.values()];
    const placed = new Set<Box>();
    let rows = 0;
    const place = (box: Box) => {
      if (placed.has(box)) return;
      placed.add(box);
      box.row = rows;
      for (const { from, to } of links) if (from === box) place(to);
      rows = Math.max(rows, box.row + 1);
    };
    for (const box of [...this.boxes.values()].sort((a, b) => a.column - b.column)) place(box);
    return { boxes: [...placed], links, rows };
  }

  private addParent(parent: Parent): Box {
    const gateway = this.addGateway(parent.gateway);
    const listener = this.gateways
      .find(({ id }) => id === parent.gateway)
      ?.listeners.find(({ id }) => id === parent.listener);
    if (listener) return this.addListener(gateway, listener);
    const box = this.box("Listener", parent.gateway, {
      title: "Not attached",
      subtitle: "No listener takes it",
      state: "broken",
    });
    this.link(gateway, box, "broken");
    return box;
  }

  private addBackend(backend: BackendSummary): Box {
    const { object, port, state, note, endpoints } = backend;
    // A Service may be open to one route and closed to another.
    const id = `${idOf(object)} ${port} ${state}`;
    const leadsTo = { q: keyOf(object), offset: undefined };
    const box = this.box("Service", id, {
      title: withPort(object.name, port),
      subtitle: object.namespace,
      state,
      note,
      leadsTo,
    });
    const title = reachOf(backend);
    const reach = endpoints === 0 ? "broken" : "ok";
    if (title) this.link(box, this.box("Endpoints", id, { title, state: reach }), reach);
    return box;
  }

  private box(column: (typeof COLUMNS)[number], key: string, content: Omit<Box, "id" | "column" | "row">): Box {
    const id = `${column} ${key}`;
    if (!this.boxes.has(id)) this.boxes.set(id, { ...content, id, column: COLUMNS.indexOf(column), row: 0 });
    return this.boxes.get(id)!;
  }

  private link(from: Box, to: Box, state: State): void {
    this.links.set(`${from.id} ${to.id}`, { from, to, state });
  }
}

/** The chains of these routes and, for the Gateways in `also`, the listeners that none of them uses. */
export function draw(routes: RouteSummary[], gateways: GatewaySummary[], also: GatewaySummary[]) {
  const picture = new Picture(gateways);
  for (const route of routes) picture.addRoute(route);
  for (const { id, listeners } of brokenFirst(also)) {
    const gateway = picture.addGateway(id);
    for (const listener of brokenFirst(listeners)) picture.addListener(gateway, listener);
  }
  return picture.layOut();
}
