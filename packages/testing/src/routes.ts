import type { KindName } from "@fairlead/api";
import { type Fields, named, object } from "./objects.ts";

/** A reference to port 80 of a Service. */
export const backendRef = (id: string, fields: Fields = {}) => ({ ...named(id), port: 80, ...fields });

export const prefix = (value: string) => ({ path: { type: "PathPrefix", value } });
export const exact = (value: string) => ({ path: { type: "Exact", value } });
export const regex = (value: string) => ({ path: { type: "RegularExpression", value } });

/** Each method gives a new builder. `match`, `filter` and `to` shape the last rule, and `rule` starts another. */
export class RouteBuilder {
  constructor(
    private readonly kind: KindName,
    private readonly id: string,
    private readonly spec: Fields & { rules?: Fields[] },
  ) {}

  /** Sets any fields of `spec`. */
  with(spec: Fields): RouteBuilder {
    return new RouteBuilder(this.kind, this.id, { ...this.spec, ...spec });
  }

  hosts(...hostnames: string[]): RouteBuilder {
    return this.with({ hostnames: hostnames.length > 0 ? hostnames : undefined });
  }

  /** Each parent is a Gateway's id, with `#listener` to name a section, or a whole reference. */
  on(...parents: (string | Fields)[]): RouteBuilder {
    const parentRefs = parents.map((parent) => {
      if (typeof parent !== "string") return parent;
      const [id, sectionName] = parent.split("#");
      return { ...named(id!), sectionName };
    });
    return this.with({ parentRefs });
  }

  rule(fields: Fields = {}): RouteBuilder {
    return this.with({ rules: [...(this.spec.rules ?? []), fields] });
  }

  /** A string is a path prefix. */
  match(...matches: (string | Fields)[]): RouteBuilder {
    return this.inLastRule({ matches: matches.map((match) => (typeof match === "string" ? prefix(match) : match)) });
  }

  filter(...filters: Fields[]): RouteBuilder {
    return this.inLastRule({ filters });
  }

  /** Each backend is a Service's id or a whole reference. */
  to(...backends: (string | Fields)[]): RouteBuilder {
    return this.inLastRule({ backendRefs: backends.map((one) => (typeof one === "string" ? backendRef(one) : one)) });
  }

  toJSON(): object {
    return object(this.kind, this.id, { spec: this.spec });
  }

  private inLastRule(fields: Fields): RouteBuilder {
    const { rules = [] } = this.spec;
    return this.with({ rules: [...rules.slice(0, -1), { ...rules.at(-1), ...fields }] });
  }
}

const onEdge = (kind: KindName, id: string) => new RouteBuilder(kind, id, {}).on("default/edge");
const withHost = (kind: KindName, id: string) => onEdge(kind, id).hosts(`${named(id).name}.test`);

// Each is attached to `edge()`. Those with hostnames serve `<name>.test`.
export const route = (id: string) => withHost("HTTPRoute", id);
export const grpcRoute = (id: string) => withHost("GRPCRoute", id);
export const tlsRoute = (id: string) => withHost("TLSRoute", id);
export const tcpRoute = (id: string) => onEdge("TCPRoute", id);
export const udpRoute = (id: string) => onEdge("UDPRoute", id);
