// JSON whose numbers survive. JavaScript would round a long seed, and turn 10.0 into an integer.

/** A number that `JSON.stringify` writes as `source`, in browsers that can. */
export const exactNumber = (source) => JSON.rawJSON?.(source) ?? Number(source);

export function parseExactly(text) {
  return JSON.parse(text, (key, value, context) =>
    typeof value === "number" && context && context.source !== String(value)
      ? exactNumber(context.source)
      : value,
  );
}
