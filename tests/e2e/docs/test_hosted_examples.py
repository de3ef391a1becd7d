"""The examples for a hosted server."""

import json
import re

import pytest
from oidc_provider_mock import run_server_in_thread

from tests.support.api import ok, refused
from tests.support.examples import at, runs, shell
from tests.support.exports import Exported
from tests.support.hosted import Member
from tests.support.rosters import CLEVER, zipped


@pytest.fixture
def as_admin(district, tmp_path):
    """Runs a script with the variables that the page on districts sets."""
    given = {
        "API": f"{district.system.url}/v1",
        "AUTH": f"Authorization: Bearer {district.admin.token}",
    }
    return lambda script, **more: shell(script, tmp_path, **given, **more)


@runs("districts.md", founding="district create", adding="TEACHER=", playing="/badges")
def test_a_script_leads_to_a_pupil_at_a_table(founding, adding, playing, hosted, tmp_path):
    (tmp_path / ".polyhall").symlink_to(hosted.data)
    said = shell(at(hosted, founding.text + adding.text + playing.text), tmp_path)
    badge = re.search(r"Pip Prism (\S+)", said)[1]
    pip = Member(
        hosted.url, ok(hosted.api.post("/v1/sessions", json={"badge": badge}), 201)["token"]
    )
    (game,) = ok(pip.get("/v1/games"))["games"]
    seated = ok(pip.post(f"/v1/games/{game['id']}/tokens"), 201)
    assert (seated["status"], seated["seats"][seated["seat"]]["name"]) == ("playing", "Pip Prism")


@runs("districts.md", "sign-in-provider")
def test_a_provider_gives_the_district_a_link(example, district, as_admin, monkeypatch):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    with run_server_in_thread() as server:
        mock = f"http://localhost:{server.server_port}"
        said = as_admin(re.sub(r'https://[^"]+', mock, example.commands))
    assert said.endswith(f"/#district={district.id}\n")


@runs("privacy.md", "erasure")
def test_a_pupil_is_exported_and_erased(example, district, as_admin, tmp_path):
    pupil = district.add("Pip Prism")
    as_admin(example.text, PUPIL=pupil)
    assert json.loads((tmp_path / "pupil.json").read_text())["person"]["name"] == "Pip Prism"
    assert "Lo que Polyhall guarda sobre Pip Prism" in (tmp_path / "pupil.html").read_text()
    refused(district.admin.get(f"/v1/people/{pupil}"), 404, "not_found")
    assert ok(district.admin.get("/v1/retention")) == {"days": 400}


@runs("merging.md", "DUPLICATE")
def test_two_records_are_merged(example, district, as_admin):
    pupil, duplicate = district.add("Pip Prism"), district.add("Pipp Prism")
    assert "Pip Prism" in as_admin(example.text, PUPIL=pupil, DUPLICATE=duplicate)
    refused(district.admin.get(f"/v1/people/{duplicate}"), 404, "not_found")


@runs("usage.md", "usage.csv")
def test_usage_is_counted(example, district, as_admin, tmp_path):
    ok(district.admin.post("/v1/schools", json={"name": "Hexagon Hill"}), 201)
    assert json.loads(as_admin(example.text))["games"] == 0
    assert (tmp_path / "usage.csv").read_text().count("Hexagon Hill,") == 44


@runs("exports.md", "term.zip")
def test_a_term_is_exported_with_a_key_that_only_reads(example, as_admin, tmp_path):
    as_admin(example.text)
    assert "decisions.csv" in Exported((tmp_path / "term.zip").read_bytes()).files


@runs("rosters.md", "dry_run")
def test_a_roster_is_tried_out(example, as_admin, tmp_path):
    (tmp_path / "export.zip").write_bytes(zipped(CLEVER))
    sending, asking = example.text.splitlines()
    job = json.loads(as_admin(sending))
    asked = json.loads(as_admin(asking.replace("/ID", f"/{job['id']}")))
    assert (asked["id"], asked["dry_run"]) == (job["id"], True)
