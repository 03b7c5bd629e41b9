import "reflect-metadata";
import { KeyObject, randomBytes, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import * as x509 from "@peculiar/x509";

const DAY_MS = 86_400_000;
const ALGORITHMS = {
  ecdsa: { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" },
  rsa: { name: "RSASSA-PKCS1-v1_5", modulusLength: 2048, publicExponent: Uint8Array.of(1, 0, 1), hash: "SHA-256" },
};

/** Both in PEM. */
export interface Certificate {
  cert: string;
  key: string;
}

export interface Authority {
  cert: string;
  /** For servers and clients alike. A name is a DNS name, an IP address or a URI; the first is also the CN. */
  issue(names: string | string[], options?: CertificateOptions): Promise<Certificate>;
  /** A CA below this one. What it issues comes with the chain up to the root. */
  delegate(name: string): Promise<Authority>;
  /** A revocation list, as PEM. */
  revoke(...certificates: Certificate[]): Promise<string>;
}

export interface CertificateOptions {
  keyType?: keyof typeof ALGORITHMS;
  notAfter?: Date;
}

const generateKeys = (type: keyof typeof ALGORITHMS) =>
  webcrypto.subtle.generateKey(ALGORITHMS[type], true, ["sign", "verify"]);

const validity = (notAfter = new Date(Date.now() + 365 * DAY_MS)) => ({
  serialNumber: `01${randomBytes(8).toString("hex")}`,
  notBefore: new Date(Math.min(Date.now(), notAfter.getTime()) - DAY_MS),
  notAfter,
});

const alternativeName = (value: string) =>
  ({ type: isIP(value) ? x509.IP : value.includes("://") ? x509.URL : x509.DNS, value }) as const;

const pemOf = (certificate: x509.X509Certificate) => `${certificate.toString("pem")}\n`;

interface Signer {
  issuer: x509.JsonName;
  signingKey: webcrypto.CryptoKey;
  signingAlgorithm: (typeof ALGORITHMS)[keyof typeof ALGORITHMS];
}

export async function createAuthority(
  name = "Test CA",
  { keyType = "ecdsa", notAfter }: CertificateOptions = {},
  parent?: { signer: Signer; chain: string },
): Promise<Authority> {
  const keys = await generateKeys(keyType);
  const subject = [{ CN: [name] }];
  const signer = { issuer: subject, signingKey: keys.privateKey, signingAlgorithm: ALGORITHMS[keyType] };
  const own = await x509.X509CertificateGenerator.create({
    ...validity(notAfter),
    ...(parent?.signer ?? signer),
    subject,
    publicKey: keys.publicKey,
    extensions: [
      new x509.BasicConstraintsExtension(true, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
    ],
  });
  const chain = parent ? pemOf(own) + parent.chain : "";
  return {
    cert: pemOf(own),
    async issue(nameOrNames, options = {}) {
      const names = [nameOrNames].flat();
      const { publicKey, privateKey } = await generateKeys(options.keyType ?? "ecdsa");
      const leaf = await x509.X509CertificateGenerator.create({
        ...validity(options.notAfter),
        ...signer,
        subject: [{ CN: names.slice(0, 1) }],
        publicKey,
        extensions: [new x509.SubjectAlternativeNameExtension(names.map(alternativeName))],
      });
      const key = KeyObject.from(privateKey).export({ type: "pkcs8", format: "pem" });
      return { cert: pemOf(leaf) + chain, key: String(key) };
    },
    delegate: (lower) => createAuthority(lower, {}, { signer, chain }),
    async revoke(...certificates) {
      const { notBefore: thisUpdate, notAfter: nextUpdate } = validity();
      const entries = certificates.map(({ cert }) => ({
        serialNumber: new x509.X509Certificate(cert).serialNumber,
        revocationDate: thisUpdate,
        reason: x509.X509CrlReason.keyCompromise,
      }));
      const list = await x509.X509CrlGenerator.create({ ...signer, thisUpdate, nextUpdate, entries });
      return `${x509.PemConverter.encode(list.rawData, "X509 CRL")}\n`;
    },
  };
}
