import { once } from "node:events";
import { createServer } from "node:net";
import { obstacleTo } from "@fairlead/cli";

// Below the range that kernels hand out, so that no outgoing connection takes a port between choice and use.
const FIRST_PORT = 10_000;
const PORTS = 6000;
const CLAIM_OFFSET = 11_000;

/** A loopback port, free for TCP and UDP, that no other test process is given for as long as this one lives. */
export async function freePort(): Promise<number> {
  for (let attempt = 0; attempt < PORTS; attempt++) {
    const port = FIRST_PORT + Math.floor(Math.random() * PORTS);
    // Listening on a companion port is a lock that the kernel releases.
    const claim = createServer()
      .listen(port + CLAIM_OFFSET, "127.0.0.1")
      .unref();
    const claimed = await once(claim, "listening").then(
      () => true,
      () => false,
    );
    if (claimed && !(await obstacleTo("127.0.0.1", port, "TCP")) && !(await obstacleTo("127.0.0.1", port, "UDP"))) {
      return port;
    }
    claim.close();
  }
  throw new Error("found no free port");
}
