// The handheld's cells, drawn on a canvas in the screen's own pixels.

import { drawShape } from "./shapes.js";

/** A cell in CSS pixels, at which a spot of 4 by 2 cells is large enough for a thumb. */
const CELL = { width: 10, height: 20 };
/** The least that the handheld needs, upright and on its side. A smaller window shrinks it. */
const SMALLEST = [
  { columns: 36, rows: 24 },
  { columns: 64, rows: 16 },
];
const MOST_ZOOM = 1.6;
const ART = /[\u2500-\u259f]/g;

/** @returns {Size} How many cells the window has room for. */
export function room() {
  const { clientWidth, clientHeight } = document.documentElement;
  const [columns, rows] = [clientWidth / CELL.width, clientHeight / CELL.height];
  const fits = SMALLEST.map((least) => Math.min(columns / least.columns, rows / least.rows));
  const zoom = Math.min(Math.max(...fits), 1) || 1;
  const whole = (/** @type {number} */ cells) => Math.max(Math.floor(cells / zoom + 1e-6), 1);
  return { columns: whole(columns), rows: whole(rows) };
}

export class Glass {
  /** @type {{text: string, pen: Pen}[][]} */
  #cells = [];
  #columns = 0;
  /** The width of a cell in the screen's own pixels. It is twice as high. */
  #unit = 0;
  #font;
  #frame;
  #canvas;
  #pad;
  #rows;

  /**
   * @param {HTMLElement} frame holds the canvas and all that lies over it
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} rows gets the same text, for a screen reader
   */
  constructor(frame, canvas, rows) {
    this.#frame = frame;
    this.#canvas = canvas;
    this.#pad = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#rows = rows;
    this.#font = getComputedStyle(canvas).fontFamily;
    canvas.addEventListener("contextrestored", () => this.fit());
  }

  /** @param {Picture} picture */
  show({ state, pens, runs }) {
    const isResized =
      state && (state.columns !== this.#columns || state.rows !== this.#cells.length);
    if (isResized) {
      this.#columns = state.columns;
      this.#cells = Array.from({ length: state.rows }, () => []);
      this.#rows.replaceChildren(...this.#cells.map(() => document.createElement("div")));
    }
    for (const [x, y, pen, cells] of runs) {
      [...cells].forEach((text, i) => (this.#cells[y][x + i] = { text, pen: pens[pen] }));
    }
    for (const y of new Set(runs.map((run) => run[1]))) {
      const text = this.#cells[y].map((cell) => cell.text).join("");
      this.#rows.children[y].textContent = text.replace(ART, " ");
      if (!isResized) this.#drawRow(y);
    }
    if (isResized) this.fit();
  }

  /** Makes it as large as the window allows, in the middle, with every edge on a whole pixel. */
  fit() {
    const { clientWidth, clientHeight } = document.documentElement;
    const [columns, rows, ratio] = [this.#columns, this.#cells.length, devicePixelRatio];
    if (!rows) return;
    const most = CELL.width * MOST_ZOOM;
    this.#unit = ratio * Math.min(clientWidth / columns, clientHeight / rows / 2, most);
    const [, , width, height] = this.#pixels([0, 0, columns, rows]);
    Object.assign(this.#canvas, { width, height });
    Object.assign(this.#frame.style, {
      left: `${Math.floor((clientWidth * ratio - width) / 2) / ratio}px`,
      top: `${Math.floor((clientHeight * ratio - height) / 2) / ratio}px`,
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
    this.#cells.forEach((_, y) => this.#drawRow(y));
  }

  /** The width of a cell in CSS pixels. */
  get cellWidth() {
    return this.#unit / devicePixelRatio;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  penAt(x, y) {
    return this.#cells[y][x].pen;
  }

  /**
   * @param {Place} place
   * @returns {Place}
   */
  #pixels([x, y, width, height]) {
    const edge = (/** @type {number} */ units) => Math.round(units * this.#unit);
    return [edge(x), edge(2 * y), edge(x + width) - edge(x), edge(2 * (y + height)) - edge(2 * y)];
  }

  /** @param {number} y */
  #drawRow(y) {
    const [pad, row] = [this.#pad, this.#cells[y]];
    pad.save();
    pad.beginPath();
    pad.rect(...this.#pixels([0, y, row.length, 1]));
    pad.clip();
    pad.textAlign = "center";
    row.forEach(({ pen }, x) => {
      if (pen[1] === row[x - 1]?.pen[1]) return; // each colour is painted to the end of the row
      pad.fillStyle = pen[1];
      pad.fillRect(...this.#pixels([x, y, row.length - x, 1]));
    });
    const letters = `${this.#unit * 1.66}px ${this.#font}`;
    let font = "";
    row.forEach(({ text, pen: [fore, , isBold] }, x) => {
      if (!text.trim()) return;
      const cell = this.#pixels([x, y, row[x + 1]?.text === "" ? 2 : 1, 1]);
      const [left, top, width, height] = cell;
      pad.fillStyle = fore;
      if (drawShape(pad, text, cell)) return;
      if (font !== (font = isBold ? `bold ${letters}` : letters)) pad.font = font;
      pad.fillText(text, left + width / 2, top + Math.round(height * 0.78), width * 1.2);
    });
    pad.restore();
  }
}
