import { lookup } from "node:dns/promises";
import { type Explanation, isHttp, type Journey, listed, type Request, titleOf } from "@fairlead/diagnose";
import { type Exchange, exchange } from "./exchange.ts";

/** Something that was really seen, and whether it is at odds with the prediction. */
export interface Observation {
  topic: "dns" | "certificate" | "answer";
  differs: boolean;
  message: string;
}

/** The proxy's own answers. A backend may give them too, and nothing tells the two apart. */
const PROXY_ERRORS = [404, 421, 500, 502, 503, 504];

async function addressesOf(...names: string[]): Promise<string[]> {
  const found = await Promise.all(names.map((name) => lookup(name, { all: true }).catch(() => [])));
  // Listeners bind IPv4 unless told otherwise.
  return found
    .flat()
    .sort((a, b) => a.family - b.family)
    .map(({ address }) => address);
}

function judgeDns(name: string, resolved: string[], expected: string[]): Observation {
  const wrong = expected.length > 0 && !resolved.some((address) => expected.includes(address));
  const found = resolved.length > 0 ? `resolves to ${listed(resolved)}` : "does not resolve";
  const rest = wrong ? `, but the Gateway is at ${listed(expected)}` : "";
  return { topic: "dns", differs: wrong || resolved.length === 0, message: `${name} ${found}${rest}.` };
}

function judgeCertificate({ certificate, distrust }: Exchange, { certificate: expected }: Journey): Observation[] {
  if (!certificate) return [];
  const differs = expected !== undefined && expected.fingerprint !== certificate.fingerprint256;
  const facts = `for ${certificate.subjectAltName ?? "no name"}, valid until ${certificate.validTo}`;
  const message = !expected
    ? `One is presented ${facts}.`
    : differs
      ? `It is not the one in ${titleOf(expected.secret)}, but one ${facts}.`
      : `It is the one in ${titleOf(expected.secret)}.`;
  return [
    {
      topic: "certificate",
      differs,
      message: distrust ? `${message} This machine does not trust it: ${distrust}.` : message,
    },
  ];
}

function agrees({ status, location, error }: Exchange, { outcome }: Journey, request: Request): boolean {
  if (outcome.type === "unknown") return true;
  // Whether a proxy will close a connection later cannot be seen without speaking its protocol.
  if (outcome.type === "refuse") return error !== undefined || !isHttp(request);
  if (error) return false;
  if (status === undefined || request.scheme.startsWith("grpc")) return true;
  if (outcome.type === "forward")
    return !PROXY_ERRORS.includes(status) || outcome.destinations.some(({ failure }) => failure === status);
  const bare = (url = "") => URL.parse(url.split("?")[0]!)?.href;
  return status === outcome.status && (outcome.type !== "redirect" || bare(location) === bare(outcome.location));
}

function judgeAnswer(seen: Exchange, journey: Journey, request: Request, address: string): Observation {
  const { status, location, error } = seen;
  const differs = !agrees(seen, journey, request);
  const result = error
    ? `gave no answer: ${error}`
    : status
      ? `answered ${status}${location ? ` to ${location.split("?")[0]}` : ""}`
      : "took the connection";
  const doubt = status && journey.outcome.type === "forward" ? " That may be the backend's own answer." : "";
  const rest = differs ? `${doubt} The prediction was: ${journey.outcome.summary}` : "";
  return { topic: "answer", differs, message: `${address} port ${request.port} ${result}.${rest}` };
}

/** Resolves the name and sends the request there, or, if it does not resolve, to the Gateway's own address. */
export async function probe(request: Request, { journeys }: Explanation): Promise<Observation[]> {
  const resolved = await addressesOf(request.serverName);
  const candidates = await Promise.all(
    journeys.map(async (journey) => ({ journey, at: await addressesOf(...journey.addresses) })),
  );
  const { journey, at } =
    candidates.find(({ at }) => at.some((address) => resolved.includes(address))) ?? candidates[0]!;
  const dns = judgeDns(request.serverName, resolved, at);
  const address = resolved[0] ?? at[0];
  if (!address) return [dns];
  if (request.protocol === "UDP")
    return [
      dns,
      {
        topic: "answer",
        differs: false,
        message: "Nothing was sent: only the backend's own protocol gets an answer over UDP.",
      },
    ];
  const seen = await exchange(request, address);
  return [dns, ...judgeCertificate(seen, journey), judgeAnswer(seen, journey, request, address)];
}
