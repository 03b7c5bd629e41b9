import { createPrivateKey, type KeyObject, X509Certificate } from "node:crypto";
import { createSecureContext } from "node:tls";

const CURVES = ["prime256v1", "secp384r1", "secp521r1"];

export function decode(base64: string | undefined): string | undefined {
  return base64 ? Buffer.from(base64, "base64").toString() : undefined;
}

/** Every certificate in a PEM text. Undefined when there is none, or one is garbled. */
export function parseCertificates(pem: string): X509Certificate[] | undefined {
  const marker = "-----BEGIN CERTIFICATE-----";
  try {
    const certificates = pem
      .split(marker)
      .slice(1)
      .map((block) => new X509Certificate(marker + block));
    return certificates.length > 0 ? certificates : undefined;
  } catch {
    return undefined;
  }
}

export function isRevocationList(crl: string): boolean {
  try {
    return Boolean(createSecureContext({ crl, ca: [] }));
  } catch {
    return false;
  }
}

/** Written anew, so that Envoy gets just what was checked here. */
export function pemOf(certificates: X509Certificate[]): string {
  return certificates.map((certificate) => certificate.toString()).join("");
}

function parseKey(pem: string): KeyObject | undefined {
  try {
    // Without a passphrase OpenSSL would ask for one on the terminal.
    return createPrivateKey({ key: pem, passphrase: "" });
  } catch {
    return undefined;
  }
}

function weakness({ asymmetricKeyType: type, asymmetricKeyDetails: details }: KeyObject): string | undefined {
  if (type === "rsa") return details!.modulusLength! < 2048 ? `RSA with ${details!.modulusLength} bits` : undefined;
  return type === "ec" && CURVES.includes(details!.namedCurve!) ? undefined : (details?.namedCurve ?? type);
}

/** The pair if Envoy can serve it, or else why not. The reason never quotes the key. */
export function parsePair(chainPem: string, keyPem: string): { chain: string; key: string } | string {
  const certificates = parseCertificates(chainPem);
  if (!certificates) return "tls.crt is not a PEM certificate";
  const key = parseKey(keyPem);
  if (!key) return "tls.key is not an unencrypted PEM private key";
  if (!certificates[0]!.checkPrivateKey(key)) return "tls.key is not the key of the first certificate in tls.crt";
  const weak = weakness(key);
  if (weak) return `its key is ${weak}; use RSA with 2048 bits or more, or ECDSA on P-256, P-384 or P-521`;
  return { chain: pemOf(certificates), key: key.export({ type: "pkcs8", format: "pem" }) as string };
}
