import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Kubectl } from "./cluster.ts";

export const PROJECT = join(__dirname, "../..");
export const CHART = join(PROJECT, "charts/fairlead");

const name = process.env.FAIRLEAD_RELEASE ?? "fairlead";
const namespace = process.env.FAIRLEAD_NAMESPACE ?? "fairlead-system";
const values = JSON.parse(
  execFileSync("helm", ["get", "values", name, "-n", namespace, "--all", "-o", "json"], { encoding: "utf8" }),
);

/** The Helm release under test. Its objects and classes bear its name. */
export const release = {
  name,
  namespace,
  controllerName: values.controllerName as string,
  kubectl: new Kubectl(namespace),
  podSelector: `app.kubernetes.io/name=fairlead,app.kubernetes.io/instance=${name}`,
};
