// Drawing the board as the bot's picture has it.

import { svg } from "./dom.js";
import { BAND, FIELD, HEIGHT, WIDTH, around, boxOf, centre, nameOf, pitch } from "./geometry.js";

/** Each seat's pawn, in a box from -1 to 1: a circle, a diamond, a square and a triangle. */
const PAWNS = [
  "M-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0",
  "M0-1.05L1.05 0L0 1.05L-1.05 0z",
  "M-.78-.78h1.56v1.56h-1.56z",
  "M0-.95L1 .8H-1z",
];
const TRAY = FIELD.y - BAND;

/**
 * @param {string} classes
 * @param {Box} box
 */
const rectangle = (classes, box, rx = 5) => svg("rect", classes, { ...box, rx });

/**
 * @param {string} classes
 * @param {Point} at
 * @param {string | number} text
 */
const label = (classes, [x, y], text) => svg("text", classes, { x, y }, String(text));

/**
 * @param {Box} box
 * @returns {Point}
 */
const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/**
 * @param {number} seat
 * @param {Point} at
 * @param {number} radius
 */
function piece(seat, [x, y], radius) {
  const transform = `translate(${x} ${y}) scale(${radius})`;
  return svg("path", `piece seat-${seat}`, { d: PAWNS[seat], transform });
}

/** @param {Board} board */
function frame({ size }) {
  const parts = [
    rectangle("frame", { x: 0, y: 0, width: WIDTH, height: HEIGHT }, 10),
    rectangle("band", around(middle(FIELD), FIELD.width + 2 * BAND), 10),
    rectangle("groove", FIELD),
  ];
  for (let index = 0; index < size; index++) {
    const [x, y] = centre(size, [index, index]);
    for (const side of [-1, 1]) {
      const offset = (side * (FIELD.width + BAND)) / 2;
      parts.push(label("edge", [x, HEIGHT / 2 + offset], nameOf([index, 0]).charAt(0)));
      parts.push(label("edge", [WIDTH / 2 + offset, y], index + 1));
    }
    for (let row = 0; row < size; row++) {
      const box = boxOf(size, { at: [index, row], shape: "square" });
      parts.push(rectangle("square", box));
      parts.push(label("name", [box.x + box.width - 17, box.y + 13], nameOf([index, row])));
    }
  }
  return parts;
}

/**
 * A pawn's goal line, and its walls in the tray on the side where it began.
 * @param {Board} board
 * @param {Pawn} pawn
 */
function goalAndStock(board, { seat, walls, heading: [across, up] }) {
  const reach = FIELD.width / 2 + BAND - 2;
  /** @type {Point} */
  const goal = [WIDTH / 2 + across * reach, HEIGHT / 2 - up * reach];
  const line = across === 0 ? around(goal, FIELD.width, 6) : around(goal, 6, FIELD.height);
  const [x, y] = [across === 0 ? 100 : 440, across + up > 0 ? HEIGHT - TRAY / 2 : TRAY / 2];
  const stick = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    rectangle("stick", around([x + 84 + 24 * index, y], 12, 32), 4);
  return [
    rectangle(`goal seat-${seat}`, line, 3),
    ...(board.mover === seat ? [rectangle("turn", around([x, y], 40))] : []),
    piece(seat, [x, y], 16),
    rectangle("band", around([x + 46, y], 42, 38)),
    label("stock", [x + 46, y], walls),
    ...Array.from({ length: walls }, stick),
  ];
}

/**
 * @param {Board} board
 * @param {Pawn} pawn
 */
function route({ size }, { seat, at, heading, route }) {
  const end = route.at(-1);
  if (!end) return [];
  // Routes are set apart a little, so that both show where they share squares.
  const shift = seat % 2 === 0 ? 6 : -6;
  /** @type {Point} */
  const beyond = [end[0] + heading[0] / 2, end[1] + heading[1] / 2];
  const points = [at, ...route, beyond].map((point) => centre(size, point).map((it) => it + shift));
  return [svg("polyline", `route seat-${seat}`, { points: points.join(" ") })];
}

/**
 * A wall or a square that stands out, with a sign or its name on it.
 * @param {Board} board
 * @param {Mark} mark
 * @param {string} classes
 */
function drawMark({ size }, mark, classes, sign = "") {
  const box = boxOf(size, mark);
  const text = sign || (mark.shape === "horizontal" ? nameOf(mark.at) : "");
  const kind = mark.shape === "horizontal" || mark.shape === "vertical" ? "wall" : "spot";
  return svg(
    "g",
    `${kind} ${classes}`,
    {},
    rectangle("", box),
    label(sign ? "sign" : "", middle(box), text),
  );
}

/**
 * A square that the mover can reach. It is a button for keyboards and screen readers.
 * @param {Board} board
 * @param {Step} step
 */
function target(board, step) {
  const box = boxOf(board.size, step.to);
  const attributes = {
    role: "button",
    tabindex: 0,
    "aria-label": step.label,
    "data-button": step.button,
  };
  const dot = piece(
    board.mover ?? 0,
    middle(box),
    step.to.shape === "border" ? 14 : 0.16 * pitch(board.size),
  );
  return svg(
    "g",
    `target ${step.to.shape} seat-${board.mover}`,
    attributes,
    rectangle("", box),
    dot,
  );
}

/**
 * @param {SVGSVGElement} element
 * @param {Board} board
 */
export function drawBoard(element, board) {
  const { size, pawns, last, proposal, mistake } = board;
  const pawn = (/** @type {Pawn} */ { seat, at }) => {
    // A pawn beyond the field stands on its border, and is smaller.
    const [x, y] = centre(size, at);
    const reach = (FIELD.width + BAND) / 2;
    const near = (/** @type {number} */ it, /** @type {number} */ length) =>
      length / 2 + Math.max(-reach, Math.min(reach, it - length / 2));
    const isOut = at.some((it) => it < 0 || it >= size);
    /** @type {Point} */
    const place = [near(x, WIDTH), near(y, HEIGHT)];
    const box = isOut ? around(place, 1.6 * BAND) : boxOf(size, { at, shape: "square" });
    return [
      ...(board.mover === seat ? [rectangle("turn", box)] : []),
      ...(board.winner === seat ? [rectangle("won", box)] : []),
      piece(seat, place, isOut ? 0.6 * BAND : 0.34 * pitch(size)),
    ];
  };
  const wall = (/** @type {Mark} */ mark) =>
    drawMark(board, mark, mark.name === last?.name ? "last" : "");
  const picture = svg(
    "g",
    "",
    { role: "img", "aria-label": board.description },
    ...frame(board),
    ...pawns.flatMap((it) => goalAndStock(board, it)),
    ...(last?.shape === "square" ? [drawMark(board, last, "trail")] : []),
    ...board.walls.map(wall),
    ...(mistake ? [drawMark(board, mistake, "illegal", "✕")] : []),
    ...(proposal ? [drawProposal(board, proposal, board.isProposalLegal, mistake ? "★" : "")] : []),
    ...pawns.flatMap((it) => route(board, it)),
    ...pawns.flatMap(pawn),
  );
  const targets = (board.moves?.steps ?? []).filter(
    (step, index, steps) => steps.findIndex(({ to }) => to.name === step.to.name) === index,
  );
  element.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  element.setAttribute("aria-label", board.description);
  element.replaceChildren(picture, ...targets.map((step) => target(board, step)));
}

/**
 * @param {Board} board
 * @param {Mark} mark
 * @param {boolean} isLegal
 */
export function drawProposal(board, mark, isLegal, sign = "") {
  return drawMark(
    board,
    mark,
    `proposal ${isLegal ? `seat-${board.mover}` : "illegal"}`,
    isLegal ? sign : "✕",
  );
}
