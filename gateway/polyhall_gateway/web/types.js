// The types that most folders use. With no import or export here, tsc knows them everywhere.

/** @typedef {import("./admin/frame.js").OpenAdminScreen} OpenAdminScreen */
/** @typedef {import("./core/dom.js").Child} Child */
/** @typedef {import("./core/dom.js").Attributes} Attributes */
/** @typedef {import("./core/api.js").RequestOptions} RequestOptions */
/** @typedef {import("./core/language.js").Phrase} Phrase */
/** @typedef {import("./core/language.js").Strings} Strings */
/** @typedef {import("./core/router.js").OpenScreen} OpenScreen */
/** @typedef {import("./shared/cards/deck.js").Deck} Deck */
/** @typedef {import("./shared/history.js").GameHistory} GameHistory */
/** @typedef {import("./shared/live-game.js").LiveGame} LiveGame */
/** @typedef {import("./shared/review.js").Review} Review */
