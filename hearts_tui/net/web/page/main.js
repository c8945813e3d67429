// The page shows the cells that the server sends, and sends back taps and keys. It knows no game.

import { allowSound, buzz, play, stayAwake } from "./calling.js";
import { Controls } from "./controls.js";
import { Glass, room } from "./glass.js";
import { Line } from "./line.js";
import { isCalm, Sprites } from "./sprites.js";

const NO_CODE = "This link has no invitation in it. Open the whole link that the host gave you.";
const AWAY = "The connection has dropped. Coming back…";
const GONE = "The table cannot be reached: its host has stopped, or you are offline. Still trying…";
const BLOCKED =
  "The host is there, but this browser or its network will not let the game through. " +
  "Try another browser, or change between Wi-Fi and mobile data. Still trying…";
const COMES_BACK = "This page will come back by itself.";
const YOUR_TURN = "Your turn · Hearts";
const CONNECTING = "Connecting…";
const BLANK_MS = 1000;
const LINES_OF_NEWS = 20;

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));
const [frame, news, notice, again] = ["handheld", "news", "notice", "again"].map(element);
const field = /** @type {HTMLInputElement} */ (element("field"));
const canvas = /** @type {HTMLCanvasElement} */ (element("glass"));

const code = location.hash.slice(1);
const touch = matchMedia("(pointer: coarse)").matches;
const glass = new Glass(frame, canvas, element("rows"));
const sprites = new Sprites(glass, element("sprites"));
const line = new Line(
  () => ({ type: "hello", code, touch, is_calm: isCalm(), ...room() }),
  heard,
  lost,
);
const elements = { frame, holder: element("spots"), field };
const controls = new Controls(glass, elements, (message) => line.send(message), touch);
let hasShown = false;
/** The last words of a server that has stopped. They stay up while the page tries to come back. */
let closedWords = "";

/** @param {FromServer} message */
function heard(message) {
  switch (message.type) {
    case "picture":
      return show(message);
    case "say":
      news.appendChild(document.createElement("p")).textContent = message.line;
      if (news.children.length > LINES_OF_NEWS) news.firstChild?.remove();
      return;
    case "tune":
      return play(message.notes);
    case "buzz":
      return buzz();
    case "copy":
      return copy(message.text);
    case "file":
      return save(message.name, message.text);
    case "beckon":
      document.title = YOUR_TURN;
      return;
    case "end":
      closedWords = message.retries ? `${message.words} ${COMES_BACK}` : "";
      return tell(closedWords || message.words, !closedWords);
  }
}

/** @param {Picture} picture */
function show(picture) {
  notice.hidden = hasShown = true;
  closedWords = "";
  frame.inert = false;
  glass.show(picture);
  sprites.show(picture);
  controls.show(picture);
  if (picture.state) {
    stayAwake(picture.state.stays_awake);
    document.body.style.background = picture.state.desk;
    document.title = picture.state.your_turn ? YOUR_TURN : "Hearts";
  }
}

/** @param {import("./line.js").Loss} why */
function lost(why) {
  const words = { away: hasShown ? AWAY : CONNECTING, gone: GONE, blocked: BLOCKED }[why];
  tell(why === "blocked" ? words : closedWords || words, false);
}

/**
 * Covers the handheld with a sentence, until the next picture.
 * @param {string} words
 * @param {boolean} canComeBack
 */
function tell(words, canComeBack) {
  controls.reset();
  if (words !== AWAY) stayAwake(false); // a short drop does not let the phone sleep
  notice.hidden = false;
  frame.inert = true;
  again.hidden = !canComeBack;
  if (element("words").textContent !== words) element("words").textContent = words;
  document.title = "Hearts";
}

/**
 * A page on plain HTTP has no clipboard, so there the text is shown to be selected.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text);
  }
}

/**
 * @param {string} download the file's name
 * @param {string} text
 */
function save(download, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** A browser heeds these only in answer to a tap or a key. */
function attended() {
  allowSound();
  if (!history.state) history.pushState("playing", "");
}

/** Back is the handheld's Esc. Chrome would skip an entry pushed now, so the old one is reused. */
function wentBack() {
  if (history.state || location.hash.slice(1) !== code) return;
  if (!notice.hidden) return history.back();
  history.forward();
  controls.press("escape");
}

/** A phone's keyboard takes some of the window for a while. The handheld stays as it is. */
let width = innerWidth;
function resized() {
  if (touch && document.activeElement === field && innerWidth === width) return;
  width = innerWidth;
  glass.fit();
  sprites.fit();
  controls.fit();
  line.send({ type: "size", ...room() });
}

addEventListener("resize", resized);
field.addEventListener("blur", resized);
addEventListener("click", attended);
addEventListener("keyup", attended);
addEventListener("hashchange", () => location.reload());
addEventListener("popstate", wentBack);
again.addEventListener("click", () => {
  again.hidden = true;
  line.open();
});

if (code) line.open();
else tell(NO_CODE, false);
setTimeout(() => hasShown || !notice.hidden || tell(CONNECTING, false), BLANK_MS);
