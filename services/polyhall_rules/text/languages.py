"""The languages that we speak, and which one a reader wants."""

import re
from functools import lru_cache

from polyhall_proto.wording import Language as Language
from polyhall_rules.text.english import ENGLISH
from polyhall_rules.text.phrasebook import Phrasebook
from polyhall_rules.text.spanish import SPANISH

_MAX_HEADER = 256
_RANGE = re.compile(r"\s*([a-z]+|\*)(?:[-_][\w-]*)?\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?)\s*)?")

PHRASEBOOKS: dict[Language, Phrasebook] = {Language.ENGLISH: ENGLISH, Language.SPANISH: SPANISH}


def language(accept_language: str | None) -> Language:
    """The best of ours for an Accept-Language header (RFC 9110), and English if none fits."""
    return _preferred(accept_language[:_MAX_HEADER]) if accept_language else Language.ENGLISH


@lru_cache(maxsize=256)
def _preferred(header: str) -> Language:
    # A language's rank is its best weight, and then how early the header names it.
    ranks: dict[str, tuple[float, int]] = {}
    for position, item in enumerate(header.lower().split(",")):
        if match := _RANGE.fullmatch(item):
            rank = float(match[2] or 1), -position
            ranks[match[1]] = max(rank, ranks.get(match[1], rank))
    offers = {ours: ranks.get(ours) or ranks.get("*", (0, 0)) for ours in Language}
    best = max(offers, key=offers.__getitem__)
    return best if offers[best][0] > 0 else Language.ENGLISH
