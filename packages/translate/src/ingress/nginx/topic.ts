import { type FeatureName, featureFault } from "@fairlead/features";
import { z } from "zod";
import type { IngressOptions } from "../options.ts";

export const NGINX_PREFIX = "nginx.ingress.kubernetes.io/";

export interface Entry<T = unknown> {
  value: z.ZodType<T, string>;
  /** What it does, and how that differs from ingress-nginx. */
  about: string;
  /** What must not be served without it: its Ingress's paths, or those of its host. */
  guards?: "paths" | "host";
  /** The features that it sets, where they are not its topic's. */
  sets?: string[];
}

export interface Context {
  namespace: string;
  /** Whether the class has `compatibility: IngressNginx`. */
  compatible: boolean;
  /** The class's. */
  errorService?: { namespace: string; name: string };
}

/** The annotation at fault, and why. */
export type Complaint = [name: string, why: string];

/** Annotations that are read together, since they spell one feature. */
export interface Topic {
  sets: string[];
  entries: Record<string, Entry>;
  /** A canary takes all other topics from its main Ingress. */
  ofCanaries?: boolean;
  apply(values: Record<string, unknown>, options: IngressOptions, context: Context): Complaint | undefined | void;
}

export function topic<Entries extends Record<string, Entry>>(definition: {
  sets: string[];
  entries: Entries;
  ofCanaries?: boolean;
  apply(
    values: { [Name in keyof Entries]?: z.output<Entries[Name]["value"]> },
    options: IngressOptions,
    context: Context,
  ): Complaint | undefined | void;
}): Topic {
  return definition;
}

/** Sets a feature if its own schema takes the value, and else blames the annotation. */
export function setFeature(
  { features }: IngressOptions,
  feature: FeatureName,
  value: object,
  blamed: string,
): Complaint | undefined {
  const fault = featureFault(feature, value);
  if (fault) return [blamed, fault];
  Object.assign(features, { [feature]: value });
  return undefined;
}

export const text = z.string().trim();
export const flag = text.pipe(z.stringbool({ truthy: ["true", "t", "1"], falsy: ["false", "f", "0"] }));
export const count = text.regex(/^\d{1,8}$/, "must be a whole number").transform(Number);
export const list = text.transform((value) => value.split(/[\s,]+/).filter(Boolean));

/** A number of seconds, as a duration. */
export function lasting(seconds: number): string {
  return seconds < 100_000 ? `${seconds}s` : `${Math.floor(seconds / 3600)}h${seconds % 3600}s`;
}

/** The name in `name` or `namespace/name`, unless that is in another namespace. */
export function localName(reference: string, { namespace }: Context): string | undefined {
  const name = reference.startsWith(`${namespace}/`) ? reference.slice(namespace.length + 1) : reference;
  return name.includes("/") ? undefined : name;
}

export const FOREIGN_SECRET = "the Secret must be in the Ingress's own namespace";
