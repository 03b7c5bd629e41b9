import type { IngressBackend, ObjectRef } from "@fairlead/api";
import { type ErrorPage, resourceName } from "@fairlead/features";
import { z } from "zod";
import type { Rule } from "../../model/rule.ts";
import { rankOf } from "../../precedence.ts";
import { ANY_PATH } from "../../routes/matches.ts";
import { closed } from "../../routes/unmatchable.ts";
import { count, list, text, topic } from "./topic.ts";
import { setBackend } from "./upstream.ts";

const statuses = list.pipe(
  z
    .array(count.pipe(z.number().min(400).max(599)))
    .min(1)
    .max(200),
);

const errors = topic({
  sets: ["errorPages"],
  entries: {
    "custom-http-errors": {
      value: statuses,
      about:
        "Statuses from 400 to 599 whose pages come from `default-backend`, or else from the class's `ingress.errorService`. It is not sent the client's cookies. If it gives no answer, or one that is not text, the response stays as it was.",
    },
    "default-backend": {
      value: text.pipe(resourceName),
      sets: ["errorPages", "fallback"],
      about:
        "A Service in the Ingress's namespace. Its first port also takes the requests for a Service that has no ready pod.",
    },
  },
  apply({ "custom-http-errors": codes, "default-backend": name }, options, { namespace, errorService }) {
    if (name) setBackend(options, { fallback: { name } }, "default-backend");
    if (!codes) return undefined;
    const backendRef = name ? { namespace, name } : errorService;
    if (!backendRef) return ["custom-http-errors", "it needs default-backend, or the class's ingress.errorService"];
    options.features.errorPages = [{ codes, backendRef }];
    return undefined;
  },
});

export const ERRORS = [errors];

/** A page, with what ingress-nginx tells its Service of the path that failed. */
export function forPath(
  page: ErrorPage,
  ingress: ObjectRef,
  { name, port }: NonNullable<IngressBackend["service"]>,
): ErrorPage {
  const setHeaders = {
    "X-Namespace": ingress.namespace!,
    "X-Ingress-Name": ingress.name,
    "X-Service-Name": name,
    "X-Service-Port": String(port?.number ?? port?.name),
  };
  return { ...page, setHeaders };
}

/** Gives the paths of a host that match none of these rules their page for 404, if they have one. */
export function notFoundPage(rules: Rule[]): Rule | undefined {
  const rule = rules.find(({ features, origins }) => features.errorPages && !origins?.errorPages);
  const page = rule?.features.errorPages!.find(({ codes }) => codes.includes(404));
  if (!rule || !page) return undefined;
  const { source, created, field } = rule;
  const match = { path: ANY_PATH };
  const answer = {
    ...closed("No path of the host matches.", 404),
    features: { errorPages: [{ ...page, setHeaders: undefined }] },
  };
  return { source, created, field, match, rank: rankOf(match), implied: true, ...answer };
}
