"""What clients and stored data rely on. `make baselines` accepts the present API as the new one."""

import json
import subprocess
import sys
from pathlib import Path

from tests.contract import reasons
from tests.contract.document import current_document
from tests.contract.promises import PROMISES

PROTOS = Path(__file__).parents[2] / "proto"
BASELINES = Path(__file__).with_name("baseline")
OPENAPI_BASELINE = BASELINES / "openapi.json"
PROTO_BASELINE = BASELINES / "protos.binpb"
_PROSE = ("description", "summary", "example", "examples", "tags")


def buf(*arguments):
    program = Path(sys.executable).with_name("buf")
    return subprocess.run([program, *arguments], capture_output=True, text=True)


def without_prose(value, names_fields=False):
    if isinstance(value, list):
        return [without_prose(item) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: item for key, item in value.items() if names_fields or key not in _PROSE}
    return {key: without_prose(item, key == "properties") for key, item in kept.items()}


def one_entry_a_line(document):
    """Small, and a change shows in a diff as the route or the schema that it touches."""
    tables = {
        "paths": document["paths"],
        "webhooks": document["webhooks"],
        "schemas": document["components"]["schemas"],
    }
    paths, webhooks, schemas = (
        ",\n".join(f"{json.dumps(key)}: {json.dumps(table[key])}" for key in sorted(table))
        for table in map(without_prose, tables.values())
    )
    return (
        f'{{"paths": {{\n{paths}\n}}, "webhooks": {{\n{webhooks}\n}}, '
        f'"components": {{"schemas": {{\n{schemas}\n}}}}}}\n'
    )


if __name__ == "__main__":
    BASELINES.mkdir(exist_ok=True)
    for name, lines in PROMISES.items():
        (BASELINES / name).write_text("\n".join(sorted(set(lines()))) + "\n")
    OPENAPI_BASELINE.write_text(one_entry_a_line(current_document()))
    reasons.PAGE.write_text(reasons.page(), encoding="utf-8")
    built = buf("build", PROTOS, "--exclude-source-info", "-o", PROTO_BASELINE)
    sys.exit(built.stderr or built.returncode)
