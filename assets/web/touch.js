// Choosing a move on the board, by finger, mouse or keyboard.

import { drawProposal } from "./board.js";
import { stepAt, wallAt } from "./geometry.js";

/** @type {Record<string, string | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/**
 * @param {SVGSVGElement} element
 * @param {() => Board | null} shown The board, while it takes moves.
 * @param {(button: string) => void} press
 */
export function listenToBoard(element, shown, press) {
  /**
   * What the finger came down on. A touch that began on a square never becomes a wall.
   * @type {{ pointer: number, board: Board, step: Step | undefined } | null}
   */
  let touch = null;

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  function place(event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      element.getScreenCTM()?.inverse(),
    );
    return [point.x, point.y];
  }

  /** @param {Element[]} ghosts */
  function showUnderFinger(...ghosts) {
    element.querySelector(".dragged")?.remove();
    element.classList.toggle("dragging", ghosts.length > 0);
    ghosts.forEach((ghost) => ghost.classList.add("dragged"));
    element.append(...ghosts);
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (touch?.pointer !== event.pointerId || touch.step) return;
    const { board } = touch;
    const wall = wallAt(board, place(event));
    showUnderFinger(
      ...(wall ? [drawProposal(board, wall, board.moves?.walls.includes(wall.name) ?? false)] : []),
    );
  }

  element.addEventListener("pointerdown", (event) => {
    const board = shown();
    if (!board?.moves || !event.isPrimary || event.button !== 0) return;
    touch = { pointer: event.pointerId, board, step: stepAt(board, place(event)) };
    element.setPointerCapture(event.pointerId);
    follow(event);
  });
  element.addEventListener("pointermove", follow);
  // Chromium would take a quick drag for a fling, and swallow the touch on Confirm that follows it.
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("pointercancel", () => {
    touch = null;
    showUnderFinger();
  });
  element.addEventListener("pointerup", (event) => {
    if (touch?.pointer !== event.pointerId) return;
    // The buttons are those of the board that was touched, so a newer one cannot change their meaning.
    const { board, step } = touch;
    const wall = step ? null : wallAt(board, place(event));
    touch = null;
    if (step && step === stepAt(board, place(event))) press(step.button);
    else if (wall && board.moves) press(board.moves.tryWall + wall.name);
    else showUnderFinger();
  });

  /** @param {Event} event */
  const buttonOf = (event) =>
    (event.target instanceof Element ? event.target.closest("[data-button]") : null)?.getAttribute(
      "data-button",
    );
  element.addEventListener("keydown", (event) => {
    const step = shown()?.moves?.steps.find(({ direction }) => direction === ARROWS[event.key]);
    const button = event.key === "Enter" || event.key === " " ? buttonOf(event) : step?.button;
    if (!button || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    press(button);
  });
  // A screen reader activates a button by a click that no pointer has made.
  element.addEventListener("click", (event) => {
    const button = buttonOf(event);
    if (button && event.detail === 0) press(button);
  });
}
