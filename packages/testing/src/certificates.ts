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

export async function createAuthority(name = "Test CA", options: CertificateOptions = {}): Promise<Authority> {
  const signingAlgorithm = ALGORITHMS[options.keyType ?? "ecdsa"];
  const keys = await generateKeys(options.keyType ?? "ecdsa");
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    ...validity(options.notAfter),
    name: [{ CN: [name] }],
    keys,
    signingAlgorithm,
    extensions: [
      new x509.BasicConstraintsExtension(true, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ],
  });
  return {
    cert: `${root.toString("pem")}\n`,
    async issue(nameOrNames, { keyType = "ecdsa", notAfter } = {}) {
      const names = [nameOrNames].flat();
      const { publicKey, privateKey } = await generateKeys(keyType);
      const leaf = await x509.X509CertificateGenerator.create({
        ...validity(notAfter),
        subject: [{ CN: names.slice(0, 1) }],
        issuer: root.subjectName,
        publicKey,
        signingKey: keys.privateKey,
        signingAlgorithm,
        extensions: [new x509.SubjectAlternativeNameExtension(names.map(alternativeName))],
      });
      const key = KeyObject.from(privateKey).export({ type: "pkcs8", format: "pem" });
      return { cert: `${leaf.toString("pem")}\n`, key: String(key) };
    },
  };
}
