"""A class with assignments, and pupils who do them."""

from random import Random

from tests.support.api import bearer, ok
from tests.support.pupils import Pupil
from tests.support.schools import from_now
from tests.support.system import eventually


def day_in(days):
    return from_now(days=days)[:10]


class Room:
    """`pupils` has each one by name, signed in."""

    def __init__(self, district, *names):
        self.district, self.teacher = district, district.person("teacher", "Tess Tangent")
        made = district.school_class(self.teacher, *names)
        self.id = made["id"]
        self.pupils = {each["name"]: district.sign_in(each["id"]) for each in made["pupils"]}

    def request(self, **details):
        work = {} if "game" in details else {"practice": {"rounds": 1}}
        return {"class_id": self.id, "title": "Corners", "due_on": day_in(7)} | work | details

    def assign(self, **details):
        """Gives its path."""
        made = ok(self.teacher.post("/v1/assignments", json=self.request(**details)), 201)
        return f"/v1/assignments/{made['id']}"

    def work(self, path):
        """As the teacher sees it, by label."""
        return {each["label"]: each for each in ok(self.teacher.get(path))["pupils"]}

    def until(self, path, label, status):
        eventually(lambda: self.work(path)[label]["status"] == status, 90)
        return self.work(path)[label]


def own_assignments(pupil):
    return ok(pupil.get("/v1/me/assignments"))["assignments"]


def ask_to_start(pupil, path):
    return pupil.post(path.replace("/v1/", "/v1/me/") + "/game")


class Try:
    """A pupil's game of an assignment."""

    def __init__(self, pupil, path):
        self.pupil, self.view = pupil, ok(ask_to_start(pupil, path))
        self.id, self.token = self.view["id"], self.view["token"]

    def act(self, action, token=None):
        path, headers = f"/v1/games/{self.id}/actions", bearer(token or self.token)
        self.view = ok(self.pupil.post(path, json={"action": action}, headers=headers))
        return self.view

    def finish(self):
        """Sort, as a simulated pupil who makes no slips."""
        child = Pupil(Random(0), slips=0)
        while self.view["status"] != "finished":
            question = (
                self.view["state"]["question"] or self.act({"type": "flip"})["state"]["question"]
            )
            self.act(child.answer(question))
        return self
