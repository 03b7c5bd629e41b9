import fc from "fast-check";

export const one = (...values) => fc.constantFrom(...values);
export const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
export const rarely = (arbitrary) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
export const some = (arbitrary, minLength = 0) => fc.array(arbitrary, { minLength, maxLength: 2 });
export const record = (fields) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [key, value instanceof fc.Arbitrary ? value : fc.constant(value)]),
    ),
    { noNullPrototype: true },
  );

export const name = one("a", "b");
export const namespace = one("x", "x", "y");
export const hostname = one("a.test", "b.test", "*.test", "c.a.test", "*.a.test");
