// An episode token is the whole episode, as env_common/tokens.py writes it.

const CHECKSUM_BYTES = 4;

/** The settings, attempts and scores in a token that the server has sent. */
export function contentsOf(token) {
  const base64 = token.split(".").at(-1).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes.subarray(CHECKSUM_BYTES)));
}
