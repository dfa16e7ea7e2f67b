// One visitor's episode over /ws. It outlives a connection: the last token resumes it.

const ANSWER_TIMEOUT_MS = 30_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5_000;
const CLOSED_FOR_IDLING = 1001;
const CLOSED_FOR_SIZE = 1009;

class Refusal extends Error {}

export class Session {
  #report;
  #token = null;
  #socket = null;
  #ready = null;
  #waiting = null;
  #retry = null;
  #retryMs = FIRST_RETRY_MS;

  /** `report` is told "idle", "lost", "resumed" or "expired". Make one request at a time. */
  constructor(report) {
    this.#report = report;
  }

  reset = (options) => this.#request("reset", options);
  step = (action) => this.#request("step", action);

  async #request(type, data) {
    await this.#connect();
    return this.#exchange(type, data);
  }

  #connect() {
    return (this.#ready ??= this.#open());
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
    if (this.#token) await this.#resume();
  }

  async #resume() {
    try {
      await this.#exchange("reset", { episode: this.#token });
      this.#report("resumed");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#token = null;
      this.#report("expired");
    }
    this.#retryMs = FIRST_RETRY_MS;
  }

  async #exchange(type, data) {
    this.#socket.send(JSON.stringify({ type, data }));
    const { observation, reward, done } = await this.#answer();
    this.#token = observation.metadata.episode;
    return { ...observation, reward, done };
  }

  #answer() {
    const timer = setTimeout(() => this.#drop("The server does not answer."), ANSWER_TIMEOUT_MS);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject })).finally(() =>
      clearTimeout(timer),
    );
  }

  #receive({ type, data }) {
    if (type !== "error") this.#waiting.resolve(data);
    else if (data.code === "CAPACITY_REACHED") this.#drop("The server has no free slot.");
    else this.#waiting.reject(new Refusal(data.message));
  }

  #drop(cause, code) {
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#ready = null;
    this.#waiting.reject(new Error(`${cause} No attempt was spent.`));
    if (!this.#token) return;
    // An idle visitor's slot stays free until their next request.
    if (code === CLOSED_FOR_IDLING) return this.#report("idle");

    this.#report("lost");
    clearTimeout(this.#retry);
    // A failure comes back here, so there is nothing to catch.
    this.#retry = setTimeout(() => this.#connect().catch(() => {}), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }
}
