// The HTTP API. A request that fails is tried again, and takes effect at most once.

import { account, sessionEnded } from "./account.js";
import { inLanguage, language } from "./language.js";
import { holderId } from "./storage.js";

/**
 * @typedef {Pick<Api.ProblemDetails, "status" | "code" | "detail">
 *   & {reason?: string, values?: object}} Details
 */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/**
 * @typedef {object} RequestOptions
 * @property {string | null} [token] The signed-in person's, unless given. Null sends none.
 * @property {unknown} [body] A Blob is sent as it is, under its own type. The rest is JSON.
 * @property {Query} [query]
 * @property {Query} [retryQuery] What to change in the query when trying again.
 * @property {string} [key] The Idempotency-Key of a POST. A new one, unless given.
 * @property {number} [seconds] How long one attempt may take to be answered.
 * @property {boolean} [endless] Never gives up: for moves, and what keeps a screen up to date.
 * @property {() => void} [onUnavailable] Hears each time that the server asks for patience. The
 *   request then waits for as long as that lasts, and the screen must say why.
 * @property {AbortSignal} [signal]
 */

const GATEWAY_TROUBLE = [502, 503, 504];
const LONGEST_PAUSE_SECONDS = 4;
/** From the first failure. Long enough for a part of the server to restart. */
const PATIENCE_SECONDS = 15;
/** For failures that the server has not worded. */
const words = inLanguage({
  en: {
    noAnswer: "The server did not answer.",
    /** @param {number} status */
    turnedAway: (status) => `The network or the server turned the request away (error ${status}).`,
  },
  es: {
    noAnswer: "El servidor no respondió.",
    turnedAway: (status) => `La red o el servidor rechazó la petición (error ${status}).`,
  },
});
const NO_ANSWER = { status: 503, code: "no_answer", detail: words.noAnswer };

/** A refusal. Its `message` is in plain words, in the screen's language. */
export class Problem extends Error {
  /** @param {Details} details */
  constructor({ status, code, detail, reason = code, values = {} }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.reason = reason;
    /** @type {Record<string, any>} */
    this.values = values;
  }

  /** Whether asking again later would get the same refusal. */
  get isFinal() {
    return this.status < 429;
  }
}

/**
 * Sends "lost" while some request is being retried. When none is any more, it sends "back" if the
 * last was answered, and otherwise "dropped".
 */
export const connection = new EventTarget();
const retrying = new Set();

let clockError = 0;

/** @type {{fingerprint: string, key: string} | null} The last POST, if it was given up on. */
let unsettled = null;

/** The server's time in milliseconds, to within a second or two, however wrong this clock is. */
export function serverNow() {
  return Date.now() - (Math.abs(clockError) > 2000 ? clockError : 0);
}

/** @type {(path: string, options?: RequestOptions) => Promise<any>} */
export const get = (path, options) => request("GET", path, options);

/** @type {(path: string, body?: unknown, options?: RequestOptions) => Promise<any>} */
export const post = (path, body, options) => request("POST", path, { ...options, body });

/**
 * The answer: parsed if it is JSON, null if it is empty, and otherwise a Blob.
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, options = {}) {
  const { token = account()?.token, signal, seconds = 20 } = options;
  const { body, query, endless } = options;
  const fingerprint = JSON.stringify([path, query, token, body]);
  const key = method === "POST" ? (options.key ?? keyFor(fingerprint)) : undefined;
  const init = describe(method, { token, body, key });
  const asker = holderId();
  let deadline = Number.POSITIVE_INFINITY;
  let isAnswered = false;
  try {
    for (let failures = 0; ; failures++) {
      const url = address(path, { ...query, ...(failures ? options.retryQuery : {}) });
      const answer = await attempt(url, init, seconds, signal);
      isAnswered = answer !== null && !isWorthRetrying(answer.response, body);
      // What one person asked for must not be shown to the next, or saved as theirs.
      if (token !== null && holderId() !== asker) throw new DOMException("", "AbortError");
      if (answer?.response.ok) return answer.content;
      if (isAnswered) throw await refusal(answer, token);
      if (!endless) deadline = Math.min(deadline, performance.now() + PATIENCE_SECONDS * 1000);
      const pause = pauseBeforeRetry(answer?.response, failures);
      if (answer?.content?.code === "unavailable" && options.onUnavailable) {
        deadline = Number.POSITIVE_INFINITY;
        noteEnded(init, true);
        options.onUnavailable();
      } else if (performance.now() + pause * 1000 > deadline) {
        if (key && !(body instanceof Blob)) unsettled = { fingerprint, key };
        throw await refusal(answer, token);
      } else noteRetrying(init);
      await sleep(pause, signal);
    }
  } finally {
    noteEnded(init, isAnswered);
  }
}

/** A UUID. `crypto.randomUUID` is missing where a school serves plain HTTP. */
export function newKey() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

/**
 * @param {number} seconds
 * @param {AbortSignal} [signal]
 */
export async function sleep(seconds, signal) {
  await new Promise((wake) => setTimeout(wake, seconds * 1000));
  signal?.throwIfAborted();
}

/**
 * A POST that was given up on may yet have taken effect, so doing it again repeats its key.
 * @param {string} fingerprint
 */
function keyFor(fingerprint) {
  const key = unsettled?.fingerprint === fingerprint ? unsettled.key : newKey();
  unsettled = null;
  return key;
}

/**
 * @param {string} path
 * @param {Query} query
 */
function address(path, query) {
  const url = new URL(path, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value !== null && value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

/**
 * @param {string} method
 * @param {RequestOptions} options
 * @returns {RequestInit}
 */
function describe(method, { token, body, key }) {
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  const init = { method, headers, cache: /** @type {const} */ ("no-store") };
  if (body === undefined || body instanceof Blob) return { ...init, body };
  headers.set("Content-Type", "application/json");
  return { ...init, body: JSON.stringify(body) };
}

/**
 * Null if no whole answer came. A dead connection gives no error, hence the time limit.
 * @param {URL} url
 * @param {RequestInit} init
 * @param {number} seconds
 * @param {AbortSignal} [signal]
 */
async function attempt(url, init, seconds, signal) {
  signal?.throwIfAborted();
  const limit = new AbortController();
  const giveUp = () => limit.abort();
  const timer = setTimeout(giveUp, seconds * 1000);
  signal?.addEventListener("abort", giveUp);
  addEventListener("offline", giveUp);
  try {
    const sentAt = Date.now();
    const response = await fetch(url, { ...init, signal: limit.signal });
    // A long poll's date may be of any moment in its wait, so it only bounds the error.
    const date = Date.parse(response.headers.get("Date") ?? "");
    if (date) clockError = Math.min(Math.max(clockError, sentAt - date), Date.now() - date);
    const isJson = /^application\/(problem\+)?json/.test(
      response.headers.get("Content-Type") ?? "",
    );
    if (response.status === 204) return { response, content: null };
    return { response, content: await (isJson ? response.json() : response.blob()) };
  } catch {
    signal?.throwIfAborted();
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    removeEventListener("offline", giveUp);
  }
}

/**
 * @param {Response} response
 * @param {unknown} body
 */
function isWorthRetrying({ status }, body) {
  // A file is too much to send again to a server that has asked for less.
  return status === 429 ? !(body instanceof Blob) : GATEWAY_TROUBLE.includes(status);
}

/**
 * In seconds.
 * @param {Response | undefined} response
 * @param {number} failures
 */
function pauseBeforeRetry(response, failures) {
  const asked = Number(response?.headers.get("Retry-After")) || 0;
  // At random, so that a whole school does not come back in the same instant.
  const backOff = Math.min(0.25 * 2 ** failures, LONGEST_PAUSE_SECONDS) * (0.5 + Math.random() / 2);
  return Math.max(asked, backOff);
}

/**
 * @param {{response: Response, content: any} | null} answer
 * @param {string | null | undefined} token
 */
async function refusal(answer, token) {
  if (!answer) return new Problem(NO_ANSWER);
  const [{ status }, content] = [answer.response, answer.content];
  if (status === 401 && token && token === account()?.token) sessionEnded();
  const detail = GATEWAY_TROUBLE.includes(status) ? words.noAnswer : words.turnedAway(status);
  // A proxy's own error page has no code.
  if (!content?.code) return new Problem({ status, code: "unknown", detail });
  const wording = await import("./refusals/plainly.js").catch(() => null);
  return new Problem({ ...content, detail: wording?.plainly(content) ?? detail });
}

/** @param {RequestInit} init */
function noteRetrying(init) {
  if (!retrying.size) connection.dispatchEvent(new Event("lost"));
  retrying.add(init);
}

/**
 * @param {RequestInit} init
 * @param {boolean} isAnswered
 */
function noteEnded(init, isAnswered) {
  const wasLast = retrying.delete(init) && !retrying.size;
  if (wasLast) connection.dispatchEvent(new Event(isAnswered ? "back" : "dropped"));
}
