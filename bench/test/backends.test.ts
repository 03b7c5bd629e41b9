import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { listen } from "../src/backends.ts";

test("a connection that a proxy leaves open to a backend does not keep the benchmark running", async () => {
  const server = createServer();
  const port = await listen(server, "127.0.0.1");
  const sockets = () => process.getActiveResourcesInfo().filter((type) => type === "TCPSocketWrap").length;
  const before = sockets();
  const client = connect(port, "127.0.0.1").unref();
  await once(server.ref(), "connection");
  const after = sockets();
  client.destroy();
  await once(server.close(), "close");
  expect(after).toBeLessThanOrEqual(before);
});
