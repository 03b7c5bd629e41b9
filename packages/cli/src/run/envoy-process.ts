import { spawn } from "node:child_process";
import { once } from "node:events";
import { zoneOverlay } from "@fairlead/render";

const KEPT_LOG_CHARACTERS = 4000;

export interface EnvoyProcess {
  pid: number;
  /** Resolves when Envoy has ended, with how it did and the end of its log. */
  ended: Promise<string>;
  stop: () => Promise<void>;
}

export interface EnvoyOptions {
  binary: string;
  bootstrapFile: string;
  concurrency: number;
  drainSeconds: number;
  /** Where access logs go. A number is an open file. */
  stdout: "inherit" | "ignore" | number;
  zone?: string;
}

/** Starts an Envoy that cannot outlive this process. */
export async function startEnvoy(options: EnvoyOptions): Promise<EnvoyProcess> {
  const flags = [
    ["--config-path", options.bootstrapFile],
    ["--concurrency", String(options.concurrency)],
    ["--drain-time-s", String(options.drainSeconds)],
    ["--file-flush-interval-msec", "100"],
    options.zone === undefined ? [] : ["--config-yaml", zoneOverlay(options.zone)],
    ["--drain-strategy", "immediate"],
    // At `warning` Envoy logs each resource that it refuses, and a Secret's private key with it.
    ["--log-level", "error"],
    ["--disable-hot-restart"],
  ];
  // Detached, so that Ctrl-C reaches us alone and we decide the order of stopping.
  const envoy = spawn(options.binary, flags.flat(), { stdio: ["ignore", options.stdout, "pipe"], detached: true });
  await once(envoy, "spawn");
  // However we end, the kernel closes this shell's input, which is its cue.
  const watchdog = spawn("/bin/sh", ["-c", 'read -r _; kill "$0"', String(envoy.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });

  let log = "";
  envoy.stderr!.on("data", (chunk) => (log = (log + chunk).slice(-KEPT_LOG_CHARACTERS)));
  const ended = once(envoy, "close").then(([code, signal]) => {
    watchdog.kill("SIGKILL");
    return `Envoy ended with ${signal ?? `exit code ${code}`}\n${log}`.trim();
  });
  return {
    pid: envoy.pid!,
    ended,
    async stop() {
      envoy.kill();
      await ended;
    },
  };
}
