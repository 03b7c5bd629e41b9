#!/usr/bin/env node
// Each command is imported only when it is called, so that `--help` stays quick.
import { isIP } from "node:net";
import { DEFAULT_CONTROLLER_NAME } from "@fairlead/api";
import { Command, InvalidArgumentError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { controllerOptions } from "./controller/options.ts";
import { addDashboardOptions } from "./dashboard/options.ts";
import { addReadingOptions, collect, outputOption } from "./diagnose/options.ts";
import { EXIT, UsageError } from "./exit.ts";
import { addCompareOptions, addMigrateOptions } from "./migrate/options.ts";
import { port } from "./port.ts";

function address(text: string): string {
  if (!isIP(text)) throw new InvalidArgumentError("Give an IP address, such as 127.0.0.1 or 0.0.0.0.");
  return text;
}

const program = new Command("fairlead")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help to see how to call it.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.success : EXIT.wrongCall));

program
  .command("run")
  .description("serve the objects in YAML or JSON files through a local Envoy, and reload on save")
  .argument("<path...>", "files or folders; - is standard input")
  .option("--bind <address>", "the address that listeners bind", address, "127.0.0.1")
  .option("--http-port <port>", "where Ingresses are served over HTTP", port, 8080)
  .option("--https-port <port>", "where Ingresses are served over HTTPS", port, 8443)
  .option(
    "--admin-port <port>",
    "the dashboard and its API, on loopback only (default: 8082, or any free port if that is taken)",
    port,
  )
  .option("--access-log", "print each request, which is the default unless output is a terminal", !process.stdout.isTTY)
  .option("--no-access-log", "print no requests")
  .option("--external-envoy <dir>", "start no Envoy: write its bootstrap and the xDS socket into this folder")
  .option("--controller-name <name>", "serve the classes that name this controller", DEFAULT_CONTROLLER_NAME)
  .action(async (paths, options) => (await import("./run/index.ts")).run(paths, options));

addReadingOptions(
  program
    .command("explain")
    .description("say what happens to a request, and why; exit 1 if it reaches no backend or redirect")
    .argument("<url>", "http, https, grpc, grpcs, tls, tcp or udp, as in https://shop.example.com/cart")
    .option("-X, --request <method>", "the method (default: GET)")
    .option("-H, --header <header>", "a header, as 'Name: value' (repeatable)", collect)
    .option("--probe", "also resolve the name and send the request, and say what differs")
    .addOption(outputOption("json")),
).action(async (url, options) => {
  process.exitCode = await (await import("./diagnose/explain.ts")).runExplain(url, options);
});

addReadingOptions(
  program
    .command("check")
    .description("list everything that is wrong in files or a cluster; exit 1 on any error")
    .option("--strict", "exit 1 on warnings too")
    .addOption(outputOption("json", "github")),
).action(async (options) => {
  process.exitCode = await (await import("./diagnose/check.ts")).runCheck(options);
});

addMigrateOptions(
  program
    .command("migrate")
    .description("convert Ingresses to Gateway API: YAML on standard output, a report on standard error"),
).action(async (options) => {
  process.exitCode = await (await import("./migrate/migrate.ts")).runMigrate(options);
});

addCompareOptions(
  program.command("compare").description("send the same requests to two addresses; exit 1 if the answers differ"),
).action(async (options) => {
  process.exitCode = await (await import("./migrate/compare.ts")).runCompare(options);
});

addDashboardOptions(
  program.command("dashboard").description("forward a cluster's dashboard to this machine, and print its URL"),
).action(async (options) => (await import("./dashboard/index.ts")).runDashboard(options));

const controller = program
  .command("controller")
  .description("serve a cluster's Gateways and Ingresses, and provision their proxies")
  .action(async (options) => (await import("./controller/index.ts")).runController(options));
for (const option of controllerOptions) controller.addOption(option);

program
  .command("verifier")
  .description("check bcrypt and apr1 passwords for proxies; the controller runs it when one is needed")
  .requiredOption("--cert <file>", "its certificate, read again when it changes")
  .requiredOption("--key <file>", "the certificate's key")
  .option("--port <port>", "where it listens", port, 8443)
  .action(async (options) => (await import("./verifier/index.ts")).runVerifier(options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`error: ${error.message}`);
  process.exit(EXIT.wrongCall);
}
