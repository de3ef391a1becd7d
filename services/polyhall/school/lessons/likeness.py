"""Whom a child may mean by the name that they typed. Only their teacher is shown the guess."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from polyhall.school.directory.labels import as_heard

_MOST, _LEAST_LIKENESS = 4, 0.74


def likely_ids(typed: str, names: Mapping[str, str]) -> list[str]:
    """Best first. Namesakes come together: "Kit" may be "Kit", "Kit 2" or "Kit Lee"."""
    words = _words(typed)
    likeness = {id_: _likeness(words, _words(name)) for id_, name in names.items()}
    ranked = sorted(likeness, key=lambda id_: (-likeness[id_], names[id_]))
    return [id_ for id_ in ranked[:_MOST] if likeness[id_] >= _LEAST_LIKENESS]


def _likeness(typed: Sequence[str], name: Sequence[str]) -> float:
    """The same name is best, then one that was cut short, and then one that was misspelled."""
    said, whole = "".join(typed), "".join(name)
    if said == whole:
        return 1
    if all(any(word.startswith(part) for word in name) for part in typed):
        return 0.95
    pairs = [(said, whole), (typed[0], whole), *((said, word) for word in name)]
    matchers = (SequenceMatcher(None, *pair) for pair in pairs)
    close = (each.ratio() for each in matchers if each.quick_ratio() >= _LEAST_LIKENESS)
    return min(0.9, max(close, default=0))


def _words(name: str) -> list[str]:
    return [as_heard(word) for word in name.split()]
