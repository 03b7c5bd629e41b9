import type { Page } from "./answers.ts";

/** The most items in one answer. */
export const LIST_LIMIT = 1000;

/** The request cannot be answered, and the message says why. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

export function required(query: URLSearchParams, name: string): string {
  const value = query.get(name);
  if (!value) throw new RequestError(`The parameter "${name}" is required.`);
  return value;
}

export function oneOf<T extends string>(query: URLSearchParams, name: string, choices: readonly T[]): T | undefined {
  const value = query.get(name);
  const choice = choices.find((each) => each === value);
  if (value && !choice) throw new RequestError(`The parameter "${name}" must be one of ${choices.join(", ")}.`);
  return choice;
}

function wholeNumber(query: URLSearchParams, name: string, fallback: number): number {
  const value = query.get(name);
  if (value && !/^\d{1,9}$/.test(value)) throw new RequestError(`The parameter "${name}" must be a whole number.`);
  return value ? Number(value) : fallback;
}

export function pageOf<Item>(all: Item[], query: URLSearchParams): Page<Item> {
  const offset = wholeNumber(query, "offset", 0);
  const limit = Math.min(wholeNumber(query, "limit", LIST_LIMIT), LIST_LIMIT);
  return { total: all.length, offset, limit, items: all.slice(offset, offset + limit) };
}

/** Whether a text in lower case holds every word of `q`. */
export function searchFor(query: URLSearchParams): (text: string) => boolean {
  const words = query.get("q")?.toLowerCase().match(/\S+/g) ?? [];
  return (text) => words.every((word) => text.includes(word));
}
