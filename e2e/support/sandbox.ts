import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "@jest/globals";
import { parseAllDocuments } from "yaml";
import { eventually, Kubectl, kubectl } from "./cluster.ts";
import { PROJECT, release } from "./release.ts";

const LABEL = "fairlead.dev/e2e";

/**
 * A test file's own namespace, which enforces the restricted Pod Security Standard. Whatever is applied through it,
 * in any namespace or none, is deleted after the file's tests.
 */
export class Sandbox extends Kubectl {
  private readonly kinds = new Set<string>();

  constructor(topic: string) {
    super(`e2e-${topic}-${randomBytes(2).toString("hex")}`);
    const labels = { "pod-security.kubernetes.io/enforce": "restricted" };
    beforeAll(() => this.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: this.namespace, labels } }));
    afterAll(() => kubectl("delete", [...this.kinds].join(), "-A", "-l", `${LABEL}=${this.namespace}`, "--wait=false"));
  }

  /** A name for a cluster-scoped object that no other run uses. */
  unique(name: string) {
    return `${this.namespace}-${name}`;
  }

  override async apply(...objects) {
    let output = "";
    const namespaceOf = (object) => object.metadata.namespace ?? this.namespace;
    for (const namespace of new Set(objects.map(namespaceOf))) {
      const marked = objects
        .filter((object) => namespaceOf(object) === namespace)
        .map(({ metadata, ...rest }) => ({
          ...rest,
          metadata: { ...metadata, labels: { ...metadata.labels, [LABEL]: this.namespace } },
        }));
      for (const { kind } of marked) this.kinds.add(kind);
      output += await new Kubectl(namespace).apply(...marked);
    }
    return output;
  }

  /** Applies a file of examples/ to the release under test, with each of the names in `shared` made unique. */
  applyExample(file: string, shared: string[]) {
    const adapt = (key, value) => {
      if (key === "controllerName") return release.controllerName;
      if (key === "gatewayClassName" && value === "fairlead") return release.name;
      return shared.includes(value) ? this.unique(value) : value;
    };
    const documents = parseAllDocuments(readFileSync(join(PROJECT, "examples", file), "utf8"));
    return this.apply(...documents.map((document) => document.toJS({ reviver: adapt })));
  }
}

export const proxyOf = (gateway: string) => `gateway.networking.k8s.io/gateway-name=${gateway}`;

/** Waits for a condition of the object's current generation, or of a route's first parent, and gives the object. */
export function untilCondition(
  at: Kubectl,
  kind: string,
  name: string,
  expected: { type: string; [field: string]: unknown },
) {
  return eventually(async () => {
    const object = await at.get(kind, name);
    const { conditions } = object.status.parents?.[0] ?? object.status;
    expect(conditions.find(({ type }) => type === expected.type)).toMatchObject({
      observedGeneration: object.metadata.generation,
      ...expected,
    });
    return object;
  });
}

/** A Gateway's address, once it is programmed. */
export async function gatewayAddress(at: Kubectl, name: string): Promise<string> {
  return (await untilCondition(at, "gateway", name, { type: "Programmed", status: "True" })).status.addresses[0].value;
}

export function ingressAddress(at: Kubectl, name: string): Promise<string> {
  return eventually(async () => {
    const [{ ip, hostname }] = (await at.get("ingress", name)).status.loadBalancer.ingress;
    return ip ?? hostname;
  });
}
