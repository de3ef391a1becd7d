"""Which of a lesson's games belong to which table."""

from polyhall_proto import pb

MAX_TABLES = 100
MAX_GAMES = 500
"""Next games stop here. A feed's cursor has a version for each game."""


def tables_of(lesson: pb.StoredLesson) -> list[list[str]]:
    """The ids of each table's games, oldest first. The first table is number 1."""
    following = {before: link.game_id for before, link in lesson.next_games.items()}
    later = set(following.values())
    tables = [[game_id] for game_id in lesson.game_ids if game_id not in later]
    for games in tables:
        while game_id := following.get(games[-1]):
            games.append(game_id)
    return tables


def table_numbers(lesson: pb.StoredLesson) -> dict[str, int]:
    """By the id of each game."""
    return {id_: number for number, games in enumerate(tables_of(lesson), 1) for id_ in games}


def awaiting_next_game(lesson: pb.StoredLesson) -> list[str]:
    """The finished games whose next ones are decided on, and not yet opened."""
    return [before for before, link in lesson.next_games.items() if not link.game_id]


def as_table(group: pb.LessonGroup) -> pb.PlannedTable:
    return pb.PlannedTable(seats=[pb.PlannedSeat(pupils=[pupil]) for pupil in group.pupils])
