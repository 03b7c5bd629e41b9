import type { MessageInitShape } from "@bufbuild/protobuf";
import { pack } from "@fairlead/envoy-api";
import type { ExprSchema } from "@fairlead/envoy-api/cel/expr/syntax_pb";
import { CELSamplerConfigSchema } from "@fairlead/envoy-api/envoy/extensions/tracers/opentelemetry/samplers/v3/cel_sampler_pb";

/** Shares of requests, from 0 to 1. */
export interface Sampling {
  /** Of requests that start a trace. */
  fresh: number;
  /** Of those whose `traceparent` says that it is sampled. Undefined treats them all as fresh. */
  inherited: number | undefined;
}

type Expr = MessageInitShape<typeof ExprSchema>;

const text = (value: string): Expr => ({
  exprKind: { case: "constExpr", value: { constantKind: { case: "stringValue", value } } },
});
const call = (name: string, ...args: Expr[]): Expr => ({
  exprKind: { case: "callExpr", value: { function: name, args } },
});
const request = (field: string): Expr => ({
  exprKind: {
    case: "selectExpr",
    value: { operand: { exprKind: { case: "identExpr", value: { name: "request" } } }, field },
  },
});

/** A request's ID starts with random hexadecimal digits. */
function draw(share: number): Expr {
  const bound = Math.floor(share * 2 ** 32);
  return call("_<_", request("id"), text(share >= 1 ? "~" : bound.toString(16).padStart(8, "0")));
}

/** None of Envoy's ready-made samplers can thin out the requests whose parent is sampled, so this one is an expression. */
export function sampler({ fresh, inherited }: Sampling) {
  const parent = text("traceparent");
  const sampled = call("matches", call("_[_]", request("headers"), parent), text("[13579bdf]$"));
  const expr =
    inherited === undefined
      ? draw(fresh)
      : call("_?_:_", call("@in", parent, request("headers")), call("_&&_", sampled, draw(inherited)), draw(fresh));
  return { name: "sampler", typedConfig: pack(CELSamplerConfigSchema, { expression: { celExprParsed: { expr } } }) };
}
