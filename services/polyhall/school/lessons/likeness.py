"""Whom a child may mean by the name that they typed. Only their teacher is shown the guess."""

from collections.abc import Mapping
from difflib import SequenceMatcher

from polyhall.school.directory.labels import as_heard

_MOST, _LEAST_LIKENESS = 4, 0.74


def likely_ids(typed: str, names: Mapping[str, str]) -> list[str]:
    """Best first. Namesakes come together: "Kit" may be "Kit", "Kit 2" or "Kit Lee"."""
    likeness = {id_: _likeness(typed, name) for id_, name in names.items()}
    ranked = sorted(likeness, key=lambda id_: (-likeness[id_], names[id_]))
    return [id_ for id_ in ranked[:_MOST] if likeness[id_] >= _LEAST_LIKENESS]


def _likeness(typed: str, name: str) -> float:
    heard, words = as_heard(typed), [as_heard(word) for word in name.split()]
    if heard == "".join(words):
        return 1
    if all(any(word.startswith(as_heard(part)) for word in words) for part in typed.split()):
        return 0.95
    said = [(heard, "".join(words)), *((heard, word) for word in words)]
    said += [(as_heard(typed.split()[0]), "".join(words))]
    return min(0.9, max(SequenceMatcher(None, *pair).ratio() for pair in said))
