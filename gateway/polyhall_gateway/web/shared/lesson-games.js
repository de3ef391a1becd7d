// The tokens that a lesson gives for its games.

/**
 * What to save of a game. A principal is given no host's token, and watches.
 * @param {Api.LessonTable | Api.EarlierGame} game
 */
export function placeAt({ host_token, spectator_token }) {
  return host_token ? { host: host_token } : { spectator: spectator_token };
}

/**
 * The same for any of a lesson's games, at a table now or earlier.
 * @param {Api.LessonTable[]} tables
 * @param {string} gameId
 */
export function placeAmong(tables, gameId) {
  const games = tables.flatMap((table) => [
    { ...table, id: table.view.id },
    ...table.earlier_games,
  ]);
  const game = games.find(({ id }) => id === gameId);
  return game && placeAt(game);
}
