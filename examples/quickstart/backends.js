// Two demo backends, on the ports that services.yaml names. Each answers with what it was asked.
import { createServer } from "node:http";

for (const [backend, port] of Object.entries({ shop: 8091, cart: 8092 })) {
  createServer(({ method, url: path, headers }, response) => {
    response.setHeader("content-type", "application/json");
    response.end(`${JSON.stringify({ backend, method, path, headers }, null, 2)}\n`);
  })
    .on("error", (error) => {
      console.error(`error: the demo backend "${backend}" cannot start: ${error.message}`);
      process.exit(2);
    })
    .listen(port, "127.0.0.1");
}
