import { type DesiredStatus, type ObjectOf, refOf } from "@fairlead/api";
import type { ProxyConfigSpec } from "@fairlead/features";
import { conditionUnless, problemsOf, type Result } from "../fault.ts";
import { readParameters } from "../parameters.ts";
import type { World } from "../world.ts";
import { supportedFeatures } from "./supported-features.ts";

export interface GatewayClass {
  object: ObjectOf<"GatewayClass">;
  parameters: Result<ProxyConfigSpec>;
}

/** The GatewayClasses that name this controller. */
export function deriveClasses({ inputs, environment }: World) {
  const classes = inputs.objects.GatewayClass.map("classes", (object, read): GatewayClass | undefined =>
    object.spec.controllerName === environment.controllerName
      ? { object, parameters: readParameters(object.spec.parametersRef, inputs, read) }
      : undefined,
  );

  const statuses = classes.map(
    "classStatuses",
    ({ object, parameters }, read): DesiredStatus => ({
      object: refOf(object),
      status: {
        conditions: [
          conditionUnless("Accepted", [parameters.fault], "Fairlead serves this class.", object.metadata.generation),
        ],
        supportedFeatures: supportedFeatures(inputs, read),
      },
    }),
  );

  const problems = classes.map("classProblems", ({ object, parameters: { fault } }) =>
    problemsOf(refOf(object), [fault && { ...fault, path: ["spec", "parametersRef"] }]),
  );

  return { classes, statuses, problems };
}
