import { isIPv6 } from "node:net";
import type { Address } from "@fairlead/migrate";
import { type Command, InvalidArgumentError, Option } from "commander";
import { addSourceOptions, collect, outputOption, type SourceOptions } from "../diagnose/options.ts";
import { port } from "../port.ts";

/** Which Ingresses are meant, and how the controllers of their classes are set up. */
export interface AdoptionOptions extends SourceOptions {
  class?: string[];
  nginxConfigMap?: Name;
  gateway?: Name;
  controllerNamespace: string;
  clusterDomain: string;
  allowExternalHostnames?: boolean;
  output: "text" | "json";
}

export interface MigrateOptions extends AdoptionOptions {
  gatewayClass?: string;
}

export interface CompareOptions extends AdoptionOptions {
  old: Address;
  new: Address;
  requests?: string;
  cert?: string;
  rate: number;
  ignoreHeader?: string[];
  backendHeader?: string;
}

type Name = { namespace: string; name: string };

function namespacedName(text: string): Name {
  const [, namespace, name] = /^([a-z0-9-]+)\/([a-z0-9.-]+)$/.exec(text) ?? [];
  if (!namespace || !name) throw new InvalidArgumentError("Write it as NAMESPACE/NAME.");
  return { namespace, name };
}

export function address(text: string): Address {
  const [, name, ipv6, ports, http, https] =
    /^(?:([\w.-]+)|\[(.+)\])(:(\d*)(?:,(\d+))?)?$/.exec(isIPv6(text) ? `[${text}]` : text) ?? [];
  const host = name ?? ipv6;
  if (!host || ports === ":")
    throw new InvalidArgumentError("Give a host, or HOST:HTTP_PORT,HTTPS_PORT as in 127.0.0.1:8080,8443.");
  if (!ports) return { host, ports: { http: 80, https: 443 } };
  return { host, ports: { http: http ? port(http) : undefined, https: https ? port(https) : undefined } };
}

function rate(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text)))) throw new InvalidArgumentError("Give a number above 0.");
  return Number(text);
}

function addAdoptionOptions(command: Command): Command {
  return addSourceOptions(command.addOption(outputOption("json")))
    .option("--class <name>", "only the Ingresses of this class (repeatable)", collect)
    .option(
      "--nginx-config-map <namespace/name>",
      "ingress-nginx's ConfigMap (default: the one named *ingress-nginx-controller)",
      namespacedName,
    )
    .optionsGroup("The controller's own settings, which cannot be read from a cluster:")
    .option("--controller-namespace <name>", "where it runs", "fairlead-system")
    .option("--cluster-domain <domain>", "the cluster's DNS domain", "cluster.local")
    .option("--allow-external-hostnames", "it lets tenants send plain text to hostnames outside the cluster");
}

export function addMigrateOptions(command: Command): Command {
  return addAdoptionOptions(
    command
      .option("--gateway <namespace/name>", "attach to this Gateway, and write none", namespacedName)
      .addOption(
        new Option(
          "--gateway-class <name>",
          "the class of the Gateways that are written (default: fairlead)",
        ).conflicts("gateway"),
      ),
  );
}

export function addCompareOptions(command: Command): Command {
  return addAdoptionOptions(
    command
      .requiredOption("--old <address>", "HOST, or HOST:HTTP_PORT,HTTPS_PORT; a port left out is not asked", address)
      .requiredOption("--new <address>", "the address that should answer alike", address)
      .option("--requests <file>", "also send the GET and HEAD requests of an access log, or a list of URLs")
      .option("--cert <file>", "a client certificate and its key, as PEM, for hosts that ask for one")
      .option("--rate <number>", "the most requests a second to each address", rate, 50)
      .option("--ignore-header <name>", "a response header not to compare (repeatable)", collect)
      .option("--backend-header <name>", "a response header in which backends name themselves"),
  );
}
