import type { Grants } from "./grants.ts";
import type { Environment, Inputs } from "./inputs.ts";

/** What every derivation may draw on. */
export interface World {
  environment: Environment;
  inputs: Inputs;
  grants: Grants;
}
