"""Why two records cannot be merged."""

from polyhall_proto.problems import IllegalAction, InvalidRequest, NotFound


class NoSuchMerge(NotFound):
    en = "There is no such merge."
    es = "Esa fusión no existe."


class MergeWithSelf(InvalidRequest):
    pointer: str = "/duplicate_id"
    en = "That is the same record twice. Choose the child's other record."
    es = "Es la misma ficha dos veces. Elige la otra ficha de este estudiante."


class OnlyPupilsMerge(IllegalAction):
    en = "Only pupils' records can be merged. A badge would otherwise gain another person's rights."
    es = (
        "Solo se pueden fusionar fichas de estudiantes. De otro modo, una credencial ganaría los "
        "permisos de otra persona."
    )


class AlreadyMerged(IllegalAction):
    person_id: str
    en = "One of these records has already been merged into another."
    es = "Una de estas fichas ya se fusionó con otra."


class TooManyMerged(IllegalAction):
    most: int
    en = "One pupil can be made of at most {most} records."
    es = "Un estudiante puede reunir como máximo {most} fichas."
