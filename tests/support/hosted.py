"""One hosted system for the whole run. Each test makes districts of its own in it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from polyhall_cli.commands.district import app as district_commands
from tests.support.api import Api, bearer, ok
from tests.support.postgres import LocalPostgres
from tests.support.stores import without_policy
from tests.support.system import System, eventually

ENVIRONMENT = {"POLYHALL_PRIVATE_ISSUER_HOSTS": "localhost"}


def _run(folder, **settings):
    with System(folder, "--hosted", environment=ENVIRONMENT | settings) as running:
        # It is printed only while there is no district.
        running.first_link = next(line for line in running.process.stdout if "#setup=" in line)
        yield running
        assert without_policy(running.redis, running.data) == []
    assert '"level": "error"' not in running.errors.read_text()


@pytest.fixture(scope="session")
def hosted_on_sqlite(tmp_path_factory):
    yield from _run(tmp_path_factory.mktemp("hosted"))


@pytest.fixture(scope="session")
def hosted_on_postgres(tmp_path_factory, postgres):
    url = postgres.fresh_database()
    yield from _run(tmp_path_factory.mktemp("hosted"), POLYHALL_DATABASE_URL=url)


@pytest.fixture(scope="session")
def postgres():
    with LocalPostgres() as server:
        yield server


@pytest.fixture(scope="session")
def hosted(hosted_on_sqlite):
    return hosted_on_sqlite


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def on_each_database(request):
    """A module that says `hosted = on_each_database` runs its tests on both."""
    return request.getfixturevalue(f"hosted_on_{request.param}")


@pytest.fixture
def district(hosted):
    return District(hosted)


def operate(system, *arguments):
    """Runs `polyhall district ...`, in a thread, so that an async test may call it too."""
    command = ["district", *arguments, "--data", str(system.data)]
    with ThreadPoolExecutor() as thread:
        return thread.submit(CliRunner().invoke, district_commands, command).result()


class Member(Api):
    """The API as one key or person uses it. `id` is that key's or that person's."""

    def __init__(self, url, token, member_id=None):
        super().__init__(url)
        self.token, self.id = token, member_id
        self.headers.update(bearer(token))

    def import_roster(self, content, **options):
        """The import, once it has ended."""
        job = ok(self.post("/v1/roster-imports", content=content, params=options), 202)
        return self.ended(f"/v1/roster-imports/{job['id']}")

    def export(self, **body):
        """The export, once it has ended."""
        return self.ended(f"/v1/exports/{ok(self.post('/v1/exports', json=body), 202)['id']}")

    def ended(self, job_path):
        def ended():
            latest = ok(self.get(job_path))
            return latest["status"] not in ("queued", "running") and latest

        return eventually(ended, seconds=150)


class District:
    """`admin` holds its first key. Those whom `person` adds are signed in."""

    def __init__(self, system, name="Test district"):
        made = operate(system, "create", name, "--json")
        assert made.exit_code == 0, made.output
        self.system = system
        self.id, token = json.loads(made.stdout).values()
        self.admin = Member(system.url, token, token.split(".")[2])

    def key(self, *scopes):
        made = ok(self.admin.post("/v1/keys", json={"name": "Test", "scopes": scopes}), 201)
        return Member(self.system.url, made["token"], made["id"])

    def add(self, name, role="pupil", **details):
        """The id of a new person."""
        body = {"name": name, "role": role, **details}
        return ok(self.admin.post("/v1/people", json=body), 201)["id"]

    def person(self, role, name="Pip Prism", **details):
        return self.sign_in(self.add(name, role, **details))

    def sign_in(self, person_id):
        badge = ok(self.admin.post(f"/v1/people/{person_id}/badge"), 201)
        session = ok(self.system.api.post("/v1/sessions", json={"badge": badge["code"]}), 201)
        return Member(self.system.url, session["token"], person_id)

    def school_class(self, teacher, *pupil_names, name="Room 12"):
        """The class as the API shows it, with a new pupil for each name."""
        pupil_ids = [self.add(each) for each in pupil_names]
        body = {"name": name, "teacher_ids": [teacher.id], "pupil_ids": pupil_ids}
        return ok(self.admin.post("/v1/classes", json=body), 201)
