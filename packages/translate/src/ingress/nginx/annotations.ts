import { describeIssues } from "@fairlead/features";
import type { Fault } from "../../fault.ts";
import type { AnnotationUse, IngressOptions } from "../options.ts";
import { NGINX_ANNOTATIONS, type NginxAnnotation, TOPICS } from "./catalogue.ts";
import { UNMET_SETTING } from "./compatibility.ts";
import { type Context, flag, NGINX_PREFIX } from "./topic.ts";

/** What is being made of an Ingress's annotations. */
export interface Reading {
  options: IngressOptions;
  faults: Fault[];
  warnings: Fault[];
  annotations: AnnotationUse[];
}

export interface Written {
  own: Record<string, string>;
  /** The class's. */
  defaults: Record<string, string>;
  /** Names whose loss is accepted. */
  ignored: string[];
}

export const IGNORE_ANNOTATIONS = "fairlead.dev/ignore-annotations";

const GLOBAL_AUTH = /^auth-(url|signin|method|response|request|snippet)/;
const ACCESS_RULE = /-source-range$|^auth-(type|url|tls-secret)$/;
const PASSTHROUGH = "ssl-passthrough";
const ALLOW_LIST = /^(allow|white)list-source-range$/;

function byName(annotations: Record<string, string>): Map<string, string> {
  const own = Object.entries(annotations).filter(([key]) => key.startsWith(NGINX_PREFIX));
  return new Map(own.map(([key, value]) => [key.slice(NGINX_PREFIX.length), value]));
}

/** The class's defaults that count. An Ingress's own auth server or allow list replaces the class's as a whole. */
function inheritedBy(own: Map<string, string>, defaults: Map<string, string>): Map<string, string> {
  const ownAuth = own.has("auth-url") || flag.safeParse(own.get("enable-global-auth")).data === false;
  const ownList = [...own.keys()].some((name) => ALLOW_LIST.test(name));
  return new Map(
    [...defaults].filter(([name]) => !(ownAuth && GLOBAL_AUTH.test(name)) && !(ownList && ALLOW_LIST.test(name))),
  );
}

function describe(name: string): NginxAnnotation {
  if (name.startsWith(UNMET_SETTING))
    return {
      class: "unsupported",
      guards: "paths",
      about: `It stands for ${name.slice(UNMET_SETTING.length)} in the class's nginxConfigMap.`,
    };
  // A misspelt guard guarded nothing there either.
  return NGINX_ANNOTATIONS.get(name) ?? { class: "unsupported", about: "ingress-nginx does not document it." };
}

export function readNginxAnnotations(written: Written, context: Context, reading: Reading): void {
  const { options } = reading;
  // ingress-nginx takes an empty value for none.
  const own = new Map([...byName(written.own)].filter(([name, value]) => value.trim() || ALLOW_LIST.test(name)));
  const inherited = inheritedBy(own, byName(written.defaults));
  const all = new Map([...inherited, ...own]);
  if (all.size === 0 && !context.compatible) return;
  const nginx = (options.nginx = { compatible: context.compatible } as NonNullable<IngressOptions["nginx"]>);
  // One that may be meant as a canary must never take all of a path's requests.
  const isCanary = own.has("canary") && flag.safeParse(own.get("canary")).data !== false;
  if (isCanary) nginx.canary = { weight: 0, total: 100 };
  const isPassedThrough = !isCanary && flag.safeParse(all.get(PASSTHROUGH)).data === true;

  const uses = new Map<string, AnnotationUse>();
  const record = (name: string, use: Omit<AnnotationUse, "key">) =>
    uses.set(name, { key: NGINX_PREFIX + name, ...use, inherited: !own.has(name) || undefined });

  function lose(name: string, kind: "unsupported" | "invalid", note: string): void {
    const key = NGINX_PREFIX + name;
    if (written.ignored.includes(name) || written.ignored.includes(key)) {
      record(name, { class: "ignored", sets: [], note });
      return;
    }
    const { guards } = describe(name);
    record(name, { class: kind, sets: [], note, closes: guards && true });
    const why = `The annotation ${key} ${kind === "invalid" ? "cannot be honoured as it is written:" : "is not supported."} ${note}`;
    const outcome = guards ? "It could guard access, so the paths answer 503." : "It is ignored.";
    (guards || kind === "invalid" ? reading.faults : reading.warnings).push({
      reason: kind === "invalid" ? "InvalidAnnotation" : "UnsupportedAnnotation",
      message: `${why} ${outcome} To do without it, add ${name} to ${IGNORE_ANNOTATIONS}.`,
      path: ["metadata", "annotations", key],
    });
    if (guards) options.broken ??= { status: 503, why };
    if (guards === "host") nginx.closesHost ??= why;
    if (guards && name.startsWith("auth-tls-")) nginx.lostGate = true;
  }

  function voided(name: string): void {
    const note = `It has no effect beside ${PASSTHROUGH}, as in ingress-nginx.`;
    record(name, { class: "ignored", sets: [], note });
    if (!own.has(name) || !ACCESS_RULE.test(name)) return;
    const message = `The annotation ${NGINX_PREFIX + name} keeps nobody out. ${note}`;
    reading.warnings.push({
      reason: "UnsupportedAnnotation",
      message,
      path: ["metadata", "annotations", NGINX_PREFIX + name],
    });
  }

  for (const topic of TOPICS) {
    if (isCanary ? !topic.ofCanaries : isPassedThrough && !(PASSTHROUGH in topic.entries)) continue;
    const values: Record<string, unknown> = {};
    for (const [name, { value, sets = topic.sets }] of Object.entries(topic.entries)) {
      if (!all.has(name)) continue;
      const { data, error } = value.safeParse(all.get(name));
      if (error) lose(name, "invalid", `${describeIssues(error)}.`);
      else record(name, { class: "honoured", sets });
      const counted = error ? value.safeParse(inherited.get(name)).data : data;
      if (counted !== undefined) values[name] = counted;
    }
    const complaint = Object.keys(values).length > 0 && topic.apply(values, options, context);
    if (complaint) lose(complaint[0], "invalid", `${complaint[1]}.`);
  }

  for (const [name, value] of all) {
    if (uses.has(name)) continue;
    const { class: kind, about, idle } = describe(name);
    if (isCanary) record(name, { class: "harmless", sets: [], note: "A canary takes this from its main Ingress." });
    else if (isPassedThrough) voided(name);
    else if (kind === "harmless" || value.trim() === idle) record(name, { class: "harmless", sets: [], note: about });
    else lose(name, "unsupported", about);
  }
  reading.annotations.push(...[...uses.keys()].sort().map((name) => uses.get(name)!));
}
