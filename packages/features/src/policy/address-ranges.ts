import { isIP } from "node:net";
import { z } from "zod";

const BITS: Record<number, number> = { 4: 32, 6: 128 };

export function cidrRange(text: string): { addressPrefix: string; prefixLen: number } {
  const [addressPrefix = "", length] = text.split("/");
  return { addressPrefix, prefixLen: length === undefined ? BITS[isIP(addressPrefix)]! : Number(length) };
}

function isRange(text: string): boolean {
  const { addressPrefix, prefixLen } = cidrRange(text);
  return /^[0-9A-Fa-f.:]+(\/\d{1,3})?$/.test(text) && prefixLen <= (BITS[isIP(addressPrefix)] ?? -1);
}

export const addressRanges = z
  .array(z.string().refine(isRange, "must be an IP address or a range such as 10.0.0.0/8"))
  .max(10_000);
