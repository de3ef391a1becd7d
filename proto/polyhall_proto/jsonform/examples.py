"""An example of any message: its own `(example)`, or one put together from its fields."""

from typing import Any

from polyhall_proto.jsonform import layout
from polyhall_proto.jsonform.layout import Descriptor, Field
from polyhall_proto.jsonform.reading import parse
from polyhall_proto.v1.json_pb2 import FORM_BARE, FORM_TUPLE, FORM_UNION

_PLAIN = {
    "boolean": False,
    "integer": 1,
    "number": 0.5,
    "time": "2026-09-01T08:30:00.000Z",
    "object": {},
}


def example_of(message: Descriptor) -> Any:
    if written := layout.example(message):
        return parse(written)
    fields, form = layout.fields(message), layout.form(message)
    if form == FORM_UNION:
        return {layout.tag_key(message): fields[0].name, **example_of(fields[0].message)}
    if form == FORM_BARE:
        return _value(fields[0])
    if form == FORM_TUPLE:
        return [_value(field) for field in fields]
    example: dict[str, Any] = {}
    for field in fields:
        example |= _value(field) if field.spec.inline else {field.name: _value(field)}
    return example


def _value(field: Field) -> Any:
    if field.kind == "message":
        one = example_of(field.message)
    elif field.spec.default:
        return parse(field.spec.default)
    elif field.kind == "enum":
        one = next(iter(layout.enum_names(field.value.enum_type).values()))
    else:
        one = _PLAIN.get(field.kind, f"<{field.name}>")
    return {"<key>": one} if field.is_map else [one] if field.is_list else one
