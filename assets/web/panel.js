// The text, the buttons and the move list beside the board.

import { html } from "./dom.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** The longest pause within a double touch, in milliseconds. */
const DOUBLE_TOUCH = 500;

/** How far the server's clock is ahead of this one, in milliseconds. */
let clockOffset = 0;

/** @param {number} serverNow */
export function setClock(serverNow) {
  clockOffset = serverNow - Date.now();
}

/**
 * Rounds towards now, so that a deadline never looks later than it is.
 * @param {number} moment In seconds.
 */
function relative(moment) {
  const seconds = moment - (Date.now() + clockOffset) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= 3 * length) ?? [
    "second",
    1,
  ];
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(
    Math.trunc(seconds / length),
    unit,
  );
}

export function updateTimes() {
  for (const time of document.querySelectorAll("time")) {
    const text = relative(Date.parse(time.dateTime) / 1000);
    if (time.textContent !== text) time.textContent = text;
  }
}

/** @param {Span} span */
function node(span) {
  if ("text" in span) return span.text;
  if ("bold" in span) return html("b", {}, span.bold);
  if ("code" in span) return html("code", { dir: "ltr" }, span.code);
  if ("date" in span) {
    return new Date(span.date * 1000).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
  }
  // A timer is not read out each time it ticks.
  return html(
    "time",
    { dateTime: new Date(span.relative * 1000).toISOString(), role: "timer" },
    relative(span.relative),
  );
}

/**
 * @param {HTMLElement} element
 * @param {Span[][]} lines
 */
export function showLines(element, lines) {
  const paragraphs = lines.map((line) => html("p", {}, ...line.map(node)));
  // The same text again would be read out again.
  const isSame = paragraphs.map((it) => it.textContent).join("") === element.textContent;
  if (!isSame) element.replaceChildren(...paragraphs);
}

/**
 * @param {HTMLElement} element
 * @param {Key[]} keys
 * @param {(button: string) => void} press
 */
export function showKeys(element, keys, press) {
  /** @param {Key} key */
  function control({ label, button, style, entries }) {
    if (entries.length === 0) {
      const key = html("button", { className: style, disabled: !button }, label);
      key.onclick = () => press(button ?? "");
      if (style === "danger" && button) {
        // The second touch of a double touch must not confirm what the first has asked about.
        key.disabled = true;
        setTimeout(() => (key.disabled = false), DOUBLE_TOUCH);
      }
      return key;
    }
    const options = entries.map((entry) => new Option(entry.label, entry.button ?? ""));
    const menu = html(
      "select",
      { ariaLabel: label },
      html("option", { value: "" }, label),
      ...options,
    );
    menu.onchange = () => menu.value && press(menu.value);
    return menu;
  }
  element.replaceChildren(...keys.map(control));
}

/**
 * @param {HTMLElement} element
 * @param {Content} content
 * @param {(ply: number) => void} goTo
 */
export function showMoves(element, { moves, ply }, goTo) {
  const buttons = moves.map((move, index) => {
    const isShown = index + 1 === ply;
    // Tab stops only at the move shown, and the arrow keys go on from there.
    return html(
      "button",
      {
        ariaCurrent: isShown ? "step" : null,
        tabIndex: isShown ? 0 : -1,
        onclick: () => goTo(index + 1),
      },
      move,
    );
  });
  const hadFocus = element.contains(document.activeElement);
  element.onkeydown = ({ key }) => {
    const target = ply + Number(key === "ArrowRight") - Number(key === "ArrowLeft");
    if (target !== ply && target >= 1 && target <= moves.length) goTo(target);
  };
  element.replaceChildren(...buttons);
  buttons[ply - 1]?.scrollIntoView({ block: "nearest", inline: "center" });
  if (hadFocus) buttons[ply - 1]?.focus();
}

/**
 * The legal walls as a list, for those who cannot touch the board. The list is kept while it is
 * the same, so that the arrow keys can go through it.
 * @param {HTMLSelectElement} menu
 * @param {string} label
 * @param {Board | null} board
 */
export function showWalls(menu, label, board) {
  const walls = board?.moves?.walls ?? [];
  if ([label, ...walls].join("") !== menu.textContent) {
    menu.replaceChildren(
      html("option", { value: "" }, label),
      ...walls.map((wall) => html("option", {}, wall)),
    );
  }
  menu.value = walls.find((wall) => wall === board?.proposal?.name) ?? "";
  menu.ariaLabel = label;
  menu.hidden = walls.length === 0;
}
