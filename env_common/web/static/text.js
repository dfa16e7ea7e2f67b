// Numbers and names as people read them.

/** Two decimals. Only a full score reads 1.00. */
export const decimal = (score) => (score < 1 ? Math.min(score, 0.99) : score).toFixed(2);

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** `max_attempts` becomes "Max attempts". */
export const label = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
