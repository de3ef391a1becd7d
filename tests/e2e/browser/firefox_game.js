// Ada's part of the game in test_firefox.py.
// Usage: node firefox_game.js FIREFOX INVITATION

import assert from "node:assert/strict";
import { launch } from "puppeteer-core";

// Firefox calls its maker as it starts. With no names to look up, it reaches only the test's server.
const OFFLINE = { "network.dns.disabled": true, "network.proxy.type": 0, "network.trr.mode": 5 };

const [executablePath, invitation] = process.argv.slice(2);
const firefox = await launch({ browser: "firefox", executablePath, extraPrefsFirefox: OFFLINE });
const [page] = await firefox.pages();
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

/** Waits out the guard against a second tap, as a person who reads the screen would. */
async function click(selector, options) {
  await page.waitForSelector("body:not(.shielded)");
  await page.locator(`${selector}:not([aria-disabled=true])`).click(options);
}

const press = (label, options) => click(`button::-p-text(${label})`, options);
const shows = (place, text) => page.waitForSelector(`${place} ::-p-text(${text})`);

try {
  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(invitation);
  await page.locator("input[name=name]").fill("Ada");
  await press("Join");

  await press("Flip the cards", { count: 2 });
  await press("perpendicular");
  await shows("dialog", "square corner");
  await press("Close");
  await click("button[data-polygon=square]");
  await press("Capture square");
  await press("Agree");
  await shows(".prompt", "You win!");

  await click("a::-p-text(Watch the replay)");
  await page.waitForSelector("input[type=range]");
  assert.deepEqual(faults, []);
} finally {
  await firefox.close();
}
