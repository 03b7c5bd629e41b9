import type { Command } from "commander";
import { port } from "../port.ts";

export interface DashboardOptions {
  kubeconfig?: string;
  context?: string;
  namespace: string;
  release?: string;
  port?: number;
}

export function addDashboardOptions(command: Command): Command {
  return command
    .option("--kubeconfig <file>", "the kubeconfig file")
    .option("--context <name>", "the kubeconfig context")
    .option("-n, --namespace <name>", "where the controller runs", "fairlead-system")
    .option("--release <name>", "the Helm release, if the namespace has several")
    .option("--port <port>", "the port on this machine (default: 8082, or any free port if that is taken)", port);
}
