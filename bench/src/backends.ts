import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

/** The standing routes go to blue, so an answer from another colour proves that a change has arrived. */
export type Colour = "blue" | "green" | "red";

export async function listen(server: Server, address: string): Promise<number> {
  server.keepAliveTimeout = 0;
  // A proxy that outlives the benchmark keeps its connections open, which must not keep this process alive.
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, address).unref(), "listening");
  return (server.address() as AddressInfo).port;
}

/** Servers in this process that answer with their colour, and the port of each. */
export async function startBackends(address: string): Promise<Record<Colour, number>> {
  const start = (colour: Colour) =>
    listen(
      createServer((_, response) => response.end(colour)),
      address,
    );
  return { blue: await start("blue"), green: await start("green"), red: await start("red") };
}
