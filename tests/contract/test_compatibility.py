import json
import shutil
from functools import reduce
from operator import getitem

import pytest

from tests.contract.baselines import BASELINES, OPENAPI_BASELINE, PROTO_BASELINE, PROTOS, buf
from tests.contract.breaks import breaks
from tests.contract.document import current_document
from tests.contract.promises import PROMISES, signature

ADVICE = "If no release has had what changed, accept it with `make baselines`."
GONE = object()
NULLABLE = {"anyOf": [{"type": "integer"}, {"type": "null"}]}
GAME = "paths /v1/games/{game_id} get"


def edited(place, value):
    """The baseline, with one value changed. A place that names no path is in the schemas."""
    document = json.loads(OPENAPI_BASELINE.read_text())
    *steps, last = [int(step) if len(step) == 1 else step for step in place.split()]
    parent = reduce(getitem, steps, document | document["components"]["schemas"])
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return json.loads(OPENAPI_BASELINE.read_text()), document


def test_the_http_api_keeps_every_promise_of_its_baseline():
    assert breaks(json.loads(OPENAPI_BASELINE.read_text()), current_document()) == [], ADVICE


def test_the_protos_keep_every_promise_of_their_baseline():
    compared = buf("breaking", PROTOS, "--against", PROTO_BASELINE)
    assert compared.returncode == 0, compared.stdout + compared.stderr + ADVICE


@pytest.mark.parametrize("name", PROMISES)
def test_commands_settings_and_the_client_keep_every_line_of_their_baselines(name):
    promised = (BASELINES / name).read_text().splitlines()
    assert set(promised) - set(PROMISES[name]()) == set(), ADVICE


@pytest.mark.parametrize(
    ("changed", "is_break"),
    [
        (lambda code, name=None, *, seat=0: None, False),
        (lambda code, seat=0, name=None: None, True),
        (lambda code, name=None, *, seat: None, True),
        (lambda code, *, name=None: None, True),
        (lambda key, name=None: None, True),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(changed, is_break):
    promised = set(signature("join", lambda code, name=None: None))
    assert bool(promised - set(signature("join", changed))) == is_break


def test_a_renumbered_field_is_caught(tmp_path):
    shutil.copytree(PROTOS, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.py*"))
    table = tmp_path / "polyhall_proto" / "v1" / "table.proto"
    table.write_text(table.read_text().replace("uint32 winners = 1", "uint32 winners = 99"))
    compared = buf("breaking", tmp_path, "--against", PROTO_BASELINE)
    assert compared.returncode != 0
    assert '"winners" on message "GameFinished" was deleted' in compared.stdout


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("paths /v1/joins", GONE, "POST /v1/joins is gone"),
        (f"{GAME} operationId", "show", "has another operation id"),
        (f"{GAME} responses 200", GONE, "no longer answers 200"),
        (f"{GAME} parameters 1", GONE, "query:at is gone"),
        (f"{GAME} parameters 1 required", True, "query:at is now required"),
        ("paths /healthz get security", [{"account": []}], "no longer accepts no credential"),
        ("View properties winners", GONE, "View.winners is gone"),
        ("View properties version", {"type": "string"}, "View.version is no longer integer"),
        ("View properties version", NULLABLE, "View.version may now be null"),
        ("Ticket required", ["ticket"], "Ticket.expires_at may now be missing"),
        ("NoticeData properties seats", GONE, "NoticeData.seats is gone"),
        ("GameStatus enum 0", GONE, "GameStatus has lost the value waiting"),
        ("Event oneOf 0", GONE, "Event is no longer GameCreatedEvent"),
        ("JoinRequest required", ["code", "name"], "JoinRequest.name is now required"),
        ("ShapesOptionsInput properties rows maximum", 20, "rows has a stricter maximum"),
        ("ShapesOptionsInput properties rows default", 8, "rows has another default"),
    ],
)
def test_each_kind_of_break_is_caught(place, value, complaint):
    [found] = breaks(*edited(place, value))
    assert found.endswith(complaint)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /v1/trophies", {"get": {}}),
        ("View properties mood", {"type": "string"}),
        ("JoinRequest properties colour", {"type": "string"}),
        ("GameKind enum", ["shapes", "polygon_capture", "doodle", "sort", "tangram"]),
        ("ShapesOptionsInput properties rows maximum", 30),
    ],
)
def test_an_addition_is_no_break(place, value):
    assert breaks(*edited(place, value)) == []
