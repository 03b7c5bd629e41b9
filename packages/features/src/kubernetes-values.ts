import { z } from "zod";

// Schemas for values that Kubernetes defines, checked here so that the API server never refuses what we derive from them.

const DNS_NAME = "[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*";
const SHORT_NAME = "[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?";

export const resourceName = z
  .string()
  .max(253)
  .regex(new RegExp(`^${DNS_NAME}$`), "must be a lower-case DNS name");

export const qualifiedName = z
  .string()
  .max(317)
  .regex(new RegExp(`^(${DNS_NAME}/)?${SHORT_NAME}$`), "must be a name with an optional prefix, like example.com/team");

const labelValue = z.string().regex(new RegExp(`^(${SHORT_NAME})?$`), "must be a label value");

export const labels = z.record(qualifiedName, labelValue);
export const annotations = z.record(qualifiedName, z.string());

export const portNumber = z.int().min(1).max(65535);

export const quantity = z.union([
  z.int().min(0),
  z.string().regex(/^[0-9]+(\.[0-9]+)?([mkMGT]|[KMGT]i)?$/, "must be a quantity, such as 100m or 128Mi"),
]);

export const countOrPercent = z.union([
  z.int().min(0),
  z.string().regex(/^(100|[1-9]?[0-9])%$/, "must be a count or a percentage"),
]);

const UNITS: Record<string, number> = {
  "": 1,
  m: 1e-3,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  T: 1e12,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
  Ti: 2 ** 40,
};

/** A quantity in cores or bytes. */
export function amountOf(value: z.infer<typeof quantity>): number {
  const text = String(value);
  return Number.parseFloat(text) * UNITS[text.replace(/^[0-9.]+/, "")]!;
}
