// Where things are on the board, in the units of its view box.

export const WIDTH = 720;
export const HEIGHT = 792;
/** The squares and the grooves between them. */
export const FIELD = { x: 45, y: 81, width: 630, height: 630 };
/** The dark band around the field, which a winning pawn crosses. */
export const BAND = 36;
export const GROOVE = 14;

/** @param {number} size */
export const pitch = (size) => FIELD.width / size;

/**
 * @param {number} size
 * @param {Point} point
 * @returns {Point}
 */
export function centre(size, [column, row]) {
  return [FIELD.x + (column + 0.5) * pitch(size), FIELD.y + (size - row - 0.5) * pitch(size)];
}

/**
 * @param {Point} middle
 * @param {number} width
 * @param {number} height
 * @returns {Box}
 */
export function around([x, y], width, height = width) {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/**
 * @param {number} size
 * @param {Pick<Mark, "at" | "shape">} mark
 * @returns {Box}
 */
export function boxOf(size, { at: [column, row], shape }) {
  if (shape === "square") return around(centre(size, [column, row]), pitch(size) - GROOVE);
  if (shape === "border") {
    const reach = (FIELD.width + BAND) / 2;
    const [width, height] = column === 0 ? [FIELD.width, BAND] : [BAND, FIELD.height];
    return around([WIDTH / 2 + column * reach, HEIGHT / 2 - row * reach], width, height);
  }
  const [middle, length] = [centre(size, [column + 0.5, row + 0.5]), 2 * pitch(size) - GROOVE];
  const thickness = GROOVE + 4;
  return shape === "vertical"
    ? around(middle, thickness, length)
    : around(middle, length, thickness);
}

/**
 * The name of a square, or of the wall above it and to its right.
 * @param {Point} point
 */
export const nameOf = ([column, row]) => `${String.fromCharCode(97 + column)}${row + 1}`;

/**
 * The step whose square is under a finger. The edges of a square belong to the grooves, which are
 * too thin to hit, and a border reaches to the end of the frame.
 * @param {Board} board
 * @param {Point} point
 */
export function stepAt(board, [x, y]) {
  return board.moves?.steps.find(({ to }) => {
    const box = boxOf(board.size, to);
    const [across, up] = [x - box.x - box.width / 2, box.y + box.height / 2 - y];
    if (to.shape === "border") return across * to.at[0] + up * to.at[1] > -BAND / 2;
    return Math.max(Math.abs(across), Math.abs(up)) < 0.33 * pitch(board.size);
  });
}

/**
 * The wall nearest to a finger, unless that is off the field.
 * @param {Board} board
 * @param {Point} point
 * @returns {Mark | null}
 */
export function wallAt({ size, hasVerticalWalls }, [x, y]) {
  const [across, up] = [(x - FIELD.x) / pitch(size), size - (y - FIELD.y) / pitch(size)];
  if (Math.min(across, up) < 0 || Math.max(across, up) > size) return null;
  const nearestGroove = (/** @type {number} */ at) =>
    Math.min(Math.max(Math.round(at), 1), size - 1);
  const [column, row] = [nearestGroove(across), nearestGroove(up)];
  const isVertical = hasVerticalWalls && Math.abs(across - column) < Math.abs(up - row);
  /** @type {Point} */
  const at = [column - 1, row - 1];
  return {
    name: nameOf(at) + (isVertical ? "v" : "h"),
    at,
    shape: isVertical ? "vertical" : "horizontal",
  };
}
