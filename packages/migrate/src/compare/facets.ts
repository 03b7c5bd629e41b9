import { shown } from "@fairlead/diagnose";
import { digest } from "@fairlead/translate";

/** Where requests are sent. */
export interface Address {
  host: string;
  ports: { http?: number; https?: number };
  /** A PEM file with the certificate and the key to show it. */
  certificateFile?: string;
}

export interface Reply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  /** Undefined when it is too long, or does not end. */
  body?: string;
  certificate?: string;
}

export type Answer = Reply | { error: string };

export type Kind = "connection" | "certificate" | "status" | "redirect" | "header" | "backend";

/** One thing that can be compared in an answer. */
export interface Facet {
  kind: Kind;
  name?: string;
  value: string;
  /** What is compared, where that is not fit to print. */
  hidden?: string;
}

export interface FacetOptions {
  ignoreHeaders?: string[];
  /** A response header in which backends name themselves. */
  backendHeader?: string;
}

/** They describe the connection or the proxy's make, or are compared in another way. */
const INCIDENTAL =
  /^(date|server|connection|keep-alive|transfer-encoding|content-length|location|set-cookie|x-envoy-.*)$/;
/** Where echo servers say who they are, and what they were asked. */
const ECHO_FIELDS = ["backend", "service", "namespace", "pod", "hostname", "host", "path"];
/** What Kubernetes adds to the name of a Deployment or StatefulSet. */
const REPLICA_SUFFIX = /(-[b-df-hj-np-tv-z2-9]{6,10})?-[b-df-hj-np-tv-z2-9]{5}$|-\d+$/;

function facet(kind: Kind, name: string, value: string): Facet {
  return { kind, name, value: shown(name, value), hidden: value };
}

/** Each parameter stands alone, so that one which varies, such as a login's state, hides no other. */
function redirectFacets(location: string, asked: string, { ports }: Address): Facet[] {
  if (!URL.canParse(location, asked)) return [{ kind: "redirect", value: location }];
  const url = new URL(location, asked);
  if (Number(url.port) === (url.protocol === "https:" ? ports.https : ports.http)) url.port = "";
  return [
    { kind: "redirect", value: `${url.protocol}//${url.host}${url.pathname}${url.hash}` },
    ...Array.from(url.searchParams, ([name, value]) => facet("redirect", name, value)),
  ];
}

/** A cookie's value is its owner's secret, and seldom the same twice. */
function cookieFacet(cookie: string): Facet {
  const [pair = "", ...attributes] = cookie.split(/;\s*/);
  const lasting = attributes.map((own) => own.toLowerCase()).filter((own) => !own.startsWith("expires="));
  return { kind: "header", name: `set-cookie ${pair.split("=")[0]}`, value: lasting.sort().join("; ") || "set" };
}

function echoedIn(body: string): Facet[] {
  try {
    const fields = JSON.parse(body);
    return ECHO_FIELDS.filter((name) => typeof fields[name] === "string").map((name) => {
      const value: string =
        name === "pod" || name === "hostname" ? fields[name].replace(REPLICA_SUFFIX, "") : fields[name];
      return { kind: "backend", name, value: withoutSecrets(value), hidden: value };
    });
  } catch {
    return [];
  }
}

function backendFacets({ status, body }: Reply): Facet[] {
  // Any other answer may be the proxy's own page.
  if (status >= 300 || !body) return [];
  const echoed = echoedIn(body);
  return echoed.length > 0 ? echoed : [{ kind: "backend", name: "body", value: `digest ${digest(body, 8)}` }];
}

export function withoutSecrets(target: string): string {
  return target.replace(
    /(?<=[?&])([^=&]*)=([^&]*)/g,
    (_, name: string, value: string) => `${name}=${shown(name, value)}`,
  );
}

export function facetsOf(answer: Answer, url: string, address: Address, options: FacetOptions): Facet[] {
  if ("error" in answer) return [{ kind: "connection", value: `no answer (${answer.error})`, hidden: "none" }];
  const { status, headers, certificate } = answer;
  const backendHeader = options.backendHeader?.toLowerCase();
  const ignored = [...(options.ignoreHeaders ?? []), ...(status >= 300 ? ["content-type"] : [])].map((name) =>
    name.toLowerCase(),
  );
  const cookies = ignored.includes("set-cookie") ? [] : [headers["set-cookie"] ?? []].flat();
  return [
    { kind: "connection", value: "an answer" },
    ...(certificate ? [{ kind: "certificate" as const, value: certificate }] : []),
    { kind: "status", value: String(status) },
    ...(headers.location ? redirectFacets(String(headers.location), url, address) : []),
    ...Object.entries(headers)
      .filter(([name]) => name === backendHeader || !(INCIDENTAL.test(name) || ignored.includes(name)))
      .map(([name, value]) => facet(name === backendHeader ? "backend" : "header", name, String(value))),
    ...cookies.map(cookieFacet),
    ...(backendHeader ? [] : backendFacets(answer)),
  ];
}
