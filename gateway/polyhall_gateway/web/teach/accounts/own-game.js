import { post } from "../../core/api.js";
import { holdGame, isOver } from "../../core/games.js";

/**
 * Trades the account for its place in a game: a pupil's seat, or the host's for a teacher.
 * @param {string} id
 * @param {string} back Where the game's screens lead back to.
 */
export async function holdOwnGame(id, back) {
  /** @type {Api.JoinReply} */
  const { game, seat, token, status } = await post(`/v1/games/${id}/tokens`);
  const place = seat === null ? { host: token } : { seats: { [seat]: token } };
  holdGame({ id, game, ...place, back, over: isOver({ status }) });
}
