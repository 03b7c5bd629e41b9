import type { KindName } from "./kinds.ts";
import type { LabelSelector, ObjectRef } from "./meta.ts";

/** A condition as the pipeline derives it. Whoever writes it adds `lastTransitionTime`. */
export interface Condition {
  type: string;
  status: "True" | "False" | "Unknown";
  reason: string;
  message: string;
  observedGeneration?: number;
}

export interface ParentReference {
  group?: string;
  kind?: string;
  namespace?: string;
  name: string;
  sectionName?: string;
  port?: number;
}

export interface ListenerStatus {
  name: string;
  supportedKinds: { group: string; kind: string }[];
  attachedRoutes: number;
  conditions: Condition[];
}

export interface GatewayAddress {
  type: string;
  value: string;
  routability?: string;
}

/** Fairlead's share of an object's status. Each kind uses the fields that its schema has. */
export interface Status {
  conditions?: Condition[];
  supportedFeatures?: { name: string }[];
  addresses?: GatewayAddress[];
  listeners?: ListenerStatus[];
  attachedListenerSets?: number;
  parents?: { parentRef: ParentReference; controllerName: string; conditions: Condition[] }[];
  ancestors?: { ancestorRef: ParentReference; controllerName: string; conditions: Condition[] }[];
  loadBalancer?: { ingress: { ip?: string; hostname?: string }[] };
}

/** An object with no `DesiredStatus` should hold no route parent, policy ancestor or Ingress address of ours. */
export interface DesiredStatus {
  object: ObjectRef<KindName>;
  status: Status;
}

/** The types of condition that Fairlead owns on the objects it serves; all others belong to someone else. */
export const OWN_CONDITION_TYPES = [
  "Accepted",
  "Programmed",
  "ResolvedRefs",
  "Conflicted",
  "OverlappingTLSConfig",
  "InsecureFrontendValidationMode",
  "AddressesAssigned",
  "PartiallyInvalid",
  "SupportedVersion",
  "DefaultGateway",
];

/** Something wrong with an object, for a person to read. */
export interface Problem {
  object: ObjectRef;
  severity: "error" | "warning";
  reason: string;
  /** The cause, and what would mend it. */
  message: string;
  /** The field at fault, such as `["spec", "rules", 0]`. */
  path?: (string | number)[];
  /** The permission that it lacks, so that a tool can spell it out. */
  needs?: {
    grant?: { from: { kind: KindName; namespace: string }; to: Required<ObjectRef<KindName>> };
    labels?: { namespace: string; selector: LabelSelector };
  };
}

/** As in `spec.rules[0].name`. */
export function formatPath(path: (string | number)[]): string {
  return path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step)).join("");
}
