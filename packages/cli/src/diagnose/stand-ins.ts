import { createPublicKey } from "node:crypto";
import type { KindName, ObjectRef, WatchedObject } from "@fairlead/api";
import { check, type Snapshot } from "@fairlead/diagnose";

type Pair = { cert: string; key: string };

const HASH = `{SHA}${"A".repeat(27)}=`;

const base64 = (text: string) => Buffer.from(text).toString("base64");

export function standIn(
  { kind, ...metadata }: ObjectRef,
  controller: string,
  { cert, key }: Pair,
): WatchedObject | undefined {
  switch (kind as KindName) {
    case "Secret":
      return {
        kind: "Secret",
        metadata,
        data: {
          "tls.crt": base64(cert),
          "tls.key": base64(key),
          "ca.crt": base64(cert),
          "api-keys": base64("client:key"),
          "client-secret": base64("secret"),
          auth: base64(`user:${HASH}`),
          user: base64(HASH),
        },
      };
    case "ConfigMap":
      return {
        kind: "ConfigMap",
        metadata,
        data: {
          "ca.crt": cert,
          "jwks.json": JSON.stringify({ keys: [createPublicKey(key).export({ format: "jwk" })] }),
        },
      };
    case "ClusterTrustBundle":
      return { kind: "ClusterTrustBundle", metadata, spec: { trustBundle: cert } };
    case "GatewayClass":
      return { kind: "GatewayClass", metadata, spec: { controllerName: controller } };
    case "IngressClass":
      return { kind: "IngressClass", metadata, spec: { controller } };
    case "TrafficPolicy":
    case "ProxyConfig":
    case "ClusterProxyConfig":
      return { kind: kind as "ProxyConfig", metadata };
    default:
      return undefined;
  }
}

/**
 * Sound objects in place of those that are referred to and may not be read. Without them the translator would shut a
 * listener for want of its Secret, and nothing behind it could be explained. Each may uncover further references.
 */
export async function addStandIns(snapshot: Snapshot, add: (objects: WatchedObject[]) => void): Promise<void> {
  const pair = await (await import("../controller/certificates.ts")).createAuthority();
  for (;;) {
    const wanted = check(snapshot).flatMap(
      ({ unread }) => (unread && standIn(unread, snapshot.model.environment.controllerName, pair)) ?? [],
    );
    if (wanted.length === 0) return;
    add(wanted);
  }
}
