"""Why a child is not let into a lesson, or a guest cannot be changed."""

from polyhall_proto.problems import IllegalAction, InvalidRequest, NotFound


class LessonLocked(IllegalAction):
    en = "This lesson is locked. Ask your teacher to let you in."
    es = "La entrada a esta lección está cerrada. Pide a tu docente que te deje entrar."


class SeatMayBeKept(IllegalAction):
    en = "If you are in this class, you may have a seat already. Ask your teacher for it."
    es = "Si eres de esta clase, puede que ya tengas un lugar. Pídeselo a tu docente."


class NotALessonsCode(IllegalAction):
    en = "This code is for one game, so there is no teacher to ask. Join with it, or ask its host."
    es = "Este código es de una sola partida. Únete con él o habla con quien la organiza."


class TooManyRejoins(IllegalAction):
    most: int
    en = "{most} children are waiting for the teacher already. Put your hand up."
    es = "Ya hay {most} estudiantes esperando a su docente. Levanta la mano."


class NoSuchRejoin(NotFound):
    en = "That request for a seat has run out, or was taken back."
    es = "Esa petición de lugar caducó o se retiró."


class RejoinAnswered(IllegalAction):
    en = "That request for a seat has been answered already."
    es = "Esa petición de lugar ya tiene respuesta."


class NoSuchGuest(NotFound):
    en = "That guest is not in this lesson. They may have just been removed."
    es = "Ese visitante no está en esta lección. Puede que lo acaben de quitar."


class GuestIsMatched(IllegalAction):
    en = "This guest has been matched to a pupil. Undo that before removing them."
    es = "Este visitante ya se identificó como estudiante. Deshaz eso antes de quitarlo."


class NotAPupil(InvalidRequest):
    en = "Choose a pupil who is still on the roster."
    es = "Elige a un estudiante que siga en la lista."
