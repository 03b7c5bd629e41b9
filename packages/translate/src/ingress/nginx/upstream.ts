import {
  type BackendSettings,
  backendSettings,
  describeIssues,
  headerName,
  hostname,
  urlPath,
} from "@fairlead/features";
import { z } from "zod";
import { type IngressOptions, usesTls } from "../options.ts";
import {
  type Complaint,
  count,
  FOREIGN_SECRET,
  flag,
  lasting,
  list,
  localName,
  setFeature,
  text,
  topic,
} from "./topic.ts";

export function setBackend(options: IngressOptions, settings: BackendSettings, blamed: string): Complaint | undefined {
  const { error } = backendSettings.safeParse(settings);
  if (error) return [blamed, describeIssues(error)];
  options.backendPolicy = { ...options.backendPolicy, ...settings };
  return undefined;
}

const seconds = count.refine((value) => value > 0, "must be above 0");

const timeouts = topic({
  sets: ["timeouts"],
  entries: {
    "proxy-read-timeout": {
      value: seconds,
      about: "Seconds for which nothing may move, in either direction. The default is 60 only with `compatibility`.",
    },
    "proxy-send-timeout": { value: seconds, about: "The same timer: the longer of the two counts." },
    "proxy-connect-timeout": {
      value: seconds,
      sets: ["connectTimeout"],
      about: "Seconds for a connection. Default: 5.",
    },
  },
  apply({ "proxy-read-timeout": read = 0, "proxy-send-timeout": send = 0, "proxy-connect-timeout": connect }, options) {
    if (read || send) options.features.timeouts = { idle: lasting(Math.max(read, send)) };
    return connect ? setBackend(options, { connectTimeout: lasting(connect) }, "proxy-connect-timeout") : undefined;
  },
});

const protocol = topic({
  sets: ["backendTls"],
  entries: {
    "backend-protocol": {
      value: text.toUpperCase().pipe(z.enum(["HTTP", "HTTPS", "GRPC", "GRPCS", "AUTO_HTTP"])),
      guards: "paths",
      sets: ["backendProtocol"],
      about:
        "`HTTP`, `HTTPS`, `GRPC`, `GRPCS`, or `AUTO_HTTP`, which uses TLS when the client did. `FCGI` gives 503. The backend's certificate is verified, except with `compatibility`, where `check` names each such backend. A BackendTLSPolicy always wins.",
    },
    "proxy-ssl-secret": {
      value: text,
      guards: "paths",
      about: "A Secret in the Ingress's namespace: `ca.crt` to verify the backend by, and a certificate to show it.",
    },
    "proxy-ssl-verify": {
      value: text.pipe(z.enum(["on", "off"])),
      guards: "paths",
      about: "`off`, the default, counts only with `compatibility`.",
    },
    "proxy-ssl-name": {
      value: text.pipe(hostname),
      guards: "paths",
      about: "The name to verify, and to send as SNI. Default: `SERVICE.NAMESPACE.svc`.",
    },
  },
  apply(values, options, context) {
    const { "proxy-ssl-secret": secret, "proxy-ssl-name": hostname } = values;
    options.backendProtocol = values["backend-protocol"];
    if (!usesTls(options)) return undefined;
    const secretName = secret && localName(secret, context);
    if (secret && !secretName) return ["proxy-ssl-secret", FOREIGN_SECRET];
    const unverified = (context.compatible && values["proxy-ssl-verify"] !== "on") || undefined;
    if (unverified || secretName || hostname) options.backendTls = { unverified, secretName, hostname };
    return undefined;
  },
});

const host = topic({
  sets: ["rewrite"],
  entries: {
    "upstream-vhost": {
      value: text,
      guards: "paths",
      about: "The Host that the backend sees. It can hold no variable.",
    },
  },
  apply: (values, options) => setFeature(options, "rewrite", { hostname: values["upstream-vhost"] }, "upstream-vhost"),
});

const UNSENT = ["connect-failure", "refused-stream", "reset-before-request"];
const IDEMPOTENT = ["GET", "HEAD", "PUT", "DELETE", "OPTIONS"];

const retries = topic({
  sets: ["retries"],
  entries: {
    "proxy-next-upstream": {
      value: list.pipe(z.array(z.string().regex(/^(error|timeout|invalid_header|non_idempotent|off|http_[45]\d\d)$/))),
      about:
        "`error` and `timeout` retry only requests that no backend has seen, unless `non_idempotent` is there. With a status such as `http_503`, and without `non_idempotent`, a POST or PATCH is never retried.",
    },
    "proxy-next-upstream-tries": { value: count, about: "Tries in all. Default, and with `0`: 3." },
  },
  apply({ "proxy-next-upstream": when = ["error"], "proxy-next-upstream-tries": tries }, options) {
    const codes = when.filter((word) => word.startsWith("http_")).map((word) => Number(word.slice(-3)));
    const anyMethod = when.includes("non_idempotent");
    const onErrors = when.includes("error") || when.includes("timeout");
    const value = {
      attempts: when.includes("off") ? 0 : (tries || 3) - 1,
      on: onErrors ? [...UNSENT, ...(anyMethod ? ["reset"] : [])] : [],
      ...(codes.length > 0 && { codes, methods: anyMethod ? undefined : IDEMPOTENT }),
    };
    return setFeature(options, "retries", value, "proxy-next-upstream");
  },
});

const hashKey = text
  .regex(/^\$((binary_)?remote_addr|request_uri|(http|cookie|arg)_\w+)$/, "must be one of the supported variables")
  .transform((variable): NonNullable<BackendSettings["balancing"]> => {
    const [, kind = variable, name = ""] = /^\$(http|cookie|arg)_(.*)/.exec(variable) ?? [];
    const keys = {
      http: { header: name.replaceAll("_", "-") },
      cookie: { cookie: name },
      arg: { queryParameter: name },
      $request_uri: { uri: true },
    };
    return { algorithm: "ConsistentHash", hashOn: keys[kind as keyof typeof keys] };
  });

const balancing = topic({
  sets: ["balancing"],
  ofCanaries: true,
  entries: {
    "load-balance": {
      value: text.pipe(z.enum(["round_robin", "ewma"])),
      about: "`round_robin`, or `ewma`, which picks by open requests and not by latency.",
    },
    "upstream-hash-by": {
      value: hashKey,
      about:
        "One of `$remote_addr`, `$binary_remote_addr`, `$request_uri`, `$http_NAME`, `$cookie_NAME` and `$arg_NAME`. Keys map to other pods than in nginx.",
    },
  },
  apply(values, options) {
    const algorithm = values["load-balance"] === "ewma" ? "LeastRequest" : "RoundRobin";
    return setBackend(options, { balancing: values["upstream-hash-by"] ?? { algorithm } }, "upstream-hash-by");
  },
});

const clusterAddress = topic({
  sets: ["sendTo"],
  entries: {
    "service-upstream": { value: flag, about: "Requests go to the Service's cluster IP, and not to its pods." },
  },
  apply: (values, options) =>
    values["service-upstream"] ? setBackend(options, { sendTo: "ClusterIP" }, "service-upstream") : undefined,
});

const affinity = topic({
  sets: ["cookieAffinity"],
  entries: {
    affinity: {
      value: text.pipe(z.literal("cookie")),
      about: "Keeps a client on one pod, and on its side of a canary. Sessions that nginx began move once.",
    },
    "affinity-mode": {
      value: text.pipe(z.enum(["balanced", "persistent"])),
      sets: ["cookieAffinity", "sessionPersistence"],
      about:
        "With `persistent` no session moves when pods are added; the cookie then has no `Domain`, `SameSite` or `Secure`.",
    },
    "session-cookie-name": { value: text.pipe(headerName), about: "Default: `INGRESSCOOKIE`." },
    "session-cookie-path": { value: text.pipe(urlPath), about: "Default: `/`, and not the Ingress's path." },
    "session-cookie-domain": { value: text, about: "The cookie's `Domain`." },
    "session-cookie-max-age": { value: count, about: "The cookie's life in seconds." },
    "session-cookie-expires": { value: count, about: "The same, and also sent as `Max-Age`." },
    "session-cookie-samesite": {
      value: text
        .transform((value) => value.charAt(0).toUpperCase() + value.slice(1).toLowerCase())
        .pipe(z.enum(["Strict", "Lax", "None"])),
      about: "`Strict`, `Lax` or `None`, which also sets `Secure`.",
    },
    "session-cookie-secure": { value: flag, about: "Sets `Secure`, which nginx also did by itself over HTTPS." },
  },
  apply(values, options) {
    if (!values.affinity) return undefined;
    const life = values["session-cookie-max-age"] ?? values["session-cookie-expires"];
    const cookie = {
      name: values["session-cookie-name"] ?? "INGRESSCOOKIE",
      path: values["session-cookie-path"],
      lifetime: life ? lasting(life) : undefined,
    };
    if (values["affinity-mode"] === "persistent")
      return setFeature(options, "sessionPersistence", { type: "Cookie", ...cookie }, "affinity");
    const sameSite = values["session-cookie-samesite"];
    const secure = values["session-cookie-secure"] || sameSite === "None" || undefined;
    return setBackend(
      options,
      { cookieAffinity: { ...cookie, domain: values["session-cookie-domain"], sameSite, secure } },
      "affinity",
    );
  },
});

export const UPSTREAM = [timeouts, protocol, host, retries, balancing, clusterAddress, affinity];
