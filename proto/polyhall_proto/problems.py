"""The kinds of refusal, each with a stable `code`, over HTTP and gRPC alike.

What is raised is a *reason*: a subclass of a kind, declared near the rule that it states. Its name
in snake case is the public `reason`, and its annotations are the public `values`.

    class PegTooFar(IllegalAction):
        start: str
        end: str
        en = "A peg moves one square: {end} is not next to {start}."
        es = "El peón avanza una sola casilla: {end} no está junto a {start}."

    raise PegTooFar(start="a1", end="c3")

`wording.py` says what the sentences may hold. Where one rule reads better in other words, subclass
its reason with `same_reason=True`: programs then have one name to look for.
"""

import re
from functools import cached_property
from inspect import get_annotations
from typing import Any, ClassVar, Self, dataclass_transform

import orjson

from polyhall_proto import pb
from polyhall_proto.wording import Language, Worded, fill, json_value


@dataclass_transform(kw_only_default=True, eq_default=False)
class Problem(Exception, Worded):
    """A refusal. Its sentences name the cause in words that a player can act on."""

    code: ClassVar[str]
    status: ClassVar[int]
    en: ClassVar[str]
    es: ClassVar[str]
    value_types: ClassVar[dict[str, Any]] = {}
    reason = ""

    def __init_subclass__(cls, *, same_reason: bool = False) -> None:
        public = {name: kind for name, kind in get_annotations(cls).items() if name[0] != "_"}
        cls.value_types = cls.value_types | public
        if taken := cls.value_types.keys() & {*dir(Problem), *get_annotations(Problem)}:
            raise TypeError(f"{cls.__name__} cannot call a value {taken.pop()}.")
        if "en" in vars(cls) and not same_reason:
            cls.reason = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def __init__(self, **values: object) -> None:
        if not self.reason:
            raise TypeError(f"{type(self).__name__} is not a reason: raise a subclass with words.")
        vars(self).update(values)

    @classmethod
    def for_operator(cls, detail: str) -> Self:
        """For what only a terminal or the server's log shows, which need only be in English."""
        return cls._from_parts(cls.code, {}, dict.fromkeys(Language, detail))

    @staticmethod
    def from_message(refusal: pb.Refusal) -> "Problem":
        """It is of the same kind, but not of the reason's class, which may not be loaded here."""
        sentences = {each: refusal.translations.get(each, refusal.detail) for each in Language}
        values = orjson.loads(refusal.values or "{}")
        return BY_CODE[refusal.code]._from_parts(refusal.reason or refusal.code, values, sentences)

    def to_message(self) -> pb.Refusal:
        others = (language for language in Language if language is not Language.ENGLISH)
        return pb.Refusal(
            code=self.code,
            reason=self.reason,
            values=orjson.dumps(self.values).decode(),
            detail=self.detail,
            translations={language.value: self.worded(language) for language in others},
        )

    @cached_property
    def values(self) -> dict[str, Any]:
        return {name: json_value(getattr(self, name)) for name in self.value_types}

    @cached_property
    def sentences(self) -> dict[Language, str]:
        values = {name: getattr(self, name) for name in self.value_types}
        return {language: fill(getattr(self, language), values, language) for language in Language}

    @property
    def detail(self) -> str:
        return self.worded(Language.ENGLISH)

    def worded(self, language: Language) -> str:
        return self.sentences[language]

    def as_json(self) -> Any:
        """As the cause of another refusal."""
        return {"reason": self.reason, "values": self.values}

    def __str__(self) -> str:
        return self.detail

    def __reduce__(self) -> tuple[Any, ...]:
        return _blank, (type(self),), vars(self)

    @classmethod
    def _from_parts(
        cls, reason: str, values: dict[str, Any], sentences: dict[Language, str]
    ) -> Self:
        problem: Self = _blank(cls)
        problem.reason, problem.values, problem.sentences = reason, values, sentences
        return problem


def _blank(kind: type[Problem]) -> Any:
    return kind.__new__(kind)


class InvalidRequest(Problem):
    """A field is wrong, missing or out of range."""

    code, status = "invalid_request", 422


class Unreadable(InvalidRequest):
    """The body cannot be parsed."""

    status = 400


class BadRange(InvalidRequest):
    """The `Range` cannot be read, or lies beyond the end of the file."""

    status = 416


class InvalidPolygon(Problem):
    """The vertices do not make a polygon."""

    code, status = "invalid_polygon", 422


class IllegalAction(Problem):
    """The action is against the rules."""

    code, status = "illegal_action", 422


class IdempotencyConflict(Problem):
    """The idempotency key was used for another request."""

    code, status = "idempotency_conflict", 422


class Unauthenticated(Problem):
    """The credential is missing or not valid."""

    code, status = "unauthenticated", 401


class TokenEnded(Unauthenticated):
    """The token was valid once."""

    en = (
        "This token has ended: its seat was reissued, or its holder's access ended. "
        "Sign in to get a new one, or ask the host."
    )
    es = (
        "Este acceso ya no vale: el lugar se entregó de nuevo o se terminó el permiso. "
        "Entra con tu cuenta otra vez o pide ayuda a quien organiza la partida."
    )


class Forbidden(Problem):
    """The credential does not allow this."""

    code, status = "forbidden", 403


class NotFound(Problem):
    """There is no such thing, or it is not the caller's to know of."""

    code, status = "not_found", 404


class MethodNotAllowed(Problem):
    """The route exists, but not for this method."""

    code, status = "method_not_allowed", 405


class NotYourTurn(Problem):
    """The game is not waiting for this seat."""

    code, status = "not_your_turn", 409


class StaleVersion(Problem):
    """The request was meant for an earlier moment."""

    code, status = "stale_version", 409


class GameOver(Problem):
    """The game has ended."""

    code, status = "game_over", 409


class GamePaused(Problem):
    """The host has paused the game."""

    code, status = "game_paused", 409


class TooLarge(Problem):
    """The request is over a size limit."""

    code, status = "too_large", 413


class RateLimited(Problem):
    """Too many requests. Try again after `Retry-After`."""

    code, status = "rate_limited", 429
    seconds_to_wait = 1


class Internal(Problem):
    """A fault of ours. Its cause is in the server's log."""

    code, status = "internal", 500
    en = "Something went wrong on the server."
    es = "Algo falló en el servidor."


class Unavailable(Problem):
    """A part is down or busy. Try again after `Retry-After`, with the same idempotency key."""

    code, status = "unavailable", 503


BY_CODE: dict[str, type[Problem]] = {kind.code: kind for kind in Problem.__subclasses__()}
