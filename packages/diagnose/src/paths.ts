const UNRESERVED = /[A-Za-z0-9._~-]/;

/** A path as the proxy matches and forwards it. */
export function normalisePath(path: string, mergeSlashes = true): string {
  const decoded = path
    .replace(/%([0-9a-f]{2})/gi, (escape, hex: string) => {
      const character = String.fromCharCode(Number.parseInt(hex, 16));
      return UNRESERVED.test(character) ? character : escape;
    })
    .replace(/[^!-~]|["<>^`{|}]/gu, encodeURIComponent);
  const segments = decoded
    .split(/[/\\]/)
    .slice(1)
    .map((segment) => segment.replace(/^(\.\.?);.*/, "$1"));
  const kept: string[] = [];
  for (const segment of segments) {
    if (segment === "..") kept.pop();
    else if (segment !== ".") kept.push(segment);
  }
  if (/^\.\.?$/.test(segments.at(-1) ?? "")) kept.push("");
  const resolved = `/${kept.join("/")}`;
  if (!mergeSlashes) return resolved;
  // Envoy keeps a first and a last slash, even with nothing between them.
  return /^\/{2,}$/.test(resolved) ? "//" : resolved.replace(/\/+/g, "/");
}

/** Parameters such as `;jsessionid=1` take no part in matching. */
export function withoutParameters(path: string): string {
  return path.replace(/;[^/]*/g, "");
}
