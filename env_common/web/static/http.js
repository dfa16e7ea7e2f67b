import { parseExactly } from "./json.js";
import { waitFor } from "./patience.js";

/** GET a relative address, or POST `body` to it. An error's message is fit to show. */
export async function call(address, body) {
  const [response, text] = await exchange(
    address,
    body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    },
  );
  if (response.ok) return parseExactly(text);

  const isOurs = response.headers.get("Content-Type") === "application/json";
  const { detail } = isOurs ? JSON.parse(text) : {};
  const cause = Array.isArray(detail) ? detail.map(({ msg }) => msg).join("; ") : detail;
  throw new Error(cause ?? `The server answered with status ${response.status}.`);
}

async function exchange(address, options) {
  const controller = new AbortController();
  const { signal } = controller;
  const withText = async (response) => [response, await response.text()];
  const whole = fetch(address, { ...options, signal }).then(withText);
  try {
    return await waitFor(whole, (cause) => controller.abort(cause));
  } catch {
    throw new Error(`${signal.reason ?? "The server can't be reached."} Try again in a moment.`);
  }
}
