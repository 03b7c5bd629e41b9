import { emptySlot, type HttpFilter } from "@fairlead/features";
import { guarded, LARGE_HOST, type Rule } from "@fairlead/translate";
import { rescope, SCOPE_HEADER } from "./scopes.ts";

// A host with many paths is split over scopes, so that an edit rebuilds a few rules and a request scans a few. A path's
// shard is a hash of its first segment, or of more where the first ones are crowded, as `/api/v1` often is. A rule that
// can match under more than one hash is repeated in all shards.

const SHARDS = 128;
/** With more repeated rules than this, the copies would cost more than the split saves. */
const MOST_REPEATED = 64;
/** A prime, small enough that each step of the hash stays within 32 bits. */
const MODULUS = 2 ** 26 - 5;
const SLASH = "/".charCodeAt(0);

/** It comes after the listener's guards, which may change the path. */
export const SHARD_SLOT = emptySlot("shard");

export interface Split {
  /** The prefixes with too many rules beneath them, each as `<segments>:<hash>`. */
  crowded: string[];
  /** For each shard, all the rules that can match in it, in their order. */
  shards: Rule[][];
}

/** A rule, and the hash of its path up to `end`. */
interface Cursor {
  rule: Rule;
  path: string;
  end: number;
  hash: number;
  repeated: boolean;
}

/** The same steps as in `shardFilter`. */
function takeSegment(cursor: Cursor): void {
  const { path } = cursor;
  let { hash, end } = cursor;
  do hash = (hash * 31 + path.charCodeAt(end++)) % MODULUS;
  while (end < path.length && path.charCodeAt(end) !== SLASH);
  cursor.hash = hash;
  cursor.end = end;
}

/** Sends a request on to the scope `<prefix><shard>`. Like Envoy's matching, it ignores `;parameters`. */
export function shardFilter(prefix: string, crowded: string[]): HttpFilter {
  return rescope(
    "shard",
    `local path = headers:get(":path"):match("^[^?#]*"):gsub(";[^/]*", "")
  local crowded = {${crowded.map((key) => `["${key}"] = true`).join(", ")}}
  local hash, depth = 0, 0
  for i = 1, #path do
    local byte = path:byte(i)
    if byte == ${SLASH} then
      if depth > 0 and not crowded[depth .. ":" .. hash] then break end
      depth = depth + 1
    end
    hash = (hash * 31 + byte) % ${MODULUS}
  end
  headers:replace("${SCOPE_HEADER}", ${JSON.stringify(prefix)} .. hash % ${SHARDS})`,
  );
}

/** Moves each cursor to the end of its first prefix that is not crowded, and gives the crowded ones. */
function descend(cursors: Cursor[]): string[] {
  const crowded: string[] = [];
  const hasMore = ({ path, end }: Cursor) => end < path.length;
  for (let depth = 1, active = cursors; active.length > 0; depth++) {
    const beneath = new Map<number, number>();
    for (const cursor of active) {
      takeSegment(cursor);
      if (hasMore(cursor)) beneath.set(cursor.hash, (beneath.get(cursor.hash) ?? 0) + 1);
    }
    for (const [hash, count] of beneath) {
      if (count > LARGE_HOST) crowded.push(`${depth}:${hash}`);
      else beneath.delete(hash);
    }
    const within = active.filter(({ hash }) => beneath.has(hash));
    for (const cursor of within) cursor.repeated = !hasMore(cursor) && cursor.rule.match.path.type === "Prefix";
    active = within.filter(hasMore);
  }
  return crowded.sort();
}

/** Undefined for a host that is small, or has too many rules that no hash confines. */
export function split(rules: Rule[]): Split | undefined {
  if (rules.length <= LARGE_HOST) return undefined;
  const cursors = rules.map((rule): Cursor => {
    const { type, value } = rule.match.path;
    // A disguised spelling of a guarded path has another hash, and must be refused there too.
    return {
      rule,
      path: value,
      end: 0,
      hash: 0,
      repeated: type === "Regex" || (type === "Prefix" && value === "/") || guarded(rule),
    };
  });
  const crowded = descend(cursors.filter(({ repeated }) => !repeated));
  if (cursors.filter(({ repeated }) => repeated).length > MOST_REPEATED) return undefined;

  const shards = Array.from({ length: SHARDS }, (): Rule[] => []);
  for (const { rule, hash, repeated } of cursors) {
    if (repeated) for (const shard of shards) shard.push(rule);
    else shards[hash % SHARDS]!.push(rule);
  }
  return { crowded, shards };
}
