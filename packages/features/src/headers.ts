import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { z } from "zod";
import { type HeaderEdits, routeFeature } from "./feature.ts";
import { headerName, headerValue, literalFormat } from "./http-values.ts";

const editableName = headerName.refine(
  (name) => name.toLowerCase() !== "host",
  "must not be Host; change that with a URLRewrite filter's hostname",
);

const headers = z.array(z.object({ name: editableName, value: headerValue })).optional();

const schema = z.object({
  set: headers.describe("Headers that replace any of the same name."),
  add: headers.describe("Headers added beside any of the same name."),
  remove: z.array(editableName).optional().describe("Names of headers to take out."),
});

export function editHeaders(edits: HeaderEdits, { set = [], add = [], remove = [] }: z.infer<typeof schema>): void {
  // Envoy removes before it adds, so a later removal has to undo an earlier addition here.
  const removed = remove.map((name) => name.toLowerCase());
  edits.add = edits.add.filter(({ header }) => !removed.includes(header.key.toLowerCase()));
  edits.remove.push(...removed);
  for (const [list, appendAction] of [
    [set, Action.OVERWRITE_IF_EXISTS_OR_ADD],
    [add, Action.APPEND_IF_EXISTS_OR_ADD],
  ] as const) {
    for (const { name, value } of list) {
      edits.add.push({ header: { key: name, value: literalFormat(value) }, appendAction, keepEmptyValue: true });
    }
  }
}

export const requestHeaders = routeFeature({
  schema,
  apply: (value, route) => editHeaders(route.requestHeaders, value),
});

export const responseHeaders = routeFeature({
  schema,
  apply: (value, route) => editHeaders(route.responseHeaders, value),
});
