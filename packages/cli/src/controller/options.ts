import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import { Option } from "commander";
import { port } from "../port.ts";

export interface ControllerOptions {
  controllerName: string;
  namespace: string;
  name: string;
  xdsPort: number;
  healthPort: number;
  adminPort: number;
  clusterDomain: string;
  proxyImage: string;
  proxyPullSecret: string[];
  verifierImage?: string;
  watchNamespace: string[];
  statusAddress: string[];
  allowExternalHostnames?: boolean;
  logLevel: string;
  kubeconfig?: string;
  context?: string;
}

const portOption = (flags: string, description: string, fallback: number) =>
  new Option(flags, description).default(fallback).argParser(port);

const repeatable = (flags: string, description: string) =>
  new Option(flags, `${description} (repeatable)`)
    .default([], "none")
    .argParser((value, earlier: string[]) => [...earlier, value]);

export const controllerOptions = [
  new Option("--controller-name <name>", "serve the classes that name this controller").default(
    DEFAULT_CONTROLLER_NAME,
  ),
  new Option("--namespace <namespace>", "the controller's own namespace").env("POD_NAMESPACE").makeOptionMandatory(),
  new Option("--name <name>", "the name of the xDS Service and the Lease, and the prefix of saved state").default(
    "fairlead",
  ),
  portOption("--xds-port <port>", "where proxies fetch their configuration", 18000),
  portOption("--health-port <port>", "where /healthz, /readyz and /metrics are served", 8081),
  portOption("--admin-port <port>", "where the admin API is served, on loopback", 8082),
  new Option("--cluster-domain <domain>", "the cluster's DNS domain").default("cluster.local"),
  new Option("--proxy-image <image>", "the proxies' image").default("docker.io/envoyproxy/envoy:distroless-v1.40.2"),
  repeatable("--proxy-pull-secret <name>", "a pull secret for the proxies' image"),
  new Option("--verifier-image <image>", "Fairlead's own image, to run the password verifier (default: run none)"),
  repeatable("--watch-namespace <namespace>", "watch only this namespace and the controller's own"),
  repeatable("--status-address <address>", "an IP address or hostname to publish on Ingresses"),
  new Option("--allow-external-hostnames", "let tenants send plain text to hostnames outside the cluster"),
  new Option("--log-level <level>", "the least severe level to log")
    .choices(["debug", "info", "warn", "error"])
    .default("info"),
  new Option("--kubeconfig <file>", "the kubeconfig file, when outside a cluster"),
  new Option("--context <name>", "the kubeconfig context"),
];
