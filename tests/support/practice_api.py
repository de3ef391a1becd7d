"""A simulated pupil's practice, through the HTTP API."""

from tests.support.api import bearer, ok


class Practice:
    """It also plays any other seat of Sort, given the game's `id` and the seat's `token`."""

    def __init__(self, api, started):
        self.api, self.started, self.id = api, started, started["id"]
        self.path, self.headers = f"/v1/games/{self.id}", bearer(started["token"])

    @classmethod
    def start(cls, api, **asked):
        return cls(api, ok(api.post("/v1/practice", json=asked), 201))

    def view(self):
        return ok(self.api.get(self.path, headers=self.headers))

    def log(self):
        return self.api.get(f"{self.path}/log", headers=self.headers).content

    def act(self, action):
        sent = self.api.post(f"{self.path}/actions", json={"action": action}, headers=self.headers)
        return ok(sent)

    def play(self, pupil, rounds=50):
        """Gives how many answers the pupil gave: one for each polygon or relation."""
        answers, view = 0, self.view()
        for _ in range(rounds):
            if view["status"] != "playing":
                break
            question = view["state"]["question"] or self.act({"type": "flip"})["state"]["question"]
            view = self.act(pupil.answer(question))
            answers += len(question.get("polygons", "1"))
        return answers


def progress_of(reader, person_id=None):
    return ok(reader.get(f"/v1/people/{person_id or reader.id}/progress"))


def answers_in(progress):
    return sum(skill["answers"] for skill in progress["skills"])


def named_in(progress):
    return {each["id"]: each for each in progress["misconceptions"]}


def practise_until_named(member, pupil, misconception, **asked):
    """A practice has no seed, so no one number of rounds is sure to be enough."""
    for _ in range(12):
        Practice.start(member, rounds=5, **asked).play(pupil)
        if found := named_in(progress_of(member)).get(misconception):
            return found
    raise AssertionError(f"{misconception} was never named")
