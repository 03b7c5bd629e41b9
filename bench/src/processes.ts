import { readdirSync, readFileSync } from "node:fs";

/** Linux reports times in hundredths of a second on every architecture. */
const TICK_MS = 10;

const read = (pid: number | string, file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8");

/** A field of /proc/PID/stat, by its number in proc(5). The second, the name, may hold spaces. */
const stat = (pid: number, field: number) => Number(read(pid, "stat").split(") ").at(-1)!.split(" ")[field - 3]);

export const cpuMs = (pid: number) => (stat(pid, 14) + stat(pid, 15)) * TICK_MS;

export const residentMb = (pid: number) => Number(/VmRSS:\s*(\d+)/.exec(read(pid, "status"))![1]) / 1024;

export const ageMs = (pid: number) => parseFloat(readFileSync("/proc/uptime", "utf8")) * 1000 - stat(pid, 22) * TICK_MS;

/** The first process of a container, if it runs on this machine, as those of kind and k3s do. */
export function processOf(containerId: string): number | undefined {
  const pid = readdirSync("/proc").find((entry) => {
    try {
      return /^\d+$/.test(entry) && read(entry, "cgroup").includes(containerId);
    } catch {
      return false; // It ended while we looked.
    }
  });
  return pid === undefined ? undefined : Number(pid);
}
