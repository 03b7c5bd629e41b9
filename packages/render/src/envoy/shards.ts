import { emptySlot, type HttpFilter } from "@fairlead/features";
import { guarded, LARGE_HOST, type Rule } from "@fairlead/translate";
import { rescope, SCOPE_HEADER } from "./scopes.ts";

// A host with many paths is split over scopes by a hash of the path's first segments, so that an edit rebuilds a few
// rules and a request scans a few. A rule that can match under more than one hash is repeated in all.

const SHARDS = 128;
const DEPTHS = [1, 2, 3, 4, 5];
/** With more repeated rules than this, the copies would cost more than the split saves. */
const MOST_REPEATED = 64;
const SLASH = "/".charCodeAt(0);

/** It comes after the listener's guards, which may change the path. */
export const SHARD_SLOT = emptySlot("shard");

export interface Split {
  depth: number;
  /** For each hash, all the rules that can match under it, in their order. */
  shards: Rule[][];
}

/** The same sum as in `shardFilter`. Undefined when paths with different sums can match. */
function shardOf({ match: { path } }: Rule, depth: number): number | undefined {
  if (path.type === "Regex" || (path.type === "Prefix" && path.value === "/")) return undefined;
  let sum = 0;
  let segments = 0;
  for (let i = 0; i < path.value.length; i++) {
    const byte = path.value.charCodeAt(i);
    if (byte === SLASH && ++segments > depth) break;
    sum = (sum * 31 + byte) % 65_521;
  }
  return path.type === "Prefix" && segments < depth ? undefined : sum % SHARDS;
}

/** Sends a request on to the scope `<prefix><hash>`. Like Envoy's matching, it ignores `;parameters`. */
export function shardFilter(prefix: string, depth: number): HttpFilter {
  return rescope(
    "shard",
    `local path = headers:get(":path"):match("^[^?#]*"):gsub(";[^/]*", "")
  local sum, segments = 0, 0
  for i = 1, #path do
    local byte = path:byte(i)
    if byte == ${SLASH} then segments = segments + 1 end
    if segments > ${depth} then break end
    sum = (sum * 31 + byte) % 65521
  end
  headers:replace("${SCOPE_HEADER}", ${JSON.stringify(prefix)} .. sum % ${SHARDS})`,
  );
}

function splitAt(rules: Rule[], depth: number): Split | undefined {
  const shards = Array.from({ length: SHARDS }, (): Rule[] => []);
  let repeated = 0;
  for (const rule of rules) {
    // A disguised spelling of a guarded path has another hash, and must be refused there too.
    const shard = guarded(rule) ? undefined : shardOf(rule, depth);
    if (shard !== undefined) shards[shard]!.push(rule);
    else if (++repeated > MOST_REPEATED) return undefined;
    else for (const own of shards) own.push(rule);
  }
  return { depth, shards };
}

/** By the fewest segments that spread the rules well, or else the best that there is. A small host is not split. */
export function split(rules: Rule[]): Split | undefined {
  if (rules.length <= LARGE_HOST) return undefined;
  let best: Split | undefined;
  let smallest = rules.length / 2;
  for (const depth of DEPTHS) {
    const candidate = splitAt(rules, depth);
    if (!candidate) break;
    const largest = Math.max(...candidate.shards.map(({ length }) => length));
    if (largest < smallest) [best, smallest] = [candidate, largest];
    if (best && largest <= Math.max(LARGE_HOST, rules.length / 32)) break;
  }
  return best;
}
