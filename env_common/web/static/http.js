import { parseExactly } from "./json.js";

/** GET a relative address, or POST `body` to it. An error's message is fit to show. */
export async function call(address, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(address, options).catch(() => {
    throw new Error("The server can't be reached. Try again in a moment.");
  });
  if (response.ok) return parseExactly(await response.text());

  const { detail } = await response.json().catch(() => ({}));
  const cause = Array.isArray(detail) ? detail.map(({ msg }) => msg).join("; ") : detail;
  throw new Error(cause ?? `The server answered with status ${response.status}.`);
}
