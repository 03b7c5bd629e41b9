import { keyOf, NGINX_SETTINGS } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import { describeIssues, type ProxyConfigSpec, proxyConfigSpec } from "@fairlead/features";
import { type Fault, fail, missing, ok, quoted, type Result } from "../../fault.ts";
import type { Inputs } from "../../inputs.ts";
import { overlay } from "../../parameters.ts";
import { flag, list, NGINX_PREFIX } from "./topic.ts";

/** Begins the name of a default annotation that stands for a guard in the ConfigMap that we lack. */
export const UNMET_SETTING = "configmap-";

const DEFAULTS = { "ssl-redirect": "true", "proxy-body-size": "1m", "proxy-read-timeout": "60" };

type Data = Record<string, string | undefined>;

const inUse = (data: Data, keys: string[]) => keys.filter((key) => data[key]?.trim() && data[key] !== "false");

/** The ConfigMap's error pages need the Service that ingress-nginx was told of by a flag. */
const lacking = ({ ingress }: ProxyConfigSpec) => (ingress?.errorService ? [] : ["custom-http-errors"]);

function defaultAnnotations(data: Data): Record<string, string> {
  const on = (key: string, usual: boolean) => flag.safeParse(data[key]).data ?? usual;
  const nginx = [
    ...Object.entries(DEFAULTS),
    ...NGINX_SETTINGS.defaults.flatMap((key) => (data[key]?.trim() ? [[key.replace("global-", ""), data[key]]] : [])),
    ...inUse(data, NGINX_SETTINGS.guards).map((key) => [UNMET_SETTING + key, "true"]),
  ];
  const hsts = [
    `max-age=${data["hsts-max-age"] ?? 31_536_000}`,
    on("hsts-include-subdomains", true) && "includeSubDomains",
    on("hsts-preload", false) && "preload",
  ];
  return {
    ...Object.fromEntries(nginx.map(([name, value]) => [NGINX_PREFIX + name, value])),
    ...(on("hsts", true) && { "fairlead.dev/hsts": hsts.filter(Boolean).join("; ") }),
    "fairlead.dev/forwarded-headers": "true",
  };
}

function settingsOf(data: Data): ProxyConfigSpec {
  const on = (key: string) => flag.safeParse(data[key]).data;
  const proxyProtocol = on("use-proxy-protocol");
  // With the PROXY protocol nginx takes the client's address from that alone.
  const trusts = !proxyProtocol && (on("use-forwarded-headers") || on("enable-real-ip"));
  return {
    ...(proxyProtocol && { clientAddress: { proxyProtocol } }),
    ...(trusts && { clientAddress: { trustedProxies: list.parse(data["proxy-real-ip-cidr"] ?? "0.0.0.0/0") } }),
    ...(on("enable-underscores-in-headers") && { http: { underscoreHeaders: "Keep" } }),
    ...(data["ssl-protocols"]?.trim() === "TLSv1.3" && { tls: { minVersion: "1.3" } }),
    ingress: { hostOwnership: "Shared", defaultAnnotations: defaultAnnotations(data) },
  };
}

/**
 * A class's parameters, laid over what ingress-nginx would do. As part of the parameters, the ConfigMap's
 * last good values outlive it: uninstalling ingress-nginx lifts no guard.
 */
export function withCompatibility(spec: ProxyConfigSpec, inputs: Inputs, read: Reader): Result<ProxyConfigSpec> {
  const { compatibility, nginxConfigMap: ref } = spec.ingress ?? {};
  if (!compatibility) return ok(spec);
  const configMap = ref && read.get(inputs.objects.ConfigMap, keyOf(ref));
  if (ref && !configMap)
    return fail("InvalidParameters", `ingress.nginxConfigMap: ${missing({ kind: "ConfigMap", ...ref })}`);
  const usable = Object.entries(configMap?.data ?? {}).filter(([key]) => !lacking(spec).includes(key));
  const { data, error } = proxyConfigSpec.safeParse(overlay(settingsOf(Object.fromEntries(usable)), spec));
  return error
    ? fail("InvalidParameters", `ingress.nginxConfigMap gives what is not valid: ${describeIssues(error)}.`)
    : ok(data);
}

/** A warning of the ConfigMap's settings that do nothing here. */
export function missedSettings(spec: ProxyConfigSpec | undefined, inputs: Inputs, read: Reader): Fault | undefined {
  const ref = spec?.ingress?.nginxConfigMap;
  if (!ref) return undefined;
  const data = read.get(inputs.objects.ConfigMap, keyOf(ref))?.data ?? {};
  const missed = inUse(data, [...NGINX_SETTINGS.missed, ...lacking(spec)]);
  if (missed.length === 0) return undefined;
  const remedy = missed.includes("custom-http-errors") ? " For the error pages, set ingress.errorService." : "";
  const message = `These settings of ConfigMap "${keyOf(ref)}" are ignored: ${quoted(missed, 20)}.${remedy}`;
  return { reason: "UnsupportedSetting", message, path: ["spec", "parameters"] };
}
