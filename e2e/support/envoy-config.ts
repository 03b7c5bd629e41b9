import { randomBytes } from "node:crypto";
import { eventually, type Kubectl } from "./cluster.ts";
import { release } from "./release.ts";

const SOCKETS = "/var/run/fairlead";
const DUMP = `http.get({ socketPath: "${SOCKETS}/admin.sock", path: "/config_dump?include_eds" }, (r) => r.pipe(process.stdout))`;

/** Envoy's admin interface is a socket inside the pod, so an ephemeral container of the controller's image reads it. */
export async function configDump(at: Kubectl, pod: string) {
  const [{ image }] = (await release.kubectl.get("deployment", release.name)).spec.template.spec.containers;
  const name = `dump-${randomBytes(3).toString("hex")}`;
  const container = {
    name,
    image,
    imagePullPolicy: "IfNotPresent",
    command: ["/nodejs/bin/node", "--eval", DUMP],
    volumeMounts: [{ name: "sockets", mountPath: SOCKETS }],
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } },
  };
  const patch = JSON.stringify({ spec: { ephemeralContainers: [container] } });
  await at.run("patch", "pod", pod, "--subresource=ephemeralcontainers", "--patch", patch);
  return eventually(async () => JSON.parse(await at.run("logs", pod, "--container", name)));
}

/** What xDS has put into an Envoy, by section and name, without the times and versions of its arrival. */
export async function envoyConfig(at: Kubectl, pod: string): Promise<Record<string, unknown>> {
  const config = {};
  for (const dump of (await configDump(at, pod)).configs) {
    for (const section of Object.keys(dump).filter((name) => /^(dynamic_|ecds_)/.test(name))) {
      for (const entry of dump[section]) {
        // A listener that was removed shows until it has drained.
        if (entry.draining_state && !entry.active_state && !entry.warming_state) continue;
        const held = entry.warming_state ? { warming: entry.name } : (entry.active_state ?? entry);
        const { last_updated: _time, version_info: _version, name: _name, ...rest } = held;
        for (const resource of Object.values(rest).flat() as { name?: string; cluster_name?: string }[]) {
          config[`${section} ${resource.name ?? resource.cluster_name ?? JSON.stringify(resource)}`] = resource;
        }
      }
    }
  }
  return config;
}
