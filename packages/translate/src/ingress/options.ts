import type { BackendSettings, GuardSpecs, RouteFeatures } from "@fairlead/features";
import type { ClientWish } from "../tls/client-checks.ts";

/** What an Ingress's annotations ask for. */
export interface IngressOptions {
  features: RouteFeatures;
  useRegex?: boolean;
  /** It becomes a rewrite once the path is known. */
  rewriteTarget?: string;
  sslRedirect?: boolean;
  /** The value of `Strict-Transport-Security`. */
  hsts?: string;
  backendProtocol?: "HTTP" | "H2C" | "GRPC" | "HTTPS" | "GRPCS" | "AUTO_HTTP";
  backendPolicy?: BackendSettings;
  backendTls?: { unverified?: boolean; secretName?: string; hostname?: string };
  /** As a TrafficPolicy would spell them. There are several, since two limits can apply. */
  guards?: GuardSpecs[];
  shareHostsWith?: string[];
  ignoreAnnotations?: string[];
  nginx?: NginxOptions;
  /** The answer of its paths, when an annotation that they must not be served without cannot be honoured. */
  broken?: { status: number; why: string };
}

export function usesTls({ backendProtocol = "HTTP" }: IngressOptions): boolean {
  return ["HTTPS", "GRPCS", "AUTO_HTTP"].includes(backendProtocol);
}

/** What ingress-nginx does that no single feature can, as it depends on the path or on the host's other Ingresses. */
export interface NginxOptions {
  /** Whether the class has `compatibility: IngressNginx`. */
  compatible?: boolean;
  useRegex?: boolean;
  rewriteTarget?: string;
  forwardedPrefix?: string;
  /** Redirect to HTTPS on the hosts that have TLS. */
  followsTls?: boolean;
  appRoot?: string;
  aliases?: string[];
  wwwRedirect?: boolean;
  canary?: CanaryOptions;
  gate?: { type: "ClientCertificate"; wish: ClientWish; withCertificate: boolean } | { type: "Passthrough" };
  /** Whether its backends trust the `ssl-client-*` headers, though no client is asked for a certificate. */
  describesClients?: boolean;
  /** Why the other paths of its hosts must not be served either. */
  closesHost?: string;
  /** Whether that is for want of a check of clients, which would have covered other namespaces' paths too. */
  lostGate?: boolean;
}

export interface CanaryOptions {
  weight: number;
  total: number;
  header?: { name: string; value?: string; pattern?: string };
  cookie?: string;
}

/** What became of one annotation. */
export interface AnnotationUse {
  key: string;
  class: "honoured" | "harmless" | "unsupported" | "invalid" | "ignored";
  /** The names of the features, guards or options that it is a spelling of. */
  sets: string[];
  /** Whether it made the paths answer 500 or 503. */
  closes?: boolean;
  /** Whether it comes from the class. */
  inherited?: boolean;
  note?: string;
}
