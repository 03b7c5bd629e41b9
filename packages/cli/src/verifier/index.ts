import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { EXIT, UsageError } from "../exit.ts";
import { SERVER_OPTIONS, serveVerifier } from "./verifier.ts";

const RELOAD_MS = 10_000;
/** A Service goes on sending connections to a pod for a moment after it is told to stop. */
const LINGER_MS = 5000;

export interface VerifierOptions {
  port: number;
  cert: string;
  key: string;
}

export async function runVerifier({ port, cert, key }: VerifierOptions): Promise<void> {
  const server = createServer(SERVER_OPTIONS);
  const load = async () => server.setSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
  await load().catch((error: Error) => {
    throw new UsageError(`cannot use the certificate: ${error.message}`);
  });
  setInterval(
    () => load().catch((error: Error) => console.error(`Keeping the certificate: ${error.message}`)),
    RELOAD_MS,
  );
  await serveVerifier(server, { port }).catch((error: Error) => {
    throw new UsageError(`cannot listen: ${error.message}`);
  });
  console.log(`Verifying passwords on port ${port}`);

  await once(process, "SIGTERM");
  server.prependListener("request", (_, response) => response.setHeader("connection", "close"));
  await sleep(LINGER_MS);
  await once(server.close(), "close");
  process.exit(EXIT.success);
}
