import { formatPath } from "@fairlead/api";
import { check, checkChange, counted, type Finding, type RoutingChange, titleOf } from "@fairlead/diagnose";
import { formatLocation, type Location } from "@fairlead/kube/folder";
import { EXIT } from "../exit.ts";
import { printLines } from "../terminal.ts";
import type { ReadingOptions } from "./options.ts";
import { read } from "./reading.ts";

export interface CheckOptions extends ReadingOptions {
  strict?: boolean;
  output: "text" | "json" | "github";
}

/** A fault of a file may belong to no object, and one in a cluster has no location. */
export type Located = Omit<Finding, "object"> & Partial<Pick<Finding, "object">> & { location?: Location };

/** What a pipe gives when the command before it fails. */
const NOTHING: Located = {
  severity: "warning",
  reason: "NoObjects",
  message: "The files hold no object that Fairlead reads.",
};

const HAS_LAST_GOOD = ["InvalidParameters", "InvalidCertificateRef", "InvalidClientCertificateRef"];
const ANNOTATIONS = { error: "error", warning: "warning", unknown: "notice" };

export function findingLines({ location, severity, object, path, message, fix }: Located): string[] {
  const field = !location && path?.length ? ` (${formatPath(path)})` : "";
  const head = [location && formatLocation(location), severity, object && titleOf(object), message + field];
  return [head.filter(Boolean).join(": "), ...(fix?.split("\n") ?? []).map((line) => `    ${line}`)];
}

function annotation({ location, severity, object, reason, message, fix }: Located): string {
  const properties = { file: location?.file, line: location?.line, title: object ? titleOf(object) : reason };
  const written = Object.entries(properties).flatMap(([name, value]) =>
    value ? `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}` : [],
  );
  const text = (fix ? `${message}\n${fix}` : message).replace(/[%\r\n]/g, encodeURIComponent);
  return `::${ANNOTATIONS[severity]} ${written.join(",")}::${text}`;
}

function changeLines({ what, before, after }: RoutingChange): string[] {
  if (!before || !after) return [`${after ? "adds" : "removes"} ${what}: ${after ?? before}`];
  if (before === after) return [`changes ${what}: the settings of ${after}`];
  return [`changes ${what}`, `    from ${before}`, `    into ${after}`];
}

function byPlace({ location: a }: Located, { location: b }: Located): number {
  return a && b ? a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0) : Number(!a) - Number(!b);
}

export async function runCheck(options: CheckOptions): Promise<number> {
  const { snapshot, before, catalog, notes } = await read(options);
  const { findings: found, changes } = before
    ? checkChange(await before(), snapshot)
    : { findings: check(snapshot), changes: undefined };
  const only = catalog ? undefined : options.namespace;
  const findings: Located[] = [
    ...(catalog?.problems() ?? []),
    ...(catalog?.isEmpty() ? [NOTHING] : []),
    ...found
      .filter(({ object }) => !only || object.namespace === only)
      .map((finding) => ({ ...finding, location: catalog?.locate(finding.object, finding.path) })),
  ].sort(byPlace);

  const count = (wanted: Finding["severity"]) => findings.filter(({ severity }) => severity === wanted).length;
  const [errors, warnings, unknown] = [count("error"), count("warning"), count("unknown")];
  if (snapshot.source === "cluster" && findings.some(({ reason }) => HAS_LAST_GOOD.includes(reason)))
    notes.push(
      "Where parameters or a certificate are invalid, the proxies may serve on with their last good values, which only the controller knows.",
    );

  if (options.output === "json") {
    console.log(JSON.stringify({ findings, changes, notes, errors, warnings }, undefined, 2));
  } else {
    const totals =
      errors + warnings > 0
        ? `${counted(errors, "error")}, ${counted(warnings, "warning")}`
        : `No ${before ? "new " : ""}problems found`;
    printLines([
      ...findings.flatMap(options.output === "github" ? annotation : findingLines),
      ...(changes ?? []).flatMap(changeLines),
      ...notes,
      `${totals}${unknown > 0 ? `; ${unknown} could not be checked` : ""}.`,
    ]);
  }
  return errors > 0 || (options.strict && warnings > 0) ? EXIT.finding : EXIT.success;
}
