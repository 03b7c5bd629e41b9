import type { ObjectRef } from "@fairlead/api";

export type Equivalent = "standard" | "policy" | "none";

export interface Spelling {
  kind: Equivalent;
  /** What stands for it in the output or, where nothing does, why. */
  as: string;
}

export type Topic =
  | "wildcard"
  | "acme"
  | "letter-case"
  | "longer-word"
  | "unserved"
  | "query"
  | "channel"
  | "precedence"
  | "grpc"
  | "backend-tls"
  | "backend-settings"
  | "fall-through";

/** What is learnt of one Ingress while it is converted. */
export class Account {
  /** By the name of a feature or option. */
  readonly spellings = new Map<string, Spelling>();
  /** Each way in which the output behaves otherwise, with its topic. */
  readonly differences = new Map<string, Topic>();
  /** Any of these keeps the Ingress out of the output. */
  readonly blockers = new Set<string>();
  readonly objects: ObjectRef[] = [];

  spelt(feature: string, kind: Equivalent, as: string): void {
    this.spellings.set(feature, { kind, as });
  }

  differs(topic: Topic, text: string): void {
    this.differences.set(text, topic);
  }

  /** Without the feature a request could reach what it should not, so no route is better than one that lacks it. */
  lacks(feature: string, why: string): void {
    this.spelt(feature, "none", why);
    this.blockers.add(why);
  }
}
