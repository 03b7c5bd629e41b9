import { isIP } from "node:net";
import type { MessageInitShape } from "@bufbuild/protobuf";
import { type Collection, merge } from "@fairlead/collections";
import { encode, pack } from "@fairlead/envoy-api";
import type { TransportSocketSchema } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { QuicDownstreamTransportSchema } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/quic/v3/quic_transport_pb";
import {
  SubjectAltNameMatcher_SanType as SanType,
  TlsParameters_TlsProtocol as TlsProtocol,
  CertificateValidationContext_TrustChainVerification as Verification,
} from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/common_pb";
import { SecretSchema } from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/secret_pb";
import {
  DownstreamTlsContextSchema,
  UpstreamTlsContextSchema,
} from "@fairlead/envoy-api/envoy/extensions/transport_sockets/tls/v3/tls_pb";
import { type ProxyConfigSpec, stringMatcher, tlsParams } from "@fairlead/features";
import { type Backend, type BackendTls, type Chain, type ClientCheck, digest } from "@fairlead/translate";
import { ADS, type Entry, type ProxyResource, type RenderContext } from "./context.ts";

type TransportSocket = MessageInitShape<typeof TransportSocketSchema>;

/** Where the stock Envoy image keeps them. */
const SYSTEM_ROOTS = "/etc/ssl/certs/ca-certificates.crt";
const ALPN = { HTTP1: ["http/1.1"], HTTP2: ["h2"], Auto: ["h2", "http/1.1"], Raw: [] };

const inline = (value: string) => ({ specifier: { case: "inlineString" as const, value } });
const bySds = (name: string) => ({ name, sdsConfig: ADS });

/** A host's own CAs are named by their content, so that a change such as a revocation also ends open connections. */
function trustName(port: number, own?: ClientCheck["own"]): string {
  return `client-cas:${own ? `${own.secret}:${digest(own.ca + (own.crl ?? ""))}` : port}`;
}

/** Certificates and a port's CAs come by SDS under stable names, so that a renewal drains no connection. */
export function secretsOf({ port, tls }: Chain): string[] {
  return tls ? [...tls.certificates, ...(tls.clientCheck ? [trustName(port, tls.clientCheck.own)] : [])] : [];
}

export function serverTls(
  { port, tls, traffic }: Chain,
  parameters: ProxyConfigSpec["tls"],
): TransportSocket | undefined {
  if (!tls) return undefined;
  const { clientCheck: check } = tls;
  const value = pack(DownstreamTlsContextSchema, {
    requireClientCertificate: check?.mode === "Required",
    // Envoy does not verify the client of a resumed session, and then does not know whether it once did.
    disableStatefulSessionResumption: check !== undefined,
    sessionTicketKeysType: check && { case: "disableStatelessSessionResumption", value: true },
    commonTlsContext: {
      tlsParams: parameters && tlsParams(parameters),
      tlsCertificateSdsSecretConfigs: tls.certificates.map(bySds),
      alpnProtocols: traffic === "HTTP" ? ALPN.Auto : [],
      validationContextType: check && {
        case: "combinedValidationContext",
        value: {
          defaultValidationContext: {
            trustChainVerification:
              check.mode === "Optional" ? Verification.ACCEPT_UNTRUSTED : Verification.VERIFY_TRUST_CHAIN,
            // Envoy also counts the trusted CA.
            maxVerifyDepth: check.own?.depth === undefined ? undefined : check.own.depth + 1,
          },
          validationContextSdsSecretConfig: bySds(trustName(port, check.own)),
        },
      },
    },
  });
  return { name: "tls", configType: { case: "typedConfig", value } };
}

export function quicTls(certificates: string[]): TransportSocket {
  const value = pack(QuicDownstreamTransportSchema, {
    downstreamTlsContext: { commonTlsContext: { tlsCertificateSdsSecretConfigs: certificates.map(bySds) } },
    // Whoever sees a request that is sent before the handshake ends can replay it.
    enableEarlyData: false,
  });
  return { name: "envoy.transport_sockets.quic", configType: { case: "typedConfig", value } };
}

/** The CAs are inline: a cluster that waited for them by SDS would not be ready when its endpoints are. */
export function clientTls(
  { sni, names, ca, clientCertificate, unverified }: BackendTls,
  protocol: Backend["protocol"],
  systemRoots = SYSTEM_ROOTS,
): TransportSocket {
  const value = pack(UpstreamTlsContextSchema, {
    sni: isIP(sni) ? undefined : sni,
    commonTlsContext: {
      tlsParams: { tlsMaximumProtocolVersion: TlsProtocol.TLSv1_3 },
      alpnProtocols: ALPN[protocol],
      tlsCertificateSdsSecretConfigs: clientCertificate ? [bySds(clientCertificate)] : [],
      validationContextType: unverified
        ? undefined
        : {
            case: "validationContext",
            value: {
              trustedCa: ca ? inline(ca) : { specifier: { case: "filename", value: systemRoots } },
              matchTypedSubjectAltNames: names.map(({ type, value }) => ({
                sanType: type === "URI" ? SanType.URI : isIP(value) ? SanType.IP_ADDRESS : SanType.DNS,
                matcher: stringMatcher({ type: "Exact", value }),
              })),
            },
          },
    },
  });
  return { name: "tls", configType: { case: "typedConfig", value } };
}

/** A proxy gets only the keys that it serves or shows. */
export function renderSecrets(context: RenderContext): Collection<ProxyResource> {
  const { chains, backends, certificates, clientTrust } = context.model;
  const needs = (proxy: string, keys: string[]) =>
    keys.map((key): [string, { proxy: string; key: string }] => [`${proxy} ${key}`, { proxy, key }]);
  const pairs = merge("neededCertificates", [
    chains.flatMap("chainCertificates", ({ proxy, tls }) => needs(proxy, tls?.certificates ?? [])),
    backends.flatMap("backendCertificates", ({ proxy, tls }) =>
      needs(proxy, tls?.clientCertificate ? [tls.clientCertificate] : []),
    ),
  ]).flatMap("certificateSecrets", ({ proxy, key: name }, read): Entry[] => {
    const { chain, key } = read.get(certificates, name)!.pair!;
    const bytes = encode(SecretSchema, {
      name,
      type: { case: "tlsCertificate", value: { certificateChain: inline(chain), privateKey: inline(key) } },
    });
    return [context.entry(proxy, { type: "secret", name, bytes, source: `Secret/${name}` })];
  });

  const trust = (proxy: string, name: string, source: string, { ca, crl }: { ca: string; crl?: string }) => {
    const value = { trustedCa: inline(ca), crl: crl ? inline(crl) : undefined };
    const bytes = encode(SecretSchema, { name, type: { case: "validationContext", value } });
    return [context.entry(proxy, { type: "secret", name, bytes, source })];
  };
  const ofPorts = clientTrust.flatMap("portTrustSecrets", ({ proxy, port, pem }) =>
    trust(proxy, trustName(port), proxy, { ca: pem }),
  );
  const ofHosts = chains.flatMap("hostTrustSecrets", ({ proxy, port, tls }) => {
    const own = tls?.clientCheck?.own;
    return own ? trust(proxy, trustName(port, own), `Secret/${own.secret}`, own) : [];
  });

  return merge("secrets", [pairs, ofPorts, ofHosts]);
}
