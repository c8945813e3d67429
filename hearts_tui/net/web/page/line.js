// The line to the server. It notices when it has gone dead, and comes back by itself.
// It pings only while the page is in view, and the server takes silence to mean away.

const PING_MS = 4000;
const PATIENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const FAILURES_UNTIL_GONE = 4;
const BLOCKS_UNTIL_SURE = 2;

/** @typedef {"away" | "gone" | "blocked"} Loss */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #failures = 0;
  /** Tries in a row at which the socket did not open, though the page's server answered. */
  #blocks = 0;
  #hasOpened = false;
  #retry = 0;
  #deadline = 0;
  #hello;
  #heard;
  #lost;

  /**
   * @param {() => FromPage} hello gives the first message of each connection
   * @param {(message: FromServer) => void} heard
   * @param {(why: Loss) => void} lost
   */
  constructor(hello, heard, lost) {
    this.#hello = hello;
    this.#heard = heard;
    this.#lost = lost;
    setInterval(() => this.#ping(), PING_MS);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#ping());
    document.addEventListener("visibilitychange", () => this.#wake());
  }

  open() {
    this.#drop();
    this.#wanted = true;
    const address = new URL("socket", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    this.#hasOpened = false;
    try {
      this.#socket = new WebSocket(address);
    } catch {
      return this.#fail(); // Safari refuses a socket by throwing
    }
    this.#socket.onopen = () => {
      this.#hasOpened = true;
      this.#blocks = 0;
      this.send(this.#hello());
      if (document.hidden) this.send({ type: "hidden" });
    };
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#fail();
    this.#expectAnswer(2 * PATIENCE_MS);
  }

  /**
   * Nothing is kept for later: a tap made while away would be played on some other turn.
   * @param {FromPage} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {FromServer} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = this.#failures = 0;
    if (message.type === "end") {
      this.#wanted = Boolean(message.retries);
      this.#drop();
      this.#retry = setTimeout(() => this.#wake(), FIRST_RETRY_MS);
    }
    this.#heard(message);
  }

  #ping(patience = PATIENCE_MS) {
    if (this.#socket?.readyState === WebSocket.OPEN && !document.hidden) {
      this.send({ type: "ping" });
      this.#expectAnswer(patience);
    }
  }

  /** @param {number} patience */
  #expectAnswer(patience) {
    this.#deadline ||= setTimeout(() => this.#fail(), patience);
  }

  /** After a sleep or a change of network the old socket is probably dead, and does not know it. */
  #wake() {
    if (document.hidden) this.send({ type: "hidden" });
    if (!this.#wanted || document.hidden) return;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping(PATIENCE_MS / 4);
    else this.open();
  }

  /** A hidden page stays away, so that it does not take the seat from one that is in use. */
  #fail() {
    this.#drop();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, SLOWEST_RETRY_MS);
    this.#retry = setTimeout(() => this.#wake(), wait);
    this.#failures += 1;
    this.#report();
    if (!this.#hasOpened) this.#findCause();
  }

  /** If the page can still be fetched, the host is there and only the socket is kept out. */
  async #findCause() {
    const answer = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(
      () => null,
    );
    if (this.#hasOpened) return;
    this.#blocks = answer?.ok ? this.#blocks + 1 : 0;
    this.#report();
  }

  #report() {
    if (this.#blocks >= BLOCKS_UNTIL_SURE) this.#lost("blocked");
    else this.#lost(this.#blocks || this.#failures < FAILURES_UNTIL_GONE ? "away" : "gone");
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }
}
