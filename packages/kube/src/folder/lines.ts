import { EVENT_ID, type Event, getScalarValue, parseEvents } from "js-yaml";
import type { Path } from "./validation.ts";

/** Where a value starts in the text; in a map, where its key does. */
interface Place {
  offset: number;
  children?: Map<string, Place>;
}

function offsetOf(event: Event): number {
  if (event.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
  return "start" in event ? event.start : -1;
}

/** Finds the line of any field in a text that parses. */
export class Lines {
  private readonly documents: Place[] = [];
  private readonly lineStarts: number[];

  constructor(text: string) {
    this.lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    const events = parseEvents(text, {});
    let next = 0;
    const readValue = (): Place => {
      const event = events[next++]!;
      if (event.type === EVENT_ID.SCALAR || event.type === EVENT_ID.ALIAS) return { offset: offsetOf(event) };
      const children = new Map<string, Place>();
      while (events[next]!.type !== EVENT_ID.POP) {
        const key = events[next]!;
        const first = readValue();
        if (event.type !== EVENT_ID.MAPPING) children.set(String(children.size), first);
        else
          children.set(key.type === EVENT_ID.SCALAR ? getScalarValue(text, key) : "", {
            ...readValue(),
            offset: first.offset,
          });
      }
      next++;
      return { offset: offsetOf(event), children };
    };
    while (next < events.length) this.documents.push(readValue().children?.get("0") ?? { offset: 0 });
  }

  /** `path` starts with the index of the document. A field that is not written gives the nearest one around it. */
  of([document, ...path]: Path): number {
    let place = this.documents[Number(document)] ?? { offset: 0 };
    for (const step of path) {
      const child = place.children?.get(String(step));
      if (!child || child.offset < 0) break;
      place = child;
    }
    let [low, high] = [1, this.lineStarts.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.lineStarts[middle - 1]! <= place.offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
