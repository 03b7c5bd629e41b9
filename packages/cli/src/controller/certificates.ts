import "reflect-metadata";
import { createPrivateKey, KeyObject, X509Certificate as NodeCertificate, webcrypto } from "node:crypto";
import * as x509 from "@peculiar/x509";

/** A certificate and its key, as PEM. */
export interface KeyPair {
  cert: string;
  key: string;
}

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const RSA = { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };

const newKeys = () => webcrypto.subtle.generateKey(ECDSA, true, ["sign", "verify"]);

// It starts in the past, for the sake of nodes whose clocks are behind.
const validFor = (days: number) => ({
  notBefore: new Date(Date.now() - HOUR_MS),
  notAfter: new Date(Date.now() + days * DAY_MS),
});

function toPem(certificate: x509.X509Certificate, key: webcrypto.CryptoKey): KeyPair {
  return {
    cert: `${certificate.toString("pem")}\n`,
    key: KeyObject.from(key).export({ type: "pkcs8", format: "pem" }).toString(),
  };
}

export async function createAuthority(): Promise<KeyPair> {
  const keys = await newKeys();
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: "CN=Fairlead xDS CA",
    keys,
    signingAlgorithm: ECDSA,
    ...validFor(3653),
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return toPem(certificate, keys.privateKey);
}

/** Throws unless the pair can sign certificates. */
export function checkAuthority({ cert, key }: KeyPair): void {
  const certificate = new NodeCertificate(cert);
  if (!certificate.ca) throw new Error("the certificate is not that of a CA");
  if (!certificate.checkPrivateKey(createPrivateKey(key))) throw new Error("the key does not match the certificate");
  if (!/^(ec|rsa)$/.test(certificate.publicKey.asymmetricKeyType ?? "")) throw new Error("the key is not ECDSA or RSA");
}

export async function issueServerCertificate(authority: KeyPair, host: string, days: number): Promise<KeyPair> {
  const issuer = new x509.X509Certificate(new NodeCertificate(authority.cert).raw);
  const jwk = createPrivateKey(authority.key).export({ format: "jwk" });
  const algorithm = jwk.crv ? { ...ECDSA, namedCurve: jwk.crv } : RSA;
  // Two CAs of one name are trusted during a replacement, and this tells them apart.
  const keyId = issuer.getExtension(x509.SubjectKeyIdentifierExtension)?.keyId;
  const keys = await newKeys();
  const certificate = await x509.X509CertificateGenerator.create({
    subject: "CN=Fairlead xDS",
    issuer: issuer.subjectName,
    publicKey: keys.publicKey,
    signingKey: await webcrypto.subtle.importKey("jwk", jwk, algorithm, false, ["sign"]),
    signingAlgorithm: algorithm,
    ...validFor(days),
    extensions: [
      new x509.SubjectAlternativeNameExtension([{ type: "dns", value: host }]),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      ...(keyId ? [new x509.AuthorityKeyIdentifierExtension(keyId)] : []),
    ],
  });
  return toPem(certificate, keys.privateKey);
}
