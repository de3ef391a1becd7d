"""Whether two names look like one child's.

Brothers and sisters have names that are closer than most typing errors, so no distance will do.
Only the slips that seldom make another name count as the same.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from enum import IntEnum

NameWords = tuple[str, ...]

_BETWEEN_WORDS = re.compile(r"[\s,-]+")
_UNMARKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_GENERATIONS = frozenset({"jr", "sr", "ii", "iii", "iv"})
_VOWELS = "aeiouy"
_SHORT_WORD, _LETTERS_FOR_TWO_SLIPS, _CLOSE_RATIO = 3, 9, 0.6


class Likeness(IntEnum):
    NONE = 0
    CLOSE = 1  # worth asking about
    RESPELT = 2  # a slip of the hand, or a name more or less
    EQUAL = 3  # but for case, accents, punctuation, spacing and order


def words_of(name: str) -> NameWords:
    """Without case, punctuation or the accents of Latin, Greek and Cyrillic letters."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_UNMARKED)
    words = ("".join(filter(_counts, word)) for word in _BETWEEN_WORDS.split(plain))
    return tuple(filter(None, words))


def in_any_order(words: NameWords) -> str:
    return " ".join(sorted(words))


def likeness(one: NameWords, other: NameWords) -> Likeness:
    if not one or not other:
        return Likeness.NONE
    if sorted(one) == sorted(other) or "".join(one) == "".join(other):
        return Likeness.EQUAL
    mine, theirs = _without(one, other), _without(other, one)
    if any(map(str.isdigit, "".join(mine + theirs))):
        return Likeness.NONE
    if not mine or not theirs:
        is_longer = one[0] == other[0] and _GENERATIONS.isdisjoint(mine + theirs)
        return Likeness.RESPELT if is_longer else Likeness.CLOSE
    if len(mine) != len(theirs):
        return Likeness.CLOSE if one[0] == other[0] else Likeness.NONE
    pairs = list(zip(mine, theirs, strict=True))
    most_slips = 1 + (max(len("".join(one)), len("".join(other))) >= _LETTERS_FOR_TWO_SLIPS)
    if len(pairs) <= most_slips and all(
        _is_slip(a, b, in_first_name=a == one[0] or b == other[0]) for a, b in pairs
    ):
        return Likeness.RESPELT
    has_new_surname = len(pairs) == 1 < len(one) and one[0] == other[0]
    return Likeness.CLOSE if has_new_surname or all(map(_are_close, pairs)) else Likeness.NONE


def _is_slip(one: str, other: str, *, in_first_name: bool) -> bool:
    """One letter is missing or wrong, or two have changed places."""
    short, long = sorted((one, other), key=len)
    if len(short) == 1 and not in_first_name:
        return long.startswith(short)  # "Mia C."
    start = _shared_start(short, long)
    end = _shared_start(short[start:][::-1], long[start:][::-1])
    was, becomes = short[start : len(short) - end], long[start : len(long) - end]
    if len(becomes) == 2 and was == becomes[::-1]:
        return not in_first_name or (start > 0 and len(long) > _SHORT_WORD)  # Amy and May
    if len(becomes) > 1 or len(long) <= _SHORT_WORD:  # Mia and Mya
        return False
    if not in_first_name:
        return True
    vowels = sum(letter in _VOWELS for letter in was + becomes)
    if start == 0 or (end == 0 and vowels):  # Jayden and Kayden, Mario and Maria
        return False
    if was:  # Kira and Kara, Jayden and Jaylen
        return len(long) > (_SHORT_WORD + 1 if vowels == 2 else 2 * _SHORT_WORD)
    return len(short) > _SHORT_WORD or becomes in ("h", long[start - 1])  # Mia and Mila


def _shared_start(short: str, long: str) -> int:
    return next((place for place, each in enumerate(short) if each != long[place]), len(short))


def _are_close(words: tuple[str, str]) -> bool:
    short, long = sorted(words, key=len)
    return long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= _CLOSE_RATIO


def _without(words: NameWords, others: NameWords) -> list[str]:
    return list((Counter(words) - Counter(others)).elements())


def _counts(character: str) -> bool:
    """In many scripts a mark is a vowel, and no accent."""
    is_vowel = character > "\u08ff" and unicodedata.category(character) in ("Mn", "Mc")
    return character.isalnum() or is_vowel


def are_mostly_the_same(names: Iterable[str], others: Iterable[str]) -> bool:
    ones, twos = ({in_any_order(words_of(name)) for name in each} for each in (names, others))
    return 2 * len(ones & twos) >= max(len(ones), len(twos))
