"""What the API would tell the replay screen about a log, in every language."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from google.protobuf.message import Message

from polyhall.play.geometry.drawing import as_paths
from polyhall_proto import pb
from polyhall_proto.jsonform import to_json
from polyhall_proto.problems import InvalidPolygon
from polyhall_rules.games.registry import spec_of
from polyhall_rules.logs.playback import Playback
from polyhall_rules.logs.verifying import CheckedLog
from polyhall_rules.pictures.polygons import deck_pictures
from polyhall_rules.text import Language, add_words


def packed_contents(log: CheckedLog, analysis: pb.GameAnalysis) -> str:
    """The JSON that `replay/file.js` unpacks: a list of values, of which the last is the whole.

    Frames repeat most of the frame before, and languages most of each other. So each value is
    listed once, and an array or an object holds only the places of its members.
    """
    places: dict[str, int] = {}

    def place_of(value: Any) -> int:
        if isinstance(value, dict):
            value = {name: place_of(member) for name, member in value.items()}
        elif isinstance(value, list | Iterator):
            value = [place_of(member) for member in value]
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        return places.setdefault(text, len(places))

    place_of({language.value: _contents(log, analysis, language) for language in Language})
    # With no "<", a log's text cannot end the element that holds it.
    return f"[{','.join(places)}]".replace("<", r"\u003c")


def _contents(log: CheckedLog, analysis: pb.GameAnalysis, language: Language) -> dict[str, Any]:
    def worded(message: Message) -> Any:
        add_words(message, language)
        return to_json(message)

    deck = log.entries[0].events[0].game_created.deck
    return {
        "frames": map(worded, Playback("", log.entries).frames()),
        "pictures": map(to_json, deck_pictures(deck, language)),
        "outlines": _outlines(log, analysis, language),
        "analysis": worded(analysis),
        "isCutShort": log.verification.cut_short,
    }


def _outlines(log: CheckedLog, analysis: pb.GameAnalysis, language: Language) -> Iterator[Any]:
    spec = spec_of(log.verification.game)
    for request in spec.outlines(log.entries, analysis):
        request.language = language
        # As on the site, the referee's sentences then stand alone.
        with suppress(InvalidPolygon):
            yield to_json(request) | {"picture": to_json(as_paths(request))}
