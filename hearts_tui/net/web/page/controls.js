// What lies over the canvas: a real button for each spot, and a real field for typing.

/** @import { Glass } from "./glass.js" */

/** @type {Record<string, string>} The handheld's names for keys. */
const KEYS = {
  ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Enter: "enter",
  " ": "space", Escape: "escape", Tab: "tab", Home: "home", End: "end", PageUp: "pageup",
  PageDown: "pagedown", Backspace: "backspace", Delete: "delete", F1: "f1", F10: "f10",
}; // prettier-ignore
/** The keys that the field passes on. Enter submits its form, and the rest edit its text. */
const FIELD_KEYS = ["escape", "tab", "up", "down", "pageup", "pagedown", "f1", "f10"];
/** The code of a key that an input method has used. Safari gives no other sign of the last one. */
const COMPOSING = 229;
/** How far a finger drags, or a wheel turns, for each row: in CSS pixels. */
const DRAG = 40;
const WHEEL = 50;
/** How far a finger may move and still tap. */
const WOBBLE = 10;
/** A finger needs this long to find a new button. The second tap of a double tap comes sooner. */
const REACTION_MS = 400;

export class Controls {
  /** The number of the picture in view. */
  #seen = 0;
  /** @type {State | null} */
  #state = null;
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {WeakMap<EventTarget, [string, Place]>} */
  #spots = new WeakMap();
  /** @type {{seen: number, y: number, isDrag: boolean, isAimed: boolean} | null} The finger that is down. */
  #press = null;
  /** @type {WeakMap<HTMLElement, number>} The timer that makes each new button count. */
  #settling = new WeakMap();
  #wheel = 0;
  #textsSent = 0;
  #glass;
  #holder;
  #field;
  #send;
  #touch;

  /**
   * @param {Glass} glass
   * @param {{frame: HTMLElement, holder: HTMLElement, field: HTMLInputElement}} elements
   * @param {(message: FromPage) => void} send
   * @param {boolean} touch
   */
  constructor(glass, { frame, holder, field }, send, touch) {
    this.#glass = glass;
    this.#holder = holder;
    this.#field = field;
    this.#send = send;
    this.#touch = touch;
    frame.addEventListener("pointerdown", (event) => this.#pressed(event));
    frame.addEventListener("pointermove", (event) => this.#moved(event));
    frame.addEventListener("touchstart", ({ target }) => {
      // The moves go to the button that was touched, even once it has left the page.
      target?.addEventListener("touchmove", this.#stopGlide, { passive: false });
    });
    frame.addEventListener("click", (event) => this.#clicked(event, frame));
    frame.addEventListener("mousedown", (event) => {
      if (event.target !== field) event.preventDefault(); // the keys stay with the game
    });
    addEventListener("wheel", (event) => this.#turned(event));
    addEventListener("keydown", (event) => this.#keyed(event));
    field.placeholder = touch ? "Tap to type" : "";
    field.addEventListener("focus", () => this.#placeCaret());
    field.addEventListener("input", () => {
      this.#textsSent += 1;
      send({ type: "text", seen: this.#seen, text: field.value.toWellFormed?.() ?? field.value });
    });
    field.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#state?.field) this.press("enter");
    });
  }

  /** A new connection numbers its pictures afresh, so nothing begun on the old one counts. */
  reset() {
    this.#seen = this.#textsSent = 0;
    this.#state = null;
    if (this.#press) this.#press.isDrag = true;
  }

  /** @param {Picture} picture */
  show({ number, state }) {
    const before = this.#state;
    this.#seen = number;
    if (!state) return;
    this.#state = state;
    this.#showButtons(state.spots, state.page !== before?.page);
    this.#showField(state.field, state.field?.since !== before?.field?.since);
    this.fit();
  }

  /** Lays each control over its cells. */
  fit() {
    const unit = this.#glass.cellWidth;
    /** @type {(element: HTMLElement, place: Place) => void} */
    const lay = ({ style }, [x, y, width, height]) => {
      style.left = `${x * unit}px`;
      style.top = `${2 * y * unit}px`;
      style.width = `${width * unit}px`;
      style.height = `${2 * height * unit}px`;
    };
    for (const button of this.#buttons.values()) {
      lay(button, /** @type {[string, Place]} */ (this.#spots.get(button))[1]);
    }
    if (this.#state?.field) {
      const [x, y, width] = this.#state.field.place;
      const [fore, back] = this.#glass.penAt(x + width - 1, y);
      lay(this.#field, [x, y - 0.5, width, 2]);
      Object.assign(this.#field.style, {
        padding: `${unit}px 0`,
        color: back,
        backgroundColor: fore,
      });
    }
  }

  /**
   * @param {string} key
   * @param {string} [character]
   */
  press(key, character) {
    this.#send({ type: "key", seen: this.#seen, key, character });
  }

  /**
   * A button that stays keeps its element, and so the finger or the screen reader that is on it.
   * @param {State["spots"]} spots
   * @param {boolean} isNewPage
   */
  #showButtons(spots, isNewPage) {
    const old = this.#buttons;
    this.#buttons = new Map();
    /** @type {Node | null} A screen reader goes by the order of the elements. */
    let next = this.#holder.firstChild;
    for (const [order, spot] of spots.entries()) {
      let key = spot[0];
      while (this.#buttons.has(key)) key += "\n";
      /** @type {HTMLButtonElement} */
      const button = old.get(key) ?? document.createElement("button");
      if (!old.has(key)) this.#holder.insertBefore(button, next);
      next = button.nextSibling;
      button.setAttribute("aria-label", spot[0]);
      button.style.zIndex = `${order + 1}`;
      if (isNewPage || `${this.#spots.get(button)}` !== `${spot}`) this.#settle(button);
      this.#spots.set(button, spot);
      this.#buttons.set(key, button);
      old.delete(key);
    }
    for (const button of old.values()) button.remove();
    this.#field.style.zIndex = `${spots.length + 1}`;
  }

  /**
   * A finger that lands on a button which has just come or moved was meant for something else.
   * @param {HTMLElement} button
   */
  #settle(button) {
    const settled = () => button.removeAttribute("aria-disabled");
    button.setAttribute("aria-disabled", "true");
    clearTimeout(this.#settling.get(button));
    this.#settling.set(button, setTimeout(settled, REACTION_MS));
  }

  /**
   * The game has the last word on the text, once it has heard all that was typed.
   * @param {Field | null} shown
   * @param {boolean} isNew
   */
  #showField(shown, isNew) {
    const field = this.#field;
    field.hidden = !shown;
    if (!shown) return field.blur();
    field.setAttribute("aria-label", shown.name);
    if ((isNew || shown.heard === this.#textsSent) && field.value !== shown.text) {
      field.value = shown.text;
    }
    if (isNew && (!this.#touch || document.activeElement === field)) {
      field.focus();
      this.#placeCaret();
    }
  }

  /** Typing replaces a name that is only offered, and goes on from a half-typed remark. */
  #placeCaret() {
    const { length } = this.#field.value;
    this.#field.setSelectionRange(this.#state?.field?.is_selected ? 0 : length, length);
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    const isAimed = !(/** @type {HTMLElement} */ (event.target).hasAttribute("aria-disabled"));
    this.#press = { seen: this.#seen, y: event.clientY, isDrag: false, isAimed };
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const press = this.#press;
    if (!press || event.pointerType === "mouse" || !event.buttons || !event.isPrimary) return;
    while (Math.abs(event.clientY - press.y) >= DRAG) {
      const way = Math.sign(event.clientY - press.y);
      press.y += way * DRAG;
      press.isDrag = true;
      this.press(way > 0 ? "up" : "down");
    }
  }

  /** Chrome would turn a flick into an unseen glide, and spend the next tap on stopping it. */
  #stopGlide = (/** @type {Event} */ event) => {
    const [finger, second] = /** @type {TouchEvent} */ (event).touches;
    const press = this.#press;
    const hasMoved = press && (press.isDrag || Math.abs(finger.clientY - press.y) > WOBBLE);
    if (hasMoved && !second && event.cancelable) event.preventDefault();
  };

  /**
   * It counts on the picture that was in view when the finger came down.
   * @param {MouseEvent} event
   * @param {HTMLElement} frame
   */
  #clicked(event, frame) {
    const press = event.detail ? this.#press : null; // a key or a screen reader has no finger
    this.#press = null;
    if (press?.isDrag || press?.isAimed === false || event.target === this.#field) return;
    const seen = press?.seen ?? this.#seen;
    const spot = event.target && this.#spots.get(event.target);
    if (spot) {
      this.#send({ type: "tap", seen, name: spot[0], x: spot[1][0], y: spot[1][1] });
    } else {
      const [{ left, top }, unit] = [frame.getBoundingClientRect(), this.#glass.cellWidth];
      const x = Math.floor((event.clientX - left) / unit);
      const y = Math.floor((event.clientY - top) / unit / 2);
      this.#send({ type: "tap", seen, name: "", x, y });
    }
  }

  /** @param {WheelEvent} event */
  #turned(event) {
    this.#wheel += event.ctrlKey ? 0 : event.deltaY;
    if (Math.abs(this.#wheel) >= WHEEL) {
      this.press(this.#wheel > 0 ? "down" : "up");
      this.#wheel = 0;
    }
  }

  /**
   * The browser keeps its own shortcuts, and a button that has the focus keeps Enter and Space.
   * @param {KeyboardEvent} event
   */
  #keyed(event) {
    const name = KEYS[event.key];
    const character = [...event.key].length === 1 ? event.key : undefined;
    const isHeld = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
    const isJump = isHeld && (name === "left" || name === "right");
    const isComposing = event.isComposing || event.keyCode === COMPOSING;
    if (!this.#state || isComposing || event.metaKey || (isHeld && !isJump)) return;
    if (event.target === this.#field && !FIELD_KEYS.includes(name)) return;
    if (event.target instanceof HTMLButtonElement && (name === "enter" || name === "space")) return;
    if (!name && !character) return;
    event.preventDefault();
    if (isJump) this.press(`ctrl+${name}`);
    else if (name === "tab" && event.shiftKey) this.press("shift+tab");
    else this.press(name ?? event.key, character);
  }
}
