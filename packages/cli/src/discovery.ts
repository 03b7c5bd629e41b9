import { lookup } from "node:dns";
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import type { LookupFunction } from "node:net";
import { describeIssues, type IssuerEndpoints, issuerEndpoints } from "@fairlead/features";
import { type Log, messageOf, WorkQueue } from "@fairlead/kube";
import { type Issuer, isForbiddenAddress } from "@fairlead/translate";
import { z } from "zod";
import { parseLeniently } from "./controller/home.ts";
import type { Translation } from "./translation.ts";

const TIMEOUT_MS = 5000;
const REFRESH_MS = 3_600_000;
const MOST_BYTES = 256 * 1024;

const { authorization, token, endSession } = issuerEndpoints.shape;
const metadata = z.object({
  issuer: z.string().max(2048),
  authorization_endpoint: authorization,
  token_endpoint: token,
  end_session_endpoint: endSession,
});

/** Judges the very addresses that are dialled, so a name cannot change its answer after the check. */
const guardedLookup: LookupFunction = (hostname, options, done) =>
  lookup(hostname, options, (error, found, family) => {
    const addresses = typeof found === "string" ? [found] : (found ?? []).map(({ address }) => address);
    const refusal = addresses.some(isForbiddenAddress) && new Error(`${hostname} is a loopback or link-local address`);
    done(error ?? (refusal || null), found, family);
  });

/** It follows no redirect, which could lead anywhere. */
async function download(url: URL, options: https.RequestOptions): Promise<string> {
  const request = (url.protocol === "https:" ? https : http).get(url, { ...options, agent: false });
  try {
    const [response] = (await once(
      request.on("error", () => {}),
      "response",
    )) as [http.IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`it answered ${response.statusCode}`);
    let text = "";
    for await (const piece of response.setEncoding("utf8")) {
      text += piece;
      if (text.length > MOST_BYTES) throw new Error(`its answer is longer than ${MOST_BYTES / 1024} KiB`);
    }
    return text;
  } finally {
    request.destroy();
  }
}

async function discover({ url, ca }: Issuer, options: https.RequestOptions): Promise<IssuerEndpoints> {
  const text = await download(new URL(`${url.replace(/\/$/, "")}/.well-known/openid-configuration`), {
    ...options,
    ca,
  });
  const { data, error } = metadata.safeParse(parseLeniently(text));
  if (error) throw new Error(`its answer is not a provider's metadata (${describeIssues(error)})`);
  if (data.issuer !== url) throw new Error(`it calls itself ${JSON.stringify(data.issuer)}, which issuer must equal`);
  const endpoints = {
    authorization: data.authorization_endpoint,
    token: data.token_endpoint,
    ...(data.end_session_endpoint && { endSession: data.end_session_endpoint }),
  };
  if (url.startsWith("https:") && Object.values(endpoints).some((one) => !one.startsWith("https:"))) {
    throw new Error("it names an endpoint without TLS");
  }
  return endpoints;
}

/** The same from one try to the next, so that a status is written once, and with no address of the cluster's in it. */
function causeOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  return code ? `no usable answer (${code === "ABORT_ERR" ? "ETIMEDOUT" : code})` : messageOf(error);
}

/** Looks up the issuers that policies name until the signal fires, and gives the pipeline what it finds. */
export function discoverIssuers({ model, inputs }: Translation, signal: AbortSignal, log: Log): void {
  const wanted = () => Array.from(model.issuers.entries(), ([key]) => key);
  const queue = new WorkQueue({
    task: "discover an OIDC issuer",
    concurrency: 16,
    log,
    async work(key) {
      const issuer = model.issuers.get(key);
      if (!issuer) return;
      const options = {
        signal: AbortSignal.timeout(TIMEOUT_MS),
        lookup: model.environment.local ? undefined : guardedLookup,
      };
      const found = await discover(issuer, options).then(
        (endpoints) => ({ endpoints, error: undefined }),
        (error: unknown) => ({ error: causeOf(error) }),
      );
      if (model.issuers.get(key)) inputs.discoveries.set(key, found);
      if (found.error) throw new Error(`${issuer.url}: ${found.error}`);
    },
  });
  model.issuers.subscribe((changes) => {
    for (const [key, issuer] of changes) {
      if (issuer) queue.add(key);
      else inputs.discoveries.set(key, undefined);
    }
  });
  queue.run(signal, wanted());
  const refresh = setInterval(() => wanted().forEach((key) => queue.add(key)), REFRESH_MS).unref();
  signal.addEventListener("abort", () => clearInterval(refresh));
}
