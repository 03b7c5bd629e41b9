import { z } from "zod";
import { annotations, labels, qualifiedName, resourceName } from "./kubernetes-values.ts";

const requirements = (operators: [string, ...string[]]) =>
  z.array(
    z.strictObject({
      key: qualifiedName.describe("The label to test."),
      operator: z.enum(operators).describe("How the label relates to `values`."),
      values: z.array(z.string()).optional().describe("Left out for `Exists` and `DoesNotExist`."),
    }),
  );

const SET_OPERATORS: [string, ...string[]] = ["In", "NotIn", "Exists", "DoesNotExist"];

const weight = z.int().min(1).max(100).describe("How much this preference counts.");

const nodeTerm = z.strictObject({
  matchExpressions: requirements([...SET_OPERATORS, "Gt", "Lt"]).describe("Tests that a node's labels must all pass."),
});

const nodeAffinity = z.strictObject({
  requiredDuringSchedulingIgnoredDuringExecution: z
    .strictObject({ nodeSelectorTerms: z.array(nodeTerm).min(1).describe("A node must match one of these.") })
    .optional()
    .describe("Nodes that the pods may run on."),
  preferredDuringSchedulingIgnoredDuringExecution: z
    .array(z.strictObject({ weight, preference: nodeTerm.describe("The nodes preferred.") }))
    .optional()
    .describe("Nodes that the pods should run on."),
});

const podTerm = z.strictObject({
  topologyKey: qualifiedName.describe("The node label whose values tell places apart."),
  labelSelector: z
    .strictObject({
      matchLabels: labels.optional().describe("Labels that a pod must have."),
      matchExpressions: requirements(SET_OPERATORS).optional().describe("Tests that a pod's labels must all pass."),
    })
    .describe("The other pods."),
  namespaces: z.array(resourceName).optional().describe("Where the other pods are. Default: the proxy's namespace."),
});

const podAffinity = z.strictObject({
  requiredDuringSchedulingIgnoredDuringExecution: z.array(podTerm).optional().describe("Terms that must all hold."),
  preferredDuringSchedulingIgnoredDuringExecution: z
    .array(z.strictObject({ weight, podAffinityTerm: podTerm.describe("The term preferred.") }))
    .optional()
    .describe("Terms that should hold."),
});

const toleration = z.strictObject({
  key: qualifiedName.optional().describe("The taint's key. Unset, with `Exists`, it means every taint."),
  operator: z.enum(["Equal", "Exists"]).optional().describe("Default: `Equal`."),
  value: z.string().optional().describe("The taint's value."),
  effect: z.enum(["NoSchedule", "PreferNoSchedule", "NoExecute"]).optional().describe("Default: every effect."),
  tolerationSeconds: z.int().optional().describe("How long a pod stays on a node after a `NoExecute` taint appears."),
});

const spread = z.strictObject({
  topologyKey: qualifiedName.describe("The node label to spread over, such as `topology.kubernetes.io/zone`."),
  maxSkew: z.int().min(1).optional().describe("The largest difference in pod count between two places. Default: 1."),
  whenUnsatisfiable: z
    .enum(["ScheduleAnyway", "DoNotSchedule"])
    .optional()
    .describe("What happens to a pod that would exceed `maxSkew`. Default: `ScheduleAnyway`."),
});

export const proxyPod = z.strictObject({
  labels: labels.optional().describe("Added to the pods. They beat a Gateway's `infrastructure.labels`."),
  annotations: annotations
    .optional()
    .describe("Added to the pods. They beat a Gateway's `infrastructure.annotations`."),
  nodeSelector: labels.optional().describe("Labels that a node must have."),
  tolerations: z.array(toleration).optional().describe("Taints that the pods tolerate."),
  affinity: z
    .strictObject({
      nodeAffinity: nodeAffinity.optional().describe("Placement by node."),
      podAffinity: podAffinity.optional().describe("Placement near other pods."),
      podAntiAffinity: podAffinity.optional().describe("Placement away from other pods."),
    })
    .optional()
    .describe("As in a pod's spec."),
  spread: z
    .array(spread)
    .optional()
    .describe("How one proxy's pods are spread. Default: over zones and nodes, where possible. `[]` turns it off."),
  priorityClassName: resourceName.optional().describe("The pods' PriorityClass."),
});
