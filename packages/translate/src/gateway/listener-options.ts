import { describeIssues } from "@fairlead/features";
import { z } from "zod";
import { fail, ok, type Result } from "../fault.ts";
import { CLIENT_MODES } from "../model/listener.ts";
import type { ClientWish } from "../tls/client-checks.ts";

/** The keys of a listener's `tls.options` by which it checks clients, where Gateway API can only do so for a port. */
export const CLIENT_OPTIONS = {
  secret: "fairlead.dev/client-ca-secret",
  mode: "fairlead.dev/client-certificate",
  depth: "fairlead.dev/client-chain-depth",
} as const;

const MEANT_FOR_US = /fairlead|(^|\/)client-ca-secret$/i;

const schema = z.strictObject({
  [CLIENT_OPTIONS.secret]: z.string().regex(/^([a-z0-9-]+\/)?[a-z0-9.-]+$/, "must be NAME or NAMESPACE/NAME"),
  [CLIENT_OPTIONS.mode]: z.enum(CLIENT_MODES).default("Required"),
  [CLIENT_OPTIONS.depth]: z
    .string()
    .regex(/^\d\d?$/, "must be from 0 to 99")
    .transform(Number)
    .optional(),
});

/** Undefined when the listener has none of our options. One that is misspelt may be meant to keep clients out. */
export function clientWishOf(options: Record<string, string>, home: string): Result<ClientWish> | undefined {
  const ours = Object.entries(options).filter(([key]) => MEANT_FOR_US.test(key));
  if (ours.length === 0) return undefined;
  const { data, error } = schema.safeParse(Object.fromEntries(ours));
  if (error) return fail("InvalidCACertificateRef", `tls.options is not valid: ${describeIssues(error)}.`);
  const [name, namespace = home] = data[CLIENT_OPTIONS.secret].split("/").reverse();
  return ok({ secret: { namespace, name: name! }, mode: data[CLIENT_OPTIONS.mode], depth: data[CLIENT_OPTIONS.depth] });
}
