// What the controller, Envoy and the password verifier agree on.

/** The whole list travels with each check. */
export const MOST_USERS_BYTES = 128 * 1024;

/** What Envoy tells the verifier, beside the client's `Authorization`. */
export interface Question {
  /** `name:hash` lines. */
  users: string;
  realm: string;
  /** The header in which to answer with the user's name. */
  userHeader?: string;
  forwardAuthorization?: boolean;
}

const QUESTION_HEADER = "x-fairlead-question-";

/** In pieces, since Envoy adds no header of more than 16 KiB. */
export function questionHeaders({ users, realm, userHeader, forwardAuthorization }: Question): Record<string, string> {
  const encoded = Buffer.from(JSON.stringify({ users, realm, userHeader, forwardAuthorization })).toString("base64");
  return Object.fromEntries(encoded.match(/.{1,16000}/g)!.map((piece, index) => [QUESTION_HEADER + index, piece]));
}

/** Throws if the headers hold none. */
export function questionIn(headers: Record<string, string | string[] | undefined>): Question {
  const pieces = [];
  while (headers[QUESTION_HEADER + pieces.length]) pieces.push(headers[QUESTION_HEADER + pieces.length]);
  return JSON.parse(Buffer.from(pieces.join(""), "base64").toString());
}

const SHA1 = /^\{SHA\}[A-Za-z0-9+/]{27}=$/;
const APR1 = /^\$apr1\$[./A-Za-z0-9]{1,8}\$[./A-Za-z0-9]{22}$/;
/** Each step of the cost doubles the work, and 14 takes about a second. */
const BCRYPT = /^\$2[aby]\$(0[4-9]|1[0-4])\$[./A-Za-z0-9]{53}$/;

export const SUPPORTED_HASHES = "bcrypt with a cost up to 14, apr1 or SHA-1";

export const isSupportedHash = (hash: string) => [SHA1, APR1, BCRYPT].some((scheme) => scheme.test(hash));

/** Envoy checks only SHA-1. */
export const needsVerifier = (hash: string) => !SHA1.test(hash);
