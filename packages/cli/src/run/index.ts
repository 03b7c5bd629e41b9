import { UsageError } from "../exit.ts";

export function run(_paths: string[], _options: object): never {
  throw new UsageError("folder mode is not part of this build");
}
