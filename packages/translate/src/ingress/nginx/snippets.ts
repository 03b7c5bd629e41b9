import type { RouteFeatures } from "@fairlead/features";
import type { z } from "zod";
import { setFeature, text, topic } from "./topic.ts";

const PLACEHOLDERS = new Map([
  ["scheme", "{scheme}"],
  ["pass_access_scheme", "{scheme}"],
  ["host", "{host}"],
  ["http_host", "{host}"],
  ["best_http_host", "{host}"],
  ["server_name", "{host}"],
  ["request_uri", "{uri}"],
  ["escaped_request_uri", "{escapedUri}"],
  ["request_method", "{method}"],
]);

function refuse(context: z.RefinementCtx, why: string): never[] {
  context.addIssue(why);
  return [];
}

function placeholders(value: string, context: z.RefinementCtx): string {
  return value.replace(/\$(?:\{(\w+)\}|(\w+))/g, (variable, braced, bare) => {
    const placeholder = PLACEHOLDERS.get(braced ?? bare);
    if (!placeholder) context.addIssue(`the variable ${variable} is not supported`);
    return placeholder ?? "";
  });
}

/** Text with nginx's variables, as `externalAuth` spells them. */
export const withPlaceholders = text.transform(placeholders);

// Whatever this does not read exactly as nginx does, such as a block or an escape, falls to the last branch.
const TOKEN = /#[^\n]*|(;)|(?:"([^"\\]*)"|'([^'\\]*)'|([^\s;"'{}\\]+))(?=[\s;])|(\S)/g;

/** Each directive as its words. */
function directives(snippet: string, context: z.RefinementCtx): string[][] {
  const all: string[][] = [[]];
  for (const [, end, double, single, bare, other] of `${snippet}\n`.matchAll(TOKEN)) {
    if (other) return refuse(context, "it does more than set headers");
    const word = double ?? single ?? bare;
    if (end) all.push([]);
    else if (word !== undefined) all.at(-1)!.push(word);
  }
  return all.pop()!.length > 0 ? refuse(context, "it does not end in a semicolon") : all;
}

const beyondHeaders = (directive = "") => `it does more than set headers, with ${directive.slice(0, 40)}`;

export const authSnippet = text.transform((snippet, context) =>
  Object.fromEntries(
    directives(snippet, context).flatMap(([directive, name, value]): [string, string][] =>
      directive === "proxy_set_header" && name && value !== undefined
        ? [[name, placeholders(value, context)]]
        : refuse(context, beyondHeaders(directive)),
    ),
  ),
);

type Edit =
  | { side: "requestHeaders" | "responseHeaders"; action: "set" | "add"; name: string; value: string }
  | { side: "forwardedHeaders" };

/** What the proxy does anyway, and what `forwardedHeaders` does. */
const USUAL =
  /^(proxy_http_version 1\.1|proxy_set_header (upgrade (\$http_upgrade|websocket)|connection (upgrade|\$connection_upgrade)|host \$(http_)?host|x-forwarded-proto \$scheme|x-forwarded-for \$(remote_addr|proxy_add_x_forwarded_for)|x-request-id \$req_id))$/i;
const FORWARDED = /^proxy_set_header (x-real-ip \$remote_addr|x-forwarded-host \$(http_)?host)$/i;

function editsOf(words: string[], context: z.RefinementCtx): Edit[] {
  const [directive, ...rest] = words;
  if (USUAL.test(words.join(" "))) return [];
  if (FORWARDED.test(words.join(" "))) return [{ side: "forwardedHeaders" }];
  const [name = "", value = ""] = rest;
  const lines = (side: "requestHeaders" | "responseHeaders") =>
    rest.map((line): Edit => {
      const [name, ...value] = line.split(":");
      return { side, action: "set", name: name!.trim(), value: value.join(":").trim() };
    });
  const edits = new Map<string | undefined, Edit[]>([
    ["proxy_set_header", [{ side: "requestHeaders", action: "set", name, value }]],
    ["add_header", value ? [{ side: "responseHeaders", action: "add", name, value }] : []],
    ["proxy_hide_header", lines("responseHeaders")],
    ["more_set_headers", lines("responseHeaders")],
    ["more_clear_headers", lines("responseHeaders")],
    ["more_set_input_headers", lines("requestHeaders")],
    ["more_clear_input_headers", lines("requestHeaders")],
  ]).get(directive);
  if (!edits) return refuse(context, beyondHeaders(directive));
  const unreadable = rest.some(
    (word) => /\$|^-|^[\w-]*\*$/.test(word) && !(directive === "add_header" && word === "*"),
  );
  return unreadable ? refuse(context, `its ${directive} holds a variable, an option or a wildcard`) : edits;
}

const headerSnippet = text.transform((snippet, context) =>
  directives(snippet, context).flatMap((words) => editsOf(words, context)),
);

function headerEdits(edits: Edit[], side: Edit["side"]): RouteFeatures["requestHeaders"] {
  const own = edits.flatMap((edit) => (edit.side === side && "name" in edit ? [edit] : []));
  const doing = (wanted: string) =>
    own.flatMap(({ action, name, value }) => (action === wanted && value ? [{ name, value }] : []));
  const remove = own.flatMap(({ name, value }) => (value ? [] : [name]));
  return own.length > 0 ? { set: doing("set"), add: doing("add"), remove } : undefined;
}

const snippetTopic = (name: string, guards: "paths" | "host", about: string) =>
  topic({
    sets: ["requestHeaders", "responseHeaders"],
    entries: { [name]: { value: headerSnippet, guards, about } },
    apply(values, options) {
      const edits = values[name]!;
      if (edits.some(({ side }) => side === "forwardedHeaders")) options.features.forwardedHeaders = true;
      for (const side of ["requestHeaders", "responseHeaders"] as const) {
        const [own, earlier] = [headerEdits(edits, side), options.features[side]];
        if (!own) continue;
        const both = (["set", "add", "remove"] as const).map((key) => [key, [...(earlier?.[key] ?? []), ...own[key]!]]);
        const complaint = setFeature(options, side, Object.fromEntries(both), name);
        if (complaint) return complaint;
      }
      return undefined;
    },
  });

export const SNIPPETS = [
  snippetTopic(
    "server-snippet",
    "host",
    "As `configuration-snippet`. Its headers apply to this Ingress's paths alone.",
  ),
  snippetTopic(
    "configuration-snippet",
    "paths",
    "Only if it does nothing but set fixed headers, with `more_set_headers`, `add_header`, `proxy_set_header`, `proxy_hide_header`, `more_clear_headers` or their `input` forms. The usual lines for WebSockets and forwarding headers are understood. `add_header` applies to every status.",
  ),
];
