import { randomBytes } from "node:crypto";
import { type LiveObject, messageOf, pathOf, persist, SECRETS, tolerate } from "@fairlead/kube";
import { type Home, OWN_LABELS } from "./home.ts";

/** The seed of the proxies' drain secrets. It is apart from the CA, so that replacing that rolls no pod. */
export function loadDrainSecret({ cluster, namespace, name: prefix }: Home): Promise<string> {
  const { client, signal, log } = cluster;
  const name = `${prefix}-drain`;
  const load = async () => {
    const fresh = { metadata: { name, labels: OWN_LABELS }, data: { seed: randomBytes(32).toString("base64") } };
    // The replica that loses a race to create it fails here, and reads the winner's when it tries again.
    const secret =
      (await client.get(pathOf(SECRETS, { namespace, name }), { signal }).catch(tolerate(404))) ??
      (await client.create<LiveObject>(pathOf(SECRETS, { namespace }), fresh, { signal }));
    if (!secret.data?.seed) throw new Error(`Secret "${name}" has no key "seed". Delete it for a new one.`);
    return secret.data.seed;
  };
  return persist(load, signal, (error) => log.warn({ error: messageOf(error) }, "Could not load the drain secret"));
}
