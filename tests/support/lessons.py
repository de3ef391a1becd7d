"""A lesson, as a teacher's program would run it."""

from polyhall_gateway.auth.signing import Signer
from polyhall_gateway.auth.tokens import GameTokens
from tests.support.api import FOUR_POLYGONS, Game, bearer, ok


class Lesson:
    """`token` is a teacher's. Without one, the lesson's own is used."""

    def __init__(self, api, token=None, key=None, **plan):
        headers = bearer(token, key) if token else {"Idempotency-Key": key} if key else {}
        body = {"game": "polygon_capture"} | plan
        self.api = api
        self.created = ok(api.post("/v1/lessons", json=body, headers=headers), 201)
        self.id = self.created["id"]
        self.path = f"/v1/lessons/{self.id}"
        self.token = token or self.created["lesson_token"]
        self._seat_tokens = {}

    def get(self, suffix="", **params):
        return self.api.get(self.path + suffix, params=params, headers=bearer(self.token))

    def post(self, suffix, body=None, key=None):
        return self.api.post(self.path + suffix, json=body, headers=bearer(self.token, key))

    def order(self, kind, key=None):
        return ok(self.post("/actions", {"action": {"type": kind}}, key))

    def knock(self, name=None, headers=None):
        body = {"code": self.created["join_code"], "name": name}
        return self.api.post("/v1/joins", json=body, headers=headers)

    def join(self, name=None, headers=None):
        return self.keep(ok(self.knock(name, headers), 201))

    def keep(self, seated):
        """Notes a seat's token, for `game`."""
        self._seat_tokens.setdefault(seated["id"], {})[seated["seat"]] = seated["token"]
        return seated

    def ask(self, name, key=None):
        body = {"code": self.created["join_code"], "name": name}
        return self.api.post(
            "/v1/rejoins", json=body, headers={"Idempotency-Key": key} if key else {}
        )

    def id_of(self, name):
        [attendee] = [each for each in ok(self.get())["attendees"] if each["name"] == name]
        return attendee["id"]

    def change(self, guest_id, **body):
        return self.api.patch(
            f"{self.path}/guests/{guest_id}", json=body, headers=bearer(self.token)
        )

    def remove(self, guest_id):
        return self.api.delete(f"{self.path}/guests/{guest_id}", headers=bearer(self.token))

    def rows(self):
        """The names in its report."""
        return [row["name"] for row in ok(self.get("/report"))["pupils"]]

    def views(self):
        return [table["view"] for table in ok(self.get())["tables"]]

    def statuses(self):
        return [view["status"] for view in self.views()]

    def seating(self):
        """Each table's seats: a name, an AI's level, or None where it is open."""
        return [[seat["ai"] or seat["name"] for seat in view["seats"]] for view in self.views()]

    def game(self, number):
        table = ok(self.get())["tables"][number - 1]
        game = Game(self.api, table | table["view"])
        game.tokens |= self._seat_tokens.get(game.id, {})
        return game


class Asking:
    """A child's request for their seat."""

    def __init__(self, lesson, name, key=None):
        self.lesson, self.asked = lesson, ok(lesson.ask(name, key), 201)
        self.path, self.token = f"/v1/rejoins/{self.asked['id']}", self.asked["rejoin_token"]
        self.answer_path = f"{lesson.path}/rejoins/{self.asked['id']}/answer"

    def look(self, **params):
        return self.lesson.api.get(self.path, params=params, headers=bearer(self.token))

    def answer(self, kind, **details):
        body, teacher = {"answer": {"type": kind, **details}}, bearer(self.lesson.token)
        return self.lesson.api.put(self.answer_path, json=body, headers=teacher)

    def give(self, attendee_id):
        """The seat, as the child then gets it."""
        ok(self.answer("give_seat", attendee_id=attendee_id))
        return ok(self.look())["seated"]


def seat_status(api, seated):
    """401 if its token has ended, or else 200. Unlike a read, a refused action tells at once."""
    path, abort = f"/v1/games/{seated['id']}/actions", {"action": {"type": "abort"}}
    status = api.post(path, json=abort, headers=bearer(seated["token"])).status_code
    return 200 if status in (403, 409) else status


def fixed_cards(api, angle, side, headers=None):
    """Options for Polygon Capture with four polygons and these cards, in this order."""
    polygons = [{"id": name, "vertices": points} for name, points in FOUR_POLYGONS.items()]
    body = {"name": "Four", "polygons": polygons}
    deck = ok(api.post("/v1/decks", json=body, headers=headers), 201)
    cards = {"angle": angle, "side": side}
    return {"deck": deck["id"], "cards": cards, "shuffle": False, "respond_seconds": None}


def take_every_seat(system, game):
    """Gives a test the tokens that each pupil would get by signing in."""
    tokens = GameTokens(Signer(system.parts["environment"]["POLYHALL_SECRET"]))
    game.tokens |= {seat: tokens.seat(game.id, seat) for seat in range(len(game.created["seats"]))}
