from polyhall_proto.problems import Forbidden, NotFound


class NoSuchSitting(NotFound):
    en = "Nothing has been practised in this sitting, or it is over."
    es = "En esta sesión no se ha practicado nada, o ya terminó."


class OnlyPupilsHaveProgress(NotFound):
    en = "Only a pupil's progress is kept."
    es = "Solo se guarda el progreso de los estudiantes."


class NotTheirTeacher(Forbidden):
    en = "A pupil's progress is for them, their present teachers, their principal and admins."
    es = (
        "El progreso de un estudiante solo lo ven esa persona, sus docentes actuales, "
        "su dirección y la administración."
    )
