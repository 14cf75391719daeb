// The page: it shows the server's screens, and sends back what is pressed.

import { drawBoard } from "./board.js";
import { ask, follow } from "./connection.js";
import { byId } from "./dom.js";
import { setClock, showKeys, showLines, showMoves, showWalls, updateTimes } from "./panel.js";
import { listenToBoard } from "./touch.js";

const board = byId("board", SVGSVGElement);
const picture = byId("picture", HTMLImageElement);
const gameButton = byId("game", HTMLButtonElement);
const walls = byId("walls", HTMLSelectElement);
const [offline, remark, lines, keys, moves, navigation] = [
  "offline",
  "remark",
  "lines",
  "keys",
  "moves",
  "navigation",
].map((id) => byId(id, HTMLElement));

/** @type {Content | null} */
let shown = null;
/**
 * The game that the page belongs to, even while it shows a puzzle.
 * @type {string | null}
 */
let game = null;
/** @type {(() => void) | null} */
let stopFollowing = null;
/** Whether a request of the user's is under way. Further touches are ignored meanwhile. */
let isBusy = false;
/** Counts the user's requests, so that a slower refresh never replaces what one of them has shown. */
let requests = 0;
let isRefreshing = false;
let mayBeBehind = false;

/** @param {PageScreen | string | null} answer */
function showAnswer(answer) {
  if (typeof answer === "string") remark.textContent = answer;
  else if (answer) show(answer);
}

/** @param {PageScreen} screen */
function show({ language, isRightToLeft, now, words, remark: said, content, navigation: onward }) {
  Object.assign(document.documentElement, { lang: language, dir: isRightToLeft ? "rtl" : "ltr" });
  setClock(now);
  offline.textContent = words.offline;
  gameButton.textContent = words.game;
  moves.ariaLabel = words.moves;
  showLines(remark, said);
  showKeys(navigation, onward, (button) => press(button, null));
  const hadFocus = document.activeElement !== document.body;
  if (content) showContent(content);
  // A refused wall must not stay where the finger left it.
  if (shown?.board) drawBoard(board, shown.board);
  board.classList.remove("dragging");
  showWalls(walls, words.wall, shown?.board ?? null);
  if (hadFocus && document.activeElement === document.body) board.focus({ preventScroll: true });
}

/** @param {Content} content */
function showContent(content) {
  // A screen with no picture of its own, such as More, keeps the last board without its moves.
  const kept = content.picture || !shown?.board ? null : { ...shown.board, moves: null };
  shown = { ...content, board: content.board ?? kept };
  board.classList.toggle("absent", !shown.board);
  picture.hidden = !content.picture;
  if (content.picture)
    Object.assign(picture, { src: content.picture.source, alt: content.picture.description });
  showLines(lines, content.lines);
  showKeys(keys, content.keys, (button) => press(button));
  showMoves(moves, content, (ply) => request(`games/${game}/plies/${ply}`));
  if (content.game && content.game !== game) {
    game = content.game;
    history.replaceState(null, "", `/game/${game}`);
    watch();
  }
  gameButton.hidden = content.isLive || !game;
  if (content.isLive) gameButton.classList.remove("primary");
}

/**
 * @param {string} path
 * @param {object} [body]
 */
async function request(path, body) {
  if (isBusy) return;
  setBusy(true);
  requests++;
  showAnswer(await ask(path, body));
  setBusy(false);
  void refresh();
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  document.body.ariaBusy = String(busy);
}

/**
 * @param {string} button
 * @param {string | null} [about] The game that the press belongs to.
 */
function press(button, about = shown?.game) {
  void request("press", { button, game: about });
}

/** Shows the game again if it may have changed, unless the user is looking at something else. */
async function refresh() {
  if (!mayBeBehind || isBusy || isRefreshing || !shown?.isLive) return;
  [mayBeBehind, isRefreshing] = [false, true];
  const before = requests;
  const screen = await ask(`games/${game}`);
  isRefreshing = false;
  if (requests !== before) mayBeBehind = true;
  else if (typeof screen === "string" || !screen?.content) {
    // The visitor has been signed out, or the game is gone.
    stopFollowing?.();
    showAnswer(screen);
  } else if (JSON.stringify(screen.content) !== JSON.stringify(shown)) show(screen);
  void refresh();
}

/** Follows the game while the page is in view. Browsers allow only a few connections to one host. */
function watch() {
  stopFollowing?.();
  stopFollowing = null;
  if (!game || document.hidden) return;
  stopFollowing = follow(game, (isCertain) => {
    mayBeBehind = true;
    if (isCertain && !shown?.isLive && !isBusy) gameButton.classList.add("primary");
    void refresh();
  });
}

async function open() {
  const [token, address] = [location.hash.slice(1), location.pathname.split("/")[2]];
  // The token must not stay in the history, or in a link that is copied from the address bar.
  history.replaceState(null, "", location.pathname);
  setBusy(true);
  const refusal = token ? await ask("sign-in", { token }) : null;
  setBusy(false);
  await (address ? request(`games/${address}`) : request("front", {}));
  if (typeof refusal === "string") showAnswer(refusal);
  else if (refusal) showLines(remark, refusal.remark);
}

listenToBoard(board, () => (isBusy ? null : (shown?.board ?? null)), press);
walls.onchange = () => walls.value && press(`${shown?.board?.moves?.tryWall}${walls.value}`);
gameButton.onclick = () => request(`games/${game}`);
addEventListener("connectionlost", () => (offline.hidden = false));
addEventListener("connectionback", () => (offline.hidden = true));
addEventListener("hashchange", open);
document.addEventListener("visibilitychange", watch);
setInterval(updateTimes, 1000);
void open();
