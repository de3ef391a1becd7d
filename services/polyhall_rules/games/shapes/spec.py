from polyhall_proto import pb
from polyhall_rules.core.spec import GameSpec

SHAPES = GameSpec(
    kind=pb.GAME_KIND_SHAPES,
    title="Shapes",
    spanish_title="Formas",
    prefix="sh",
    folder=__package__,
    seats=range(2, 3),
    table_size=2,
    home="shapes",
    referee="shapes",
    has_mistakes=True,
    has_board=True,
    engine_levels=(pb.AI_LEVEL_HARD, pb.AI_LEVEL_EXPERT),
)
