import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { PassThrough } from "node:stream";
import type { PortForward } from "@kubernetes/client-node/dist/portforward.js";
import { Pool } from "undici";
import type { Reply } from "../http.ts";

const TIMEOUT_MS = 15_000;

export interface Tunnel {
  get(path: string): Promise<Required<Omit<Reply, "headers">>>;
  close(): void;
}

/** HTTP to a port of a pod. Connections are kept, since each one is a call to the API server. */
export async function openTunnel(forward: PortForward, namespace: string, pod: string, port: number): Promise<Tunnel> {
  /** The API server's or the kubelet's reason. The HTTP client only sees its connection close. */
  let failure: Error | undefined;
  const server = createServer((socket) => {
    const fail = ({ message }: { message: string }) => {
      failure = new Error(message);
      socket.destroy();
    };
    const errors = new PassThrough().on("data", (text) => fail({ message: String(text) }));
    socket.on("error", () => socket.destroy());
    forward.portForward(namespace, pod, [port], socket, errors, socket).then((opened) => {
      const stream = typeof opened === "function" ? opened()! : opened;
      failure = undefined;
      stream.on("close", () => socket.end());
      if (socket.destroyed) stream.close();
      socket.on("close", () => stream.close());
    }, fail);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const pool = new Pool(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, { connections: 4 });
  return {
    async get(path) {
      try {
        const { statusCode, headers, body } = await pool.request({
          method: "GET",
          path,
          signal: AbortSignal.timeout(TIMEOUT_MS),
        });
        return { status: statusCode, type: String(headers["content-type"]), body: await body.text() };
      } catch (error) {
        throw failure ?? error;
      }
    },
    close() {
      server.close();
      void pool.destroy();
    },
  };
}
