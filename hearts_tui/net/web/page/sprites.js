// Pictures and tiles that lie over the cells. The server says where each is, and the page slides it.

/** @import { Glass } from "./glass.js" */

/** The letter for the dots that take the colour of a sprite's own paper. */
const PAPER = "_";
/** The width of a letter, as a share of its size. */
const LETTER = 0.61;
const CALM = matchMedia("(prefers-reduced-motion: reduce)");

export const isCalm = () => CALM.matches;

export class Sprites {
  /** @type {Map<string, {element: HTMLElement, look: Look}>} */
  #shown = new Map();
  /** @type {Record<number, Art>} */
  #art = {};
  /** @type {Record<string, string>} */
  #palette = {};
  /** @type {Record<string, ImageData>} Each picture, on each paper that it has been shown on. */
  #images = {};
  /** @type {State | null} */
  #state = null;
  #glass;
  #holder;

  /**
   * @param {Glass} glass
   * @param {HTMLElement} holder
   */
  constructor(glass, holder) {
    this.#glass = glass;
    this.#holder = holder;
  }

  /**
   * A new connection begins again at picture 1, and sends every sprite afresh.
   * @param {Picture} picture
   */
  show({ number, state, sprites = {}, art, palette }) {
    if (number === 1) {
      this.#holder.replaceChildren();
      this.#shown.clear();
      this.#state = null;
    }
    const before = this.#state;
    const now = (this.#state = state ?? before);
    const isSameView = /** @type {const} */ (["page", "columns", "rows"]).every(
      (key) => now?.[key] === before?.[key],
    );
    const seconds = isSameView && !isCalm() ? (now?.slide ?? 0) : 0;
    this.#slideFor(seconds);
    Object.assign(this.#art, art);
    if (palette) [this.#palette, this.#images] = [palette, {}];
    for (const [name, look] of Object.entries(sprites)) {
      if (look) this.#update(name, look, seconds, Boolean(palette));
      else this.#remove(name, seconds);
    }
    if (!isSameView) this.fit();
  }

  /** Lays every sprite in its place at once, as when the window has changed its size. */
  fit() {
    this.#slideFor(0);
    for (const { element, look } of this.#shown.values()) this.#lay(element, look);
  }

  /** @param {number} seconds */
  #slideFor(seconds) {
    this.#holder.style.setProperty("--slide", `${seconds}s`);
  }

  /**
   * @param {string} name
   * @param {Look} look
   * @param {number} seconds
   * @param {boolean} hasNewColours
   */
  #update(name, look, seconds, hasNewColours) {
    const [, layer, art, [fore, back, isBold], words = "", spoken, comesFrom] = look;
    const old = this.#shown.get(name);
    const element = old?.element ?? this.#make(name, Boolean(art));
    this.#shown.set(name, { element, look });
    if (art && (hasNewColours || art !== old?.look[2] || back !== old.look[3][1])) {
      this.#paint(/** @type {HTMLCanvasElement} */ (element.firstChild), art, back);
    }
    // Without the selector, a phone would make emoji of arrows.
    /** @type {Element} */ (element.lastChild).textContent = words.replace(/[◀▶]/g, "$&\ufe0e");
    element.ariaLabel = spoken || null;
    element.ariaHidden = spoken ? null : "true";
    element.style.zIndex = `${layer}`;
    if (!art)
      Object.assign(element.style, {
        color: fore,
        backgroundColor: back,
        fontWeight: isBold ? "" : "normal",
      });
    this.#lay(element, look);
    if (!old && comesFrom && seconds) {
      const start = { transform: this.#at(comesFrom), opacity: 0.2, offset: 0 };
      element.animate([start], { duration: 1000 * seconds, easing: "ease-out" });
    }
  }

  /**
   * @param {string} name
   * @param {boolean} isPicture
   */
  #make(name, isPicture) {
    const element = this.#holder.appendChild(document.createElement("div"));
    element.className = isPicture ? "picture" : "tile";
    element.dataset.name = name;
    element.role = "img";
    if (isPicture) element.append(document.createElement("canvas"));
    element.append(document.createElement("span"));
    return element;
  }

  /**
   * @param {string} name
   * @param {number} seconds
   */
  #remove(name, seconds) {
    const old = this.#shown.get(name);
    this.#shown.delete(name);
    const goesTo = old?.look[7];
    if (!goesTo || !seconds) return old?.element.remove();
    old.element.ariaHidden = "true";
    const path = [
      { opacity: 1, offset: 0.7 },
      { transform: this.#at(goesTo), opacity: 0 },
    ];
    const timing = { duration: 1500 * seconds, easing: "ease-in-out" };
    old.element.animate(path, timing).onfinish = () => old.element.remove();
  }

  /** @param {number[]} cell */
  #at([x, y]) {
    const [unit, ratio] = [this.#glass.cellWidth, devicePixelRatio];
    const onAPixel = (/** @type {number} */ units) => Math.round(units * unit * ratio) / ratio;
    return `translate(${onAPixel(x)}px, ${onAPixel(2 * y)}px)`;
  }

  /**
   * The letters of a tile shrink until its longest word fits, or on a low tile all of its words.
   * @param {HTMLElement} element
   * @param {Look} look
   */
  #lay({ style }, [place, , art, , words = ""]) {
    const [unit, [, , width, height]] = [this.#glass.cellWidth, place];
    const lines = height < 1.6 ? [words] : words.split(" ");
    const longest = Math.max(...lines.map((line) => line.length));
    const size = art ? 1.2 : Math.min(1.55, (width - 0.7) / longest / LETTER);
    style.transform = this.#at(place);
    style.width = `${width * unit}px`;
    style.height = `${2 * height * unit}px`;
    style.fontSize = `${size * unit}px`;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} art
   * @param {string} paper
   */
  #paint(canvas, art, paper) {
    const image = (this.#images[art + paper] ??= coloured(this.#art[art], {
      ...this.#palette,
      [PAPER]: paper,
    }));
    const { width, height } = image;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  }
}

/**
 * @param {Art} art
 * @param {Record<string, string>} palette
 */
function coloured([width, packed], palette) {
  const dots = packed.replace(/(\d+)(\D)/g, (_, count, letter) => letter.repeat(count));
  const image = new ImageData(width, dots.length / width);
  const pixels = new DataView(image.data.buffer);
  const colours = new Map(
    Object.entries(palette).map(([letter, hex]) => [letter, parseInt(`${hex.slice(1)}ff`, 16)]),
  );
  for (let at = 0; at < dots.length; at++) pixels.setUint32(4 * at, colours.get(dots[at]) ?? 0);
  return image;
}
