import type { Index } from "@fairlead/collections";
import type { Grants } from "./grants.ts";
import type { Environment, Inputs, Refusal } from "./inputs.ts";

/** What every derivation may draw on. */
export interface World {
  environment: Environment;
  inputs: Inputs;
  grants: Grants;
  /** By `idOf` the object. */
  refusals: Index<Refusal>;
}
