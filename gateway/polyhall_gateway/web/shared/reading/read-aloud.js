// Reading part of the screen aloud, with a voice that is on this device.

import { language } from "../../core/language.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { spokenLines } from "./spoken.js";
import { t } from "./strings.js";

/** A little slow, for a child who follows the words. */
const RATE = 0.9;

/** Missing in some browsers that are built into apps. */
const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** @type {{control: Element, watcher: MutationObserver} | null} */
let reading = null;

// Voices arrive some time after the page. Until there is one, components.css hides the buttons.
const noteVoice = () => document.body.classList.toggle("has-voice", !!localVoice());
if (speech) speech.onvoiceschanged = noteVoice;
addEventListener("hashchange", stop);
addEventListener("pagehide", stop);

/**
 * A button that reads what is around it. Pressed again, it stops.
 * @param {string} scope Selects the ancestor to read.
 * @param {keyof typeof t.read} what
 */
export function readAloudButton(scope, what) {
  noteVoice();
  /** @param {MouseEvent} event */
  function toggle(event) {
    const control = /** @type {Element} */ (event.currentTarget);
    const wasReading = reading?.control === control;
    stop();
    if (!wasReading) read(control, /** @type {Element} */ (control.closest(scope)));
  }
  const names = { "aria-label": t.read[what], title: t.read[what], "aria-pressed": false };
  return button(icon("speaker"), toggle, { class: "read-aloud", key: "read", ...names });
}

/** Other voices send the text, with children's names in it, to their maker's servers. */
function localVoice() {
  const voices = speech?.getVoices().filter((voice) => voice.localService) ?? [];
  const fitting = voices.filter(({ lang }) => lang.split(/[-_]/)[0] === language);
  const ofRegion = fitting.filter(({ lang }) => navigator.languages.includes(lang));
  return fitting.find((voice) => voice.default) ?? ofRegion[0] ?? fitting[0];
}

/**
 * @param {Element} control
 * @param {Element} text
 */
function read(control, text) {
  const [voice, words] = [localVoice(), spokenLines(text).join(" ")];
  if (!voice) return;
  // What has left the screen must not be heard: it may be the last child's secret.
  const watcher = new MutationObserver(() => {
    if (!control.isConnected || spokenLines(text).join(" ") !== words) stop();
    else if (control.matches("[aria-pressed=false]")) control.setAttribute("aria-pressed", "true");
  });
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  watcher.observe(document.body, everything);
  control.setAttribute("aria-pressed", "true");
  reading = { control, watcher };
  const onend = () => reading?.watcher === watcher && stop();
  const manner = { voice, lang: voice.lang, rate: RATE, onend, onerror: onend };
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(words), manner));
}

function stop() {
  if (!reading) return;
  reading.watcher.disconnect();
  reading.control.setAttribute("aria-pressed", "false");
  reading = null;
  speech?.cancel();
}
