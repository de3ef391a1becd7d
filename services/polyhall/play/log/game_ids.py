"""A game's id says which game it is, so that routing needs no look-up."""

from polyhall.infra.ids import is_id
from polyhall.play.log.refusals import NoSuchGame
from polyhall_rules.core.spec import GameSpec
from polyhall_rules.games.registry import BY_PREFIX


def is_game_id(text: str) -> bool:
    return text[:2] in BY_PREFIX and is_id(text, text[:2])


def spec_of_game(game_id: str) -> GameSpec:
    if not is_game_id(game_id):
        raise NoSuchGame
    return BY_PREFIX[game_id[:2]]
