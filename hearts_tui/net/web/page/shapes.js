// Blocks, lines, arrows and suits. A font would leave gaps between them, or make emoji of them.

const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const BARS = " ▁▂▃▄▅▆▇█";
const STRIPS = " ▏▎▍▌▋▊▉█";
const SHADES = " ░▒▓";

/** @type {Record<string, string>} Which ways each line runs from the middle of its cell. */
const LINES = {
  "─": "ew", "━": "ew", "┄": "ew", "│": "ns", "┆": "ns", "├": "nse", "┤": "nsw", "┬": "ews",
  "┴": "ewn", "┼": "nsew", "╭": "se", "╮": "sw", "╰": "ne", "╯": "nw",
}; // prettier-ignore

/** @type {Record<string, string>} Each in a cell 20 wide and 40 high. */
const OUTLINES = {
  "♥": "M10 31C7 25 0 21 0 15A5 5 0 0 1 10 14.5A5 5 0 0 1 20 15C20 21 13 25 10 31Z",
  "♦": "M10 8Q14 15 19 20Q14 25 10 32Q6 25 1 20Q6 15 10 8Z",
  "♠": "M10 8C13 14 20 17 20 22.5A4.5 4.5 0 0 1 11.2 24Q11.5 29 14 31H6Q8.5 29 8.8 24A4.5 4.5 0 0 1 0 22.5C0 17 7 14 10 8Z",
  "♣": "M7.5 18A4.7 4.7 0 1 1 12.5 18L11.3 20A4.7 4.7 0 1 1 11.2 24Q11.5 29 14 31H6Q8.5 29 8.8 24A4.7 4.7 0 1 1 8.7 20Z",
  "▲": "M10 11L20 29H0Z",
  "▼": "M10 30L20 12H0Z",
  "◀": "M1 20L18 10V30Z",
  "▶": "M19 20L2 10V30Z",
  "▸": "M16 20L5 14V26Z",
  "★": "M10 10L12.4 17H20L14 21.6L16.2 29L10 24.6L3.8 29L6 21.6L0 17H7.6Z",
};
const PATHS = new Map(Object.entries(OUTLINES).map(([glyph, path]) => [glyph, new Path2D(path)]));

/**
 * Draws the glyph in the current colour, in a cell of whole pixels. False if it is not a shape.
 * @param {CanvasRenderingContext2D} pad
 * @param {string} glyph
 * @param {Place} cell
 */
export function drawShape(pad, glyph, cell) {
  const [x, y, width, height] = cell;
  const path = PATHS.get(glyph);
  if (path) {
    pad.setTransform(width / 20, 0, 0, height / 40, x, y);
    pad.fill(path);
    pad.resetTransform();
  } else if (glyph.length !== 1) {
    return false;
  } else if (QUARTERS.includes(glyph)) {
    for (const corner of [0, 1, 2, 3]) {
      const [left, top] = [(corner % 2) / 2, Math.floor(corner / 2) / 2];
      if (QUARTERS.indexOf(glyph) & (1 << corner))
        fill(pad, cell, left, top, left + 0.5, top + 0.5);
    }
  } else if (BARS.includes(glyph)) {
    fill(pad, cell, 0, 1 - BARS.indexOf(glyph) / 8, 1, 1);
  } else if (STRIPS.includes(glyph)) {
    fill(pad, cell, 0, 0, STRIPS.indexOf(glyph) / 8, 1);
  } else if (SHADES.includes(glyph)) {
    pad.globalAlpha = SHADES.indexOf(glyph) / 4;
    pad.fillRect(...cell);
    pad.globalAlpha = 1;
  } else if (glyph in LINES) {
    drawLine(pad, glyph, cell);
  } else {
    return false;
  }
  return true;
}

/**
 * A part of a cell, given in shares of it.
 * @param {CanvasRenderingContext2D} pad
 * @param {Place} cell
 * @param {number} left
 * @param {number} top
 * @param {number} right
 * @param {number} bottom
 */
function fill(pad, [x, y, width, height], left, top, right, bottom) {
  const [x0, x1] = [Math.round(left * width), Math.round(right * width)];
  const [y0, y1] = [Math.round(top * height), Math.round(bottom * height)];
  pad.fillRect(x + x0, y + y0, x1 - x0, y1 - y0);
}

/**
 * @param {CanvasRenderingContext2D} pad
 * @param {string} glyph
 * @param {Place} cell
 */
function drawLine(pad, glyph, [x, y, width, height]) {
  const thick = Math.max(Math.round(height / 18), 1) * (glyph === "━" ? 2 : 1);
  const midX = x + Math.floor((width - thick) / 2) + thick / 2;
  const midY = y + Math.floor((height - thick) / 2) + thick / 2;
  /** @type {Record<string, [number, number]>} */
  const edges = { n: [midX, y], s: [midX, y + height], e: [x + width, midY], w: [x, midY] };
  const [first, second, ...others] = [...LINES[glyph]].map((way) => edges[way]);
  pad.beginPath();
  pad.moveTo(...first);
  if ("╭╮╰╯".includes(glyph)) pad.arcTo(midX, midY, ...second, width / 2 - thick / 2);
  pad.lineTo(...second);
  for (const edge of others) {
    pad.moveTo(midX, midY);
    pad.lineTo(...edge);
  }
  pad.setLineDash("┄┆".includes(glyph) ? [width / 3, width / 6] : []);
  pad.lineWidth = thick;
  pad.strokeStyle = pad.fillStyle;
  pad.stroke();
}
