"""Whatever a teacher does to her list from one upload to the next."""

import random

import pytest

from polyhall.school.directory.store import CLASSES, CURRENT, PEOPLE
from polyhall_proto import pb

FIRST = ["Mia", "Mya", "Max", "Jon", "John", "Ana", "Anna", "José", "Jose"]
LAST = ["Chen", "Chan", "Smith", "García", "García López"]
COLUMNS = ["Student ID", "Email"]


def lists(seed):
    """Each as its columns and rows."""
    dice, pupils = random.Random(seed), {}
    for upload in range(8):
        for number in list(pupils):
            if dice.random() < (0.9 if upload == 5 else 0.1):
                del pupils[number]
            elif dice.random() < 0.15:
                pupils[number][0] = f"{dice.choice(FIRST)} {pupils[number][0].partition(' ')[2]}"
            elif dice.random() < 0.15:
                pupils[number][1] = dice.choice(["A", "B", "AB"])
        while len(pupils) < 10:
            name = f"{dice.choice(FIRST)} {dice.choice(LAST)}"
            pupils[dice.randrange(1000, 10**6)] = [name, dice.choice(["A", "B", "AB"])]
        columns = ["Name", "Class", *(each for each in COLUMNS if dice.random() < 0.4)]
        rows = [
            {
                "Name": name,
                "Class": room,
                "Student ID": str(number),
                "Email": f"{number}@example.org",
            }
            for number, (name, rooms) in pupils.items()
            for room in rooms
        ]
        yield columns, dice.sample(rows, len(rows))


@pytest.mark.parametrize("seed", range(3))
async def test_each_row_is_one_pupil_and_the_same_list_again_changes_nothing(office, seed):
    tess = await office.add('{"name": "Tess", "role": "teacher"}')

    async def stored():
        tables = [await office.records.find(table, CURRENT) for table in (PEOPLE, CLASSES)]
        return [row.body for rows in tables for row in rows]

    for columns, rows in lists(seed):
        lines = [columns, *([row[each] for each in columns] for row in rows)]
        content = "\n".join(map(",".join, lines)).encode()
        done = await office.run(content, teacher_id=tess.id, allow_removals=99)
        classes = await office.classes()
        for room in {row["Class"] for row in rows}:
            names = sorted(row["Name"] for row in rows if row["Class"] == room)
            assert (done.status, classes[room]) == (pb.IMPORT_STATUS_DONE, ["*Tess", *names])
        before = await stored()
        await office.run(content, teacher_id=tess.id)
        assert await stored() == before
