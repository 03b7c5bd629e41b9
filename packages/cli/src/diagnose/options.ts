import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import { type Command, Option } from "commander";
import { UsageError } from "../exit.ts";
import { port } from "../port.ts";

/** Where objects are read from. */
export interface SourceOptions {
  filename: string[];
  kubeconfig?: string;
  context?: string;
  namespace?: string;
  controllerName: string;
}

/** What the controller, or `fairlead run`, is told by its own flags. */
export interface ReadingOptions extends SourceOptions {
  withCluster?: boolean;
  local?: boolean;
  httpPort: number;
  httpsPort: number;
  controllerNamespace: string;
  clusterDomain: string;
  allowExternalHostnames?: boolean;
}

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export function addSourceOptions(command: Command): Command {
  return command
    .allowExcessArguments()
    .hook("preAction", ({ args, registeredArguments }) => {
      if (args.length > registeredArguments.length)
        throw new UsageError("too many arguments; if they are files or folders, put -f before each");
    })
    .optionsGroup("What to read:")
    .addOption(
      new Option("-f, --filename <path>", "a file or folder, or - for standard input (repeatable)")
        .argParser(collect)
        .default([], "the cluster"),
    )
    .option("--kubeconfig <file>", "the kubeconfig file")
    .option("--context <name>", "the kubeconfig context")
    .option(
      "-n, --namespace <name>",
      "the namespace of objects in files that name none, or the one of interest in a cluster",
    )
    .option("--controller-name <name>", "the controller that Fairlead's classes name", DEFAULT_CONTROLLER_NAME);
}

export function addReadingOptions(command: Command): Command {
  return addSourceOptions(command)
    .option("--with-cluster", "lay the files over what the cluster holds")
    .optionsGroup("The controller's own settings, which cannot be read from a cluster:")
    .option("--controller-namespace <name>", "where it runs", "fairlead-system")
    .option("--cluster-domain <domain>", "the cluster's DNS domain", "cluster.local")
    .option("--allow-external-hostnames", "it lets tenants send plain text to hostnames outside the cluster")
    .optionsGroup("Files for `fairlead run`:")
    .addOption(
      new Option("--local", "read them as it does (default: only if a backend is on loopback)").conflicts(
        "withCluster",
      ),
    )
    .option("--http-port <port>", "where it serves Ingresses over HTTP", port, 8080)
    .option("--https-port <port>", "where it serves Ingresses over HTTPS", port, 8443);
}

export const outputOption = (...formats: string[]) =>
  new Option("-o, --output <format>", "the form of the output").choices(["text", ...formats]).default("text");
