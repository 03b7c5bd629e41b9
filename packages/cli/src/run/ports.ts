import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer, isIPv6 } from "node:net";

const CAUSES: Record<string, string> = {
  EADDRINUSE: "is taken by another program",
  EACCES: "is below 1024, which needs privileges",
  EADDRNOTAVAIL: "cannot be bound, since this machine does not have that address",
};

export const hostPort = (host: string, port: number): string => `${isIPv6(host) ? `[${host}]` : host}:${port}`;

export function describeBindError(error: unknown, host: string, port: number): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return `${hostPort(host, port)} ${CAUSES[code] ?? `cannot be bound: ${message}`}`;
}

/**
 * Why a port cannot be bound, if it cannot. Envoy alone would not tell: it binds with SO_REUSEPORT, and so
 * shares a port's connections with any other Envoy of the same user.
 */
export async function obstacleTo(host: string, port: number, protocol: "TCP" | "UDP"): Promise<string | undefined> {
  const socket =
    protocol === "TCP"
      ? createServer().listen(port, host)
      : createSocket(isIPv6(host) ? "udp6" : "udp4").bind(port, host);
  try {
    await once(socket, "listening");
    return undefined;
  } catch (error) {
    return describeBindError(error, host, port);
  } finally {
    socket.close();
  }
}
