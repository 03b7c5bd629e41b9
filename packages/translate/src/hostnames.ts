// A hostname here is an exact name, a wildcard such as `*.example.com` that covers any number of labels, or `*`.

export const ANY_HOST = "*";

export function isWildcard(hostname: string): boolean {
  return hostname.startsWith("*");
}

export function covers(outer: string, inner: string): boolean {
  return outer === inner || (isWildcard(outer) && inner.endsWith(outer.slice(1)));
}

/** The hostname that both cover, if any. */
export function intersect(a: string, b: string): string | undefined {
  if (covers(a, b)) return b;
  return covers(b, a) ? a : undefined;
}

/** The hostname and all that cover it, the narrowest first. */
export function widenings(hostname: string): string[] {
  const all = [hostname];
  const first = hostname.indexOf(".", isWildcard(hostname) ? 2 : 0);
  for (let dot = first; dot !== -1; dot = hostname.indexOf(".", dot + 1)) all.push(`*${hostname.slice(dot)}`);
  if (hostname !== ANY_HOST) all.push(ANY_HOST);
  return all;
}

/** Covering as Ingresses and certificates mean it, where a wildcard stands for exactly one label. */
export function coversOneLabel(outer: string, inner: string): boolean {
  return (
    outer === inner || (!isWildcard(inner) && inner.includes(".") && outer === `*${inner.slice(inner.indexOf("."))}`)
  );
}

/** Among hostnames that cover one host, the higher wins. */
export function specificity(hostname: string): number {
  return hostname.length + (isWildcard(hostname) ? 0 : 1000);
}
