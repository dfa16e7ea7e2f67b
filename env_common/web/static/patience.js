// No wait for the server is endless, and the visitor can end one sooner.

const LONGEST_WAIT_MS = 30_000;
const waits = new Set();

/** Await `promise`. `giveUp(cause)` must make it fail. */
export async function waitFor(promise, giveUp) {
  const timer = setTimeout(giveUp, LONGEST_WAIT_MS, "The server does not answer.");
  waits.add(giveUp);
  try {
    return await promise;
  } finally {
    clearTimeout(timer);
    waits.delete(giveUp);
  }
}

export function stopWaiting() {
  for (const giveUp of waits) giveUp("You stopped waiting for the server.");
}
