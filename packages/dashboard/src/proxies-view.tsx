import type { Proxies, ProxyPod, ProxySummary } from "@fairlead/cli/answers";
import { apiUrl, useLive } from "./live.ts";
import { Badge, Empty, Notice, Pending, type Tone } from "./marks.tsx";
import { linkTo } from "./place.ts";
import { counted, keyIn, keyOf } from "./wording.ts";

const CONFIGS: Record<ProxyPod["config"], [Tone, string]> = {
  current: ["ok", "Current"],
  updating: ["warning", "Updating"],
  disconnected: ["broken", "Not connected"],
  unknown: ["unknown", "Unknown"],
};

function Pod({ pod: { name, config, connectedAt, replica } }: { pod: ProxyPod }) {
  const [tone, label] = CONFIGS[config];
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <Badge tone={tone}>{label}</Badge>
      </td>
      <td class="muted">{connectedAt ? new Date(connectedAt).toLocaleString() : "–"}</td>
      <td class="muted">{replica ?? (connectedAt ? "this one" : "–")}</td>
    </tr>
  );
}

function Proxy({ proxy: { id, object, addresses, error, refused, pods } }: { proxy: ProxySummary }) {
  return (
    <section class="card proxy" aria-label={`${object.kind} ${keyOf(object)}`}>
      <header class="heading">
        <h2>
          <span class="muted">{object.kind}</span> {keyOf(object)}
        </h2>
        <code class="muted">{addresses.join(", ") || "no address"}</code>
        <a class="aside" href={linkTo("map", { parent: id })}>
          Map
        </a>
        <a href={apiUrl("envoy-config", { gateway: id })} target="_blank" rel="noreferrer">
          Envoy config
        </a>
      </header>
      {error && <Notice tone="broken">{error}</Notice>}
      {refused.length > 0 && (
        <Notice tone="warning">
          Envoy refused {counted(refused.length, "object")}, now set aside: {refused.map(keyIn).join(", ")}
        </Notice>
      )}
      {pods.length === 0 ? (
        <Notice tone="warning">No pod is connected.</Notice>
      ) : (
        <table>
          <thead>
            <tr>
              {["Pod", "Configuration", "Connected since", "Controller replica"].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pods.map((pod) => (
              <Pod key={pod.name + pod.connectedAt} pod={pod} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

const isSound = ({ error, pods }: ProxySummary) =>
  !error && pods.length > 0 && pods.every(({ connectedAt }) => connectedAt);

export function ProxiesView() {
  const { data, error } = useLive<Proxies>("proxies");
  if (!data) return <Pending error={error} />;
  return (
    <>
      {data.caveats.map((caveat) => (
        <Notice key={caveat} tone="warning">
          {caveat}
        </Notice>
      ))}
      {data.proxies
        .toSorted((a, b) => Number(isSound(a)) - Number(isSound(b)))
        .map((proxy) => (
          <Proxy key={proxy.id} proxy={proxy} />
        ))}
      {data.proxies.length === 0 && <Empty title="No proxies yet">They start with the first Gateway or Ingress.</Empty>}
    </>
  );
}
