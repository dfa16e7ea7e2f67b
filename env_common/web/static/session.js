// One visitor's connection to /ws. An episode outlives it, since a token resumes any episode.

import { waitFor } from "./patience.js";
import { contentsOf } from "./token.js";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5_000;
const CLOSED_FOR_IDLING = 1001;
const CLOSED_FOR_SIZE = 1009;

/** The server's no to what was sent. */
export class Refusal extends Error {}

export class Session {
  #report;
  #currentToken;
  #serversToken = null;
  #wasInterrupted = false;
  #socket = null;
  #ready = null;
  #waiting = null;
  #retry = null;
  #retryMs = FIRST_RETRY_MS;

  /**
   * `currentToken()` names the episode on the page, if there is one. `report` is told "idle",
   * "lost", "resumed" or "expired". Make one request at a time.
   */
  constructor(currentToken, report) {
    this.#currentToken = currentToken;
    this.#report = report;
  }

  connect() {
    return (this.#ready ??= this.#open());
  }

  async reset(options) {
    await this.connect();
    return this.#exchange("reset", options);
  }

  async step(action) {
    await this.connect();
    await this.#catchUp();
    return this.#exchange("step", action);
  }

  async #open() {
    const address = new URL("ws", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = Object.assign(new WebSocket(address), {
      onopen: () => this.#waiting.resolve(),
      onmessage: ({ data }) => this.#receive(JSON.parse(data)),
      onclose: ({ code }) => {
        const cause =
          code === CLOSED_FOR_SIZE ? "That is too large to send." : "The server can't be reached.";
        this.#drop(cause, code);
      },
    });
    await this.#answer();
    try {
      await this.#catchUp();
      if (this.#wasInterrupted) this.#report("resumed");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#report("expired");
    }
    this.#wasInterrupted = false;
    this.#retryMs = FIRST_RETRY_MS;
  }

  /** After a new connection, a reload or an undo, the server is not in the page's episode. */
  async #catchUp() {
    const episode = this.#currentToken();
    if (episode && episode !== this.#serversToken) await this.#exchange("reset", { episode });
  }

  /** The observation, with its `reward`, `done`, `token`, and the token's contents as `standing`. */
  async #exchange(type, data) {
    this.#socket.send(JSON.stringify({ type, data }));
    const { observation, reward, done } = await this.#answer();
    const token = (this.#serversToken = observation.metadata.episode);
    return { ...observation, reward, done, token, standing: contentsOf(token) };
  }

  #answer() {
    const answer = new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
    return waitFor(answer, (cause) => this.#drop(cause));
  }

  #receive({ type, data }) {
    if (type !== "error") this.#waiting.resolve(data);
    else if (data.code === "CAPACITY_REACHED") this.#drop("The server has no free slot.");
    else this.#waiting.reject(new Refusal(data.message));
  }

  #drop(cause, code) {
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#ready = this.#serversToken = null;
    this.#waiting.reject(new Error(`${cause} No attempt was spent.`));
    if (!this.#currentToken()) return;
    this.#wasInterrupted = true;
    // An idle visitor's slot stays free until their next request.
    if (code === CLOSED_FOR_IDLING) return this.#report("idle");

    this.#report("lost");
    clearTimeout(this.#retry);
    // A failure comes back here, so there is nothing to catch.
    this.#retry = setTimeout(() => this.connect().catch(() => {}), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }
}
