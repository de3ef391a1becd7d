"""What FastAPI finds wrong with a parameter of the query, the path or the headers, as a refusal."""

from collections.abc import Mapping
from typing import Any

from polyhall_proto.jsonform.refusals import BOOLEAN, NUMBER, TIME, WHOLE_NUMBER
from polyhall_proto.problems import InvalidRequest
from polyhall_proto.wording import Words

_TYPES = {
    "int": WHOLE_NUMBER,
    "float": NUMBER,
    "finite": NUMBER,
    "bool": BOOLEAN,
    "datetime": TIME,
}
"""By the first word of Pydantic's name for the error, such as `int_parsing`."""


class ParameterRequired(InvalidRequest):
    parameter: str
    en = "`{parameter}` is required."
    es = "El parámetro «{parameter}» es obligatorio."


class ParameterWrongType(InvalidRequest):
    parameter: str
    wanted: Words
    en = "`{parameter}` must be {wanted}."
    es = "El parámetro «{parameter}» debe ser {wanted}."


class ParameterTooSmall(InvalidRequest):
    parameter: str
    least: float
    en = "`{parameter}` must be at least {least}."
    es = "El parámetro «{parameter}» debe ser como mínimo {least}."


class ParameterTooLarge(InvalidRequest):
    parameter: str
    most: float
    en = "`{parameter}` must be at most {most}."
    es = "El parámetro «{parameter}» debe ser como máximo {most}."


class ParameterTooLong(InvalidRequest):
    parameter: str
    most: int
    en = "`{parameter}` may have at most {most} characters."
    es = "El parámetro «{parameter}» puede tener como máximo {most} caracteres."


class ParameterNotAChoice(InvalidRequest):
    parameter: str
    choices: list[str]
    en = "`{parameter}` must be {choices:or}."
    es = "El parámetro «{parameter}» debe ser {choices:or}."


class ParameterInvalid(InvalidRequest):
    parameter: str
    en = "`{parameter}` cannot have this value."
    es = "El parámetro «{parameter}» no puede tener este valor."


def parameter_refusal(error: Mapping[str, Any]) -> InvalidRequest:
    name, limits = str(error["loc"][1]), error.get("ctx", {})
    match error["type"]:
        case "missing":
            return ParameterRequired(parameter=name)
        case "greater_than_equal":
            return ParameterTooSmall(parameter=name, least=limits["ge"])
        case "less_than_equal":
            return ParameterTooLarge(parameter=name, most=limits["le"])
        case "less_than" if isinstance(limits["lt"], int):
            return ParameterTooLarge(parameter=name, most=limits["lt"] - 1)
        case "string_too_long":
            return ParameterTooLong(parameter=name, most=limits["max_length"])
        case "enum" | "literal_error":
            # Pydantic gives them only as a sentence: 'a', 'b' or 'c'.
            return ParameterNotAChoice(parameter=name, choices=limits["expected"].split("'")[1::2])
    if wanted := _TYPES.get(error["type"].partition("_")[0]):
        return ParameterWrongType(parameter=name, wanted=wanted)
    return ParameterInvalid(parameter=name)
