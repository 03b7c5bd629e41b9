// The thread that hashes passwords. It is JavaScript because Node loads it by itself, bundled or not.
import { createHash, timingSafeEqual } from "node:crypto";
import { parentPort } from "node:worker_threads";
import bcrypt from "bcryptjs";

const APR1 = "$apr1$";
const ALPHABET = "./0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** The digest's bytes in the order of writing, the least significant first. */
const BYTE_ORDER = [12, 6, 0, 13, 7, 1, 14, 8, 2, 15, 9, 3, 5, 10, 4, 11];

const md5 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("md5")).digest();

/** Apache's variant of MD5-crypt, which `htpasswd` writes by default. */
function apr1(password, salt) {
  const parts = [password, APR1, salt, Buffer.alloc(password.length, md5(password, salt, password))];
  for (let bits = password.length; bits > 0; bits >>= 1) parts.push(bits & 1 ? "\0" : password.subarray(0, 1));
  let sum = md5(...parts);
  for (let round = 0; round < 1000; round++) {
    const [first, last] = round & 1 ? [password, sum] : [sum, password];
    sum = md5(first, round % 3 ? salt : "", round % 7 ? password : "", last);
  }
  const number = BYTE_ORDER.reduceRight((high, index) => (high << 8n) | BigInt(sum[index]), 0n);
  const digits = Array.from({ length: 22 }, (_, place) => ALPHABET[Number((number >> BigInt(6 * place)) & 63n)]);
  return `${APR1}${salt}$${digits.join("")}`;
}

/** The password's hash, by the scheme and salt of another. */
function hashLike(hash, password) {
  if (hash.startsWith("{SHA}")) return `{SHA}${createHash("sha1").update(password).digest("base64")}`;
  if (hash.startsWith(APR1)) return apr1(Buffer.from(password), hash.split("$")[2]);
  return bcrypt.hashSync(password, hash);
}

parentPort.on("message", ({ hash, password }) => {
  const [wanted, got] = [hash, hashLike(hash, password)].map((text) => Buffer.from(text));
  parentPort.postMessage(wanted.length === got.length && timingSafeEqual(wanted, got));
});
