import { once } from "node:events";
import { connect } from "node:net";
import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import { createAuthority, edge, eventually, listener, object, route, service, tlsSecret } from "@fairlead/testing";
import { gateway } from "../gateway-api/scenario.ts";

export { distinct, gateway, outcome, repeat, said, useGateway } from "../gateway-api/scenario.ts";

/** The class `fairlead` with these parameters. */
export const configured = (spec: object) => [
  object("ClusterProxyConfig", "settings", { spec }),
  object("GatewayClass", "fairlead", {
    spec: {
      controllerName: DEFAULT_CONTROLLER_NAME,
      parametersRef: { group: "fairlead.dev", kind: "ClusterProxyConfig", name: "settings" },
    },
  }),
];

/** `app.test` on ports 80 and 443. */
export async function site() {
  const certificate = await (await createAuthority()).issue("app.test");
  return [
    edge(listener("http", "HTTP", 80), listener("https", "HTTPS", 443, { secret: "tls" })),
    tlsSecret("tls", certificate),
    service("app"),
    route("app").to("app"),
  ];
}

/** A connection that takes any bytes. */
export async function rawConnection(port: number) {
  const socket = connect(gateway.port(port), "127.0.0.1").on("error", () => socket.destroy());
  let received = "";
  socket.on("data", (data) => (received += String(data)));
  const closed = new Promise<string>((done) => socket.on("close", () => done(received)));
  await once(socket, "connect");
  const receives = (text: string) => eventually(() => expect(received).toContain(text));
  return { socket, closed, receives };
}

export const GET = "GET / HTTP/1.1\r\nhost: app.test\r\n\r\n";

/** The line of the access log that holds this text. */
export function logged(text: string): Promise<string> {
  return eventually(() => {
    const line = gateway.accessLog().find((one) => one.includes(text));
    if (!line) throw new Error(`no line holds ${text}:\n${gateway.accessLog().slice(-5).join("\n")}`);
    return line;
  });
}
