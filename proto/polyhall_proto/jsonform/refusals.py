"""Why some JSON cannot be read. Each names the field, what it held and what it should hold."""

from typing import Any, Self

import orjson

from polyhall_proto.problems import InvalidRequest, Unreadable
from polyhall_proto.wording import Words

OBJECT = Words("object", en="an object", es="un objeto")
LIST = Words("list", en="a list", es="una lista")
TEXT = Words("text", en="text", es="un texto")
NUMBER = Words("number", en="a number", es="un número")
WHOLE_NUMBER = Words("whole_number", en="a whole number", es="un número entero")
BOOLEAN = Words("boolean", en="true or false", es="true o false")
TIME = Words(
    "time", en="a time such as 2026-09-01T08:30:00Z", es="una hora como 2026-09-01T08:30:00Z"
)
_LONGEST_SHOWN = 40


def shown(value: Any) -> Words:
    """What a field held, briefly."""
    if isinstance(value, list | dict):
        return LIST if isinstance(value, list) else OBJECT
    text = orjson.dumps(value).decode()
    text = text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
    return Words(text, en=text, es=text)


class NotJson(Unreadable):
    fault: Words
    line: int
    column: int
    en = "This is not JSON: {fault}: line {line} column {column}."
    es = "Esto no es JSON: {fault} en la línea {line}, columna {column}."


class BadField(InvalidRequest):
    """Each enclosing reader adds its own step to the front of the way to the field."""

    field: Words = Words("", en="The JSON", es="El JSON")
    pointer: str = ""
    _path: tuple[str | int, ...] = ()

    def inside(self, *steps: str | int) -> Self:
        path = self._path = (*steps, *self._path)
        name = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        name = name.removeprefix(".")
        self.field = Words(name, en=f"`{name}`", es=f"El campo «{name}»")
        escaped = (str(step).replace("~", "~0").replace("/", "~1") for step in path)
        self.pointer = "".join(f"/{step}" for step in escaped)
        return self


class FieldRequired(BadField):
    en = "{field} is required."
    es = "{field} es obligatorio."


class FieldWrongType(BadField):
    wanted: Words
    got: Words
    en = "{field} must be {wanted}, not {got}."
    es = "{field} debe ser {wanted}, no {got}."


class FieldNotAChoice(BadField):
    choices: list[str]
    got: Words
    en = "{field} must be one of {choices:,}, not {got}."
    es = "{field} debe ser {choices:or}, no {got}."


class FieldOutOfRange(BadField):
    least: float
    most: float
    got: Words
    en = "{field} must be from {least} to {most}, not {got}."
    es = "{field} debe estar entre {least} y {most}, y es {got}."


class FieldTooLong(BadField):
    most: int
    count: int
    en = "{field} may have at most {most} characters, not {count}."
    es = "{field} puede tener como máximo {most} caracteres, no {count}."


class FieldTooShort(BadField):
    fewest: int
    en = "{field} needs at least {fewest} characters."
    es = "{field} necesita al menos {fewest} caracteres."


class FieldEmpty(BadField):
    en = "{field} is empty."
    es = "{field} está vacío."


class FieldWrongPattern(BadField):
    pattern: str
    got: Words
    en = "{field} must be text that matches {pattern}, not {got}."
    es = "{field} debe ser un texto con la forma {pattern}, no {got}."


class FieldTooManyItems(BadField):
    most: int
    count: int
    en = "{field} may have at most {most} items, not {count}."
    es = "{field} puede tener como máximo {most:# elemento/# elementos}, no {count}."


class FieldTooFewItems(BadField):
    fewest: int
    count: int
    en = "{field} needs at least {fewest}, not {count}."
    es = "{field} necesita al menos {fewest:# elemento/# elementos}, no {count}."


class FieldWrongTuple(BadField):
    parts: list[str]
    en = "{field} must be written as [{parts:,}]."
    es = "{field} debe escribirse como [{parts:,}]."


class FieldDisagrees(BadField):
    wanted: Words
    got: Words
    en = "{field} must be {wanted}, not {got}."
    es = "{field} debe ser {wanted}, no {got}."


class FieldUnknown(BadField):
    fields: list[str]
    suggestion: str | None = None
    en = "{field} is not a field here (the fields are: {fields:,})."
    es = "{field} no existe aquí (los campos son: {fields:,})."


class FieldMisspelt(FieldUnknown, same_reason=True):
    en = "{field} is not a field here (did you mean `{suggestion}`)."
    es = "{field} no existe aquí (¿querías decir `{suggestion}`?)."


class FieldInEmptyObject(FieldUnknown, same_reason=True):
    en = "{field} is not a field here (the fields are: none)."
    es = "{field} no existe aquí (este objeto no lleva campos)."
