import { isIPv4, isIPv6 } from "node:net";
import { EvaluationError } from "@marcbachmann/cel-js";
import { Ajv, type ErrorObject } from "ajv";
import type { DataValidateFunction } from "ajv/dist/types/index.js";
import { compileRule, re2 } from "./cel.ts";
import { PATTERN_MEANINGS } from "./names.ts";
import type { Rule, Schema } from "./schema.ts";

export type Path = (string | number)[];

export interface Fault {
  path: Path;
  /** Never quotes a value, which may be a secret. */
  message: string;
}

/** An ajv keyword's validator, from a function that lists what is wrong. */
function reporting<T>(keyword: string, faultsOf: (value: T) => string[]): DataValidateFunction {
  const validate: DataValidateFunction = (value: T) => {
    validate.errors = faultsOf(value).map((message) => ({ keyword, message }));
    return validate.errors.length === 0;
  };
  return validate;
}

function brokenRules(rules: Rule[]): (value: unknown) => string[] {
  // Compiled on first use: most rules are about fields that few objects have.
  const compiled: ReturnType<typeof compileRule>[] = [];
  const holds = (value: unknown, index: number) => {
    try {
      return (compiled[index] ??= compileRule(rules[index]!.rule))(value);
    } catch (error) {
      if (error instanceof EvaluationError) return false;
      throw error;
    }
  };
  return (value) => rules.filter((_, index) => !holds(value, index)).map(({ message }) => message);
}

function repeats(keys: string[]): (items: Record<string, unknown>[]) => string[] {
  return (items) => {
    if (items.length < 2) return [];
    const seen = new Map<string, number>();
    for (const [index, item] of items.entries()) {
      const identity = JSON.stringify(keys.length > 0 ? keys.map((key) => item?.[key]) : item);
      const first = seen.get(identity);
      if (first !== undefined) return [`items ${first} and ${index} have the same ${keys.join(" and ") || "value"}`];
      seen.set(identity, index);
    }
    return [];
  };
}

const regExp = (pattern: string) => ({ test: (text: string) => re2(pattern).test(text), toString: () => pattern });

const ajv = new Ajv({
  allErrors: true,
  useDefaults: true,
  verbose: true,
  strict: false,
  meta: false,
  validateSchema: false,
  code: { optimize: false, regExp: Object.assign(regExp, { code: "re2" }) },
  formats: { ipv4: isIPv4, ipv6: isIPv6, byte: /^[A-Za-z0-9+/\r\n]*[=\r\n]*$/ },
  // `post` runs them once the defaults beneath are in place.
  keywords: [
    { keyword: "onceDefaulted", post: true, macro: (schema: Schema) => schema },
    { keyword: "rules", post: true, compile: (rules: Rule[]) => reporting("rules", brokenRules(rules)) },
    {
      keyword: "uniqueBy",
      post: true,
      compile: (keys: string[]) => reporting("uniqueBy", (items) => (Array.isArray(items) ? repeats(keys)(items) : [])),
    },
  ],
});

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
};
const FORMAT_NAMES: Record<string, string> = { ipv4: "an IPv4 address", ipv6: "an IPv6 address", byte: "base64" };

function describe({ keyword, params, parentSchema, data, message }: ErrorObject): string {
  switch (keyword) {
    case "additionalProperties":
      return `unknown field; the fields here are ${Object.keys(parentSchema?.properties ?? {}).join(", ") || "none"}`;
    case "required":
      return "is required";
    case "enum":
      return `must be one of ${params.allowedValues.join(", ")}`;
    case "format":
      return `must be ${FORMAT_NAMES[params.format]}`;
    case "pattern":
      return `must be ${PATTERN_MEANINGS[params.pattern] ?? `of the form ${params.pattern}`}`;
    case "type": {
      const wanted = [params.type].flat().map((type: string) => TYPE_NAMES[type]);
      const hint = params.type === "string" && typeof data !== "object" ? "; put it in quotes" : "";
      return `must be ${wanted.join(" or ")}${hint}`;
    }
    default:
      return message ?? "is invalid";
  }
}

function pathOf({ instancePath, params }: ErrorObject): Path {
  const steps = instancePath.split("/").slice(1);
  const path = steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step.replace(/~1/g, "/").replace(/~0/g, "~")));
  const field: string | undefined = params?.additionalProperty ?? params?.missingProperty;
  return field === undefined ? path : [...path, field];
}

/** Errors about how a schema is put together, which come with others that name the field. */
const COMBINATORS = ["if", "oneOf", "anyOf", "not", "onceDefaulted"];

/** The result fills in the defaults of the value that it is given, and returns what is wrong with it. */
export function compileSchema(schema: Schema): (value: unknown) => Fault[] {
  const validate = ajv.compile(schema);
  return (value) => {
    if (validate(value)) return [];
    const all = validate.errors ?? [];
    // As in the API server, rules count only once the shape is right.
    const plain = all.filter(({ keyword }) => keyword !== "rules" && !COMBINATORS.includes(keyword));
    return (plain.length > 0 ? plain : all).map((error) => ({ path: pathOf(error), message: describe(error) }));
  };
}
