"""Past games put straight into the archive, and what a database's files hold."""

import pytest

from polyhall.infra.ids import new_id
from polyhall.play.log.archive_file import pack
from polyhall.play.log.changes import note_changed
from polyhall.play.log.deleting import forget_occupants
from polyhall.school.directory.store import PEOPLE
from polyhall.school.history.sql.people import cipher_for
from polyhall_proto import pb
from tests.support.playing import Game

only_sqlite = pytest.mark.parametrize("school", ["sqlite"], indirect=True)
only_postgres = pytest.mark.parametrize("school", ["postgres"], indirect=True)


async def erase(school, person_id, *game_ids):
    person = await school.records.get(PEOPLE, person_id)
    person.body.Clear()
    await school.records.save([person])
    for game_id in game_ids:
        await forget_occupants(school.storage, game_id, {person_id})


def over_at(milliseconds):
    """A game that began and was resigned at that time."""
    game = Game("shapes", 2)
    game.entries[0].at = milliseconds
    game.send(0, pb.Resign(), at=milliseconds + 1)
    return game


async def archive_game(storage, district_id, played, people=(), lesson_id="", owner_id=""):
    """`played` is a `playing.Game`, and `people` are the ids of those in its first seats."""
    game_id = new_id(played.game_state.spec.prefix)
    owner = pb.Owner(district_id=district_id, person_id=owner_id)
    beside = {"record": pb.GameRecord(owner=owner, lesson_id=lesson_id)}
    beside |= {str(n): pb.Occupant(name="Pip", person_id=each) for n, each in enumerate(people)}
    game = pb.ArchivedGame(
        beside={name: each.SerializeToString() for name, each in beside.items()},
        entries=[entry.SerializeToString() for entry in played.entries],
    )
    (path := storage.archive.path(game_id)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pack(game_id, game))
    await note_changed(storage, district_id, game_id)
    return game_id


def forms_in(folder, person_id, secret):
    """Which forms of this id any file there has."""
    plain = person_id.encode()
    forms = {"plain": plain, "sealed": cipher_for(secret).encrypt(plain, None)}
    found = set()
    for file in folder.rglob("*"):
        try:
            content = file.read_bytes()
        except (FileNotFoundError, IsADirectoryError):
            continue
        found |= {name for name, form in forms.items() if form in content}
    return found
