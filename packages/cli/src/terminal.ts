/** Text from files must not steer the terminal. */
export const printable = (line: string) =>
  line.replace(/\p{Cc}/gu, (control) =>
    JSON.stringify(control)
      .slice(1, -1)
      .replace(/\p{Cc}/u, "?"),
  );

export function printLines(lines: string[], print = console.log): void {
  if (lines.length > 0) print(lines.map(printable).join("\n"));
}
