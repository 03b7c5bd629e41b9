import { keyOf, type Problem } from "@fairlead/api";
import { counted } from "@fairlead/diagnose";
import { type Catalog, type FileProblem, formatLocation } from "@fairlead/kube/folder";
import type { Model } from "@fairlead/translate";
import { printable } from "../terminal.ts";
import { hostPort } from "./ports.ts";
import { Tally } from "./tally.ts";

const MAX_LINES = 20;
const LOOPBACKS: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

function list<T>(items: T[], print: (line: string) => void, format: (item: T) => string): void {
  for (const item of items.slice(0, MAX_LINES)) print(printable(format(item)));
  if (items.length > MAX_LINES) print(`... and ${items.length - MAX_LINES} more`);
}

/** Tells the user what is served and what is wrong: all of it at first, and then what changes. */
export class Report {
  private readonly urls: Tally<string>;
  private readonly problems: Tally<Problem | FileProblem>;
  private readonly host: string;

  /** Create it before the first flush. */
  constructor(
    model: Model,
    private readonly catalog: Catalog,
    bind: string,
  ) {
    this.host = LOOPBACKS[bind] ?? bind;
    this.urls = new Tally<string>((url) => url).follow(model.urls, (urls) => urls);
    // Without its line, so that a problem is not told again for having moved.
    this.problems = new Tally<Problem | FileProblem>((problem) =>
      JSON.stringify({ ...problem, location: "location" in problem && problem.location.file }),
    ).follow(model.problems, (problems) => problems);
  }

  ready(adminPort: number): void {
    const urls = this.printChanges();
    console.log(`Ready: ${this.totals()}. Dashboard: http://127.0.0.1:${adminPort}/`);
    const example = urls.map((url) => url.match(/^http:\/\/(\*|[\w.-]+)(?::(\d+))?[\w/.-]*$/)).find(Boolean);
    if (!example) return;
    const [url, host, port = "80"] = example;
    const connect = host === "*" ? "" : `--connect-to ::${hostPort(this.host, Number(port))} `;
    console.log(`Try: curl ${connect}${this.reachable(url)}`);
  }

  reloaded(files: string[]): void {
    this.printChanges();
    console.log(
      printable(`Reloaded ${files.length === 1 ? files[0] : counted(files.length, "file")}: ${this.totals()}.`),
    );
  }

  /** Returns the URLs that are new. */
  private printChanges(): string[] {
    this.problems.set("(files)", this.catalog.problems());
    const urls = this.urls.takeChanges();
    list(urls.went.sort(), console.log, (url) => `No longer serving ${this.reachable(url)}`);
    list(urls.came.sort(), console.log, (url) => `Serving ${this.reachable(url)}`);
    const errorsFirst = this.problems.takeChanges().came.sort((a, b) => a.severity.localeCompare(b.severity));
    list(errorsFirst, console.error, (problem) => this.describe(problem));
    return urls.came;
  }

  private totals(): string {
    return `${counted(this.urls.size, "URL")}, ${counted(this.problems.size, "problem")}`;
  }

  private reachable(url: string): string {
    return url.replace(/:\/\/\*(?!\.)/, `://${this.host.includes(":") ? `[${this.host}]` : this.host}`);
  }

  private describe(problem: Problem | FileProblem): string {
    const { object, severity, message } = problem;
    const location = "location" in problem ? problem.location : this.catalog.locate(problem.object, problem.path);
    const parts = [
      location && formatLocation(location),
      severity,
      object && `${object.kind} ${keyOf(object)}`,
      message,
    ];
    return parts.filter(Boolean).join(": ");
  }
}
