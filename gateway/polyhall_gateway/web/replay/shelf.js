// What there is to look back at: a person's games, and the logs that they have uploaded.

import { account } from "../core/account.js";
import { h, redraw, section } from "../core/dom.js";
import { isOver, savedGames } from "../core/games.js";
import { specOf } from "../games/registry.js";
import { readShelf } from "../shared/shelf/reading.js";
import { shelfTile } from "../shared/shelf/tile.js";
import { t } from "./chooser-strings.js";
import { savedUploads } from "./uploads.js";

/**
 * It is empty at first, and fills itself.
 * @param {import("../core/router.js").Screen} screen
 */
export function shelf({ signal, fail }) {
  const place = h("div", { class: "stack", key: "shelf" });
  const uploading = savedUploads(signal);
  readShelf(savedGames(), signal, ({ games, isPartial }) => {
    const played = games.map((game) =>
      shelfTile(specOf(game.game), game, { href: `#/replay/game/${game.id}` }),
    );
    const isPupils = account()?.teaches === false && games.length > 0;
    const note = isPartial
      ? h("p", { class: "soft" }, t.someMissing)
      : isPupils && h("p", null, h("a", { href: "#/me" }, t.allYourGames));
    const draw = (/** @type {Element[]} */ uploaded) =>
      redraw(place, row("played", t.yourGames, played, note), row("uploaded", t.logs, uploaded));
    uploading.then((uploads) => draw(uploads.map(uploadTile)), fail);
  }).catch(fail);
  return place;
}

/** @param {import("../shared/shelf/tile.js").ShelvedGame} log */
function uploadTile(log) {
  const link = { href: `#/replay/log/${log.id}` };
  return shelfTile(specOf(log.game), log, link, isOver(log) ? undefined : t.unfinished);
}

/** @type {(kind: string, title: string, tiles: Element[], note?: Child) => Child} */
function row(kind, title, tiles, note) {
  const list = tiles.length > 0 && h("ul", { class: "tiles shelf" }, tiles);
  return (list || note) && section(`stack ${kind}`, title, list, note);
}
