import { setTimeout as sleep } from "node:timers/promises";
import { createAuthority } from "@fairlead/testing";
import { CHANGES, tlsHost } from "../changes.ts";
import { type Manifest, secret } from "../objects.ts";
import { getSecurely, until } from "../probe.ts";
import { nameOf } from "../results.ts";
import type { ClusterSite } from "../sites/cluster.ts";
import type { Stage } from "../stage.ts";
import { atRest, timeSteps } from "../timing.ts";
import { largest } from "./sizes.ts";

/** A proxy keeps each listener that it has replaced for its drain time, which is a minute. */
const DRAINED_MS = 65_000;

/** Adds TLS hosts among many, each with its own certificate, and sees what the proxy keeps of that. */
export async function tlsHosts(stage: Stage<ClusterSite>): Promise<void> {
  const { site, settings } = stage;
  await stage.arrange({ api: "Ingress", shape: "hosts" }, 0);
  const authority = await createAuthority();
  const routes = await stage.prepare(Math.ceil(largest(stage) / 2));
  const secrets: Manifest[] = [];
  for (const { id, host } of routes) secrets.push(secret(id, await authority.issue(host)));
  await site.load(secrets);
  const hosts = routes.flatMap((route) => tlsHost(stage, route));
  await site.load(hosts);
  const served = async () => (await getSecurely(stage.entrance, routes.at(-1)!, authority.cert)).status === 200;
  await until("the last TLS host", served);

  // A proxy that has seen no update yet is the baseline: the load itself leaves listeners draining.
  await (await site.proxyPods("Ingress"))?.restart();
  await until("the last TLS host", served);
  const { steps, leftovers } = await CHANGES["new TLS host"](stage, Math.ceil(settings.samples * 2.5));
  const before = await atRest(stage, 1);
  const times = await timeSteps(stage, steps);
  const after = await atRest(stage, 1);
  await sleep(DRAINED_MS);
  const drained = await atRest(stage, 1);
  const memory = { proxyMbBefore: before.proxyMb, proxyMbAfter: after.proxyMb, proxyMbDrained: drained.proxyMb };
  settings.record(nameOf("new TLS host", "Ingress TLS hosts", routes.length), { ...times, ...memory });
  await stage.remove([...hosts, ...leftovers]);
}
