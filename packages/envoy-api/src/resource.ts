export type ResourceType = "cluster" | "endpoints" | "secret" | "extension" | "listener" | "scope";

/** One encoded xDS resource. Equal configuration gives equal bytes. */
export interface Resource {
  type: ResourceType;
  /** A cluster that uses EDS shares its name with its `endpoints` resource. */
  name: string;
  bytes: Uint8Array;
  /** The clusters that it sends traffic to. It waits for those of them that exist. */
  clusters?: string[];
  /** The SDS secrets that it needs before it can serve. */
  secrets?: string[];
  /** A listener that is sent only once everything else is in place, as a sign of readiness. */
  last?: boolean;
  /** A listener that stays for as long as any other uses scopes. */
  keepsScopes?: boolean;
  /** A scope whose new version may count on new scopes to serve what it served until now. */
  handsOver?: boolean;
  /**
   * The id of the object to blame if Envoy refuses it. A route table has none: the name of each of its routes is
   * `<object id>#<rule>`.
   */
  source?: string;
  /** Blamed in place of `source` if Envoy also refuses this part of it, as fields of a listener of their own. */
  suspect?: { source: string; listenerPart: Uint8Array };
}
