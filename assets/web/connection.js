// Talking to the server, and coming back by itself after a lost connection.

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 8000;
/** Longer than the server's own limit for an answer. */
const ANSWER_TIMEOUT = 70_000;
/** The server sends a heartbeat every 20 seconds. */
const SILENCE = 50_000;

/** @type {Set<string>} */
const troubles = new Set();

/**
 * Tells the page, by an event, whether requests or the stream are failing.
 * @param {"request" | "stream"} part
 * @param {boolean} isFailing
 */
function report(part, isFailing) {
  if (isFailing) troubles.add(part);
  else troubles.delete(part);
  dispatchEvent(new Event(troubles.size > 0 ? "connectionlost" : "connectionback"));
}

/**
 * The pause after so many failures. It varies, so that pages do not all come back together.
 * @param {number} failures
 */
const pause = (failures) =>
  Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE) * (0.5 + Math.random() / 2);

/**
 * Asks until there is an answer. Sending a press again is safe, because a button names the position
 * that it was made for. A refusal that is no screen comes back as its text.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<PageScreen | string | null>}
 */
export async function ask(path, body) {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  for (let failures = 0; ; failures++) {
    try {
      const response = await fetch(`/api/${path}`, {
        ...post,
        signal: AbortSignal.timeout(ANSWER_TIMEOUT),
      });
      if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error("busy");
      const isScreen = response.headers.get("content-type") === "application/json";
      /** @type {PageScreen | string} */
      const answer = isScreen ? await response.json() : await response.text();
      report("request", false);
      return answer || null;
    } catch {
      report("request", true);
      await new Promise((resume) => setTimeout(resume, pause(failures)));
    }
  }
}

/**
 * Follows a game until the returned function is called. `changed` is also called whenever the
 * stream opens or fails, since changes may have been missed, or the game may be out of reach now.
 * @param {string} game
 * @param {(isCertain: boolean) => void} changed
 */
export function follow(game, changed) {
  /** @type {EventSource} */
  let source;
  let [timer, failures] = [0, 0];
  /**
   * @param {() => void} action
   * @param {number} delay
   */
  function after(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }
  function lost() {
    source.close();
    report("stream", true);
    after(open, pause(failures++));
    changed(false);
  }
  function open() {
    source = new EventSource(`/api/games/${game}/changes`);
    after(lost, SILENCE);
    source.onerror = lost;
    source.onopen = () => {
      failures = 0;
      report("stream", false);
      changed(false);
    };
    source.onmessage = ({ data }) => {
      after(lost, SILENCE);
      if (data === "changed") changed(true);
    };
  }
  open();
  return () => {
    clearTimeout(timer);
    source.close();
    report("stream", false);
  };
}
