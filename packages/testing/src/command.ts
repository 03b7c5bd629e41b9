import { spawn } from "node:child_process";
import { once } from "node:events";
import { eventually } from "./eventually.ts";

export interface Command {
  /** Standard output and standard error so far, as they arrived. */
  output(): string;
  /** Waits for the output to match. */
  printed(pattern: RegExp | string): Promise<void>;
  exitCode: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface CommandOptions {
  env?: NodeJS.ProcessEnv;
  stdin?: string;
}

export function startCommand(file: string, args: string[], { env, stdin }: CommandOptions = {}): Command {
  const child = spawn(file, args, { env: { ...process.env, ...env } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  child.stdin.end(stdin);
  const exitCode = once(child, "close").then(([code]) => code);
  return {
    output: () => output,
    printed: (pattern) =>
      eventually(() => {
        const found = typeof pattern === "string" ? output.includes(pattern) : pattern.test(output);
        if (!found) throw new Error(`${file} has not printed ${String(pattern)}, but:\n${output}`);
      }),
    exitCode,
    stop(signal) {
      child.kill(signal);
      return exitCode;
    },
  };
}

/** The `fairlead` command, as `bundle.js` built it for this run. */
export const startFairlead = (args: string[], options?: CommandOptions): Command =>
  startCommand(process.execPath, [process.env.FAIRLEAD_BUNDLE!, ...args], options);
