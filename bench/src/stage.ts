import type { Colour } from "./backends.ts";
import { atHome, GATEWAY, gateway, HOME, httpRoute, type Id, ingress, type Manifest } from "./objects.ts";
import { object, type Route, service, slice } from "./objects.ts";
import { inParallel, range } from "./pace.ts";
import { type Entrance, get, until } from "./probe.ts";
import type { Figure } from "./results.ts";
import type { Api, Site } from "./sites/site.ts";
import { NAMESPACES, type Shape, spreadNamespace, type Workload } from "./workload.ts";

export interface Layout {
  api: Api;
  shape: Shape;
}

export interface Settings {
  gatewayClass: string;
  ingressClass: string;
  sizes: number[];
  samples: number;
  changes: string[];
  workload: Workload;
  record: (name: string, figure: Figure) => void;
}

/** The standing routes among which changes are timed. What one scenario has loaded, the next one reuses. */
export class Stage<S extends Site = Site> {
  layout: Layout = { api: "HTTPRoute", shape: "hosts" };
  standing: Route[] = [];
  entrance!: Entrance;
  /** A route that no change touches, whose requests must never fail. */
  readonly bystander: Route = {
    id: atHome("bystander"),
    host: "bystander.bench.test",
    path: "/",
    service: "bystander",
  };
  private readonly made = new Set<string>();
  private subjects = 0;

  constructor(
    readonly site: S,
    readonly settings: Settings,
    private readonly backends: Record<Colour, number>,
  ) {}

  /** The part of a figure's name that says what stands, such as `HTTPRoute hosts, 5000`. */
  get title(): string {
    return `${this.layout.api} ${this.layout.shape}, ${this.standing.length}`;
  }

  manifest(route: Route): Manifest {
    return this.layout.api === "Ingress" ? ingress(route, this.settings.ingressClass) : httpRoute(route);
  }

  slice(id: Id, to: Colour | number): Manifest {
    return slice(id, this.site.backendAddress, typeof to === "number" ? to : this.backends[to]);
  }

  backend(id: Id, to: Colour | number): Manifest[] {
    return [service(id), this.slice(id, to)];
  }

  /** Routes in the standing shape, which have never been used. */
  fresh(count: number): Route[] {
    const first = this.standing.length;
    return range(first, first + count).map((index) => {
      const route = this.settings.workload.route(this.layout.shape, index);
      const name = `subject-${this.subjects++}`;
      const host = this.layout.shape === "paths" ? route.host : `${name}.${route.host}`;
      return { ...route, id: { ...route.id, name }, host, service: name };
    });
  }

  /** Creates those objects that do not exist yet, and keeps them to the end. */
  async ensure(objects: Manifest[]): Promise<void> {
    const keyOf = ({ kind, metadata }: Manifest) => `${kind}/${metadata.namespace}/${metadata.name}`;
    const missing = objects.filter((one) => !this.made.has(keyOf(one)));
    for (const one of missing) this.made.add(keyOf(one));
    await this.site.load(missing);
  }

  /** Creates the Services of the routes that would bring the stage to this size, and gives those routes. */
  async prepare(size: number): Promise<Route[]> {
    const routes = range(this.standing.length, size).map((i) => this.settings.workload.route(this.layout.shape, i));
    await this.ensure(routes.flatMap(({ id }) => this.backend(id, "blue")));
    return routes;
  }

  /** Resolves once exactly so many routes of this layout stand and are served. */
  async arrange(layout: Layout, size: number): Promise<void> {
    const { api, shape } = layout;
    const before = this.layout;
    const sameObjects = api === before.api && (shape === "spread") === (before.shape === "spread");
    await this.shrink(sameObjects ? size : 0);
    this.layout = layout;
    if (shape !== before.shape) {
      this.standing = this.standing.map((_, index) => this.settings.workload.route(shape, index));
      await inParallel(this.standing, (route) => this.site.update(this.manifest(route)));
    }
    const namespaces = [HOME, ...range(0, shape === "spread" ? NAMESPACES : 0).map(spreadNamespace)];
    await this.ensure(namespaces.map((name) => object("Namespace", { name })));
    const entry = gateway(atHome(GATEWAY), this.settings.gatewayClass, this.site.ports.http, {
      allowedListeners: { namespaces: { from: "All" } },
    });
    await this.ensure([entry, ...this.backend(this.bystander.id, "blue"), this.manifest(this.bystander)]);
    const routes = await this.prepare(size);
    await this.site.load(routes.map((route) => this.manifest(route)));
    this.standing = this.standing.concat(routes);
    this.entrance = await this.site.entrance(api);
    for (const route of [this.bystander, ...this.standing.slice(-20)]) await this.reaches(route, "blue");
  }

  async reaches(route: Route, colour: Colour): Promise<void> {
    await until(`${route.host}${route.path}`, async () => (await get(this.entrance, route)).body === colour);
  }

  async remove(objects: Manifest[]): Promise<void> {
    await inParallel(objects, (one) => this.site.remove(one));
  }

  private shrink(size: number): Promise<void> {
    return this.remove(this.standing.splice(size).map((route) => this.manifest(route)));
  }
}
