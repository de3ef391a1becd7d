"""Why a link cannot be made, revoked or opened."""

from polyhall_proto.problems import (
    Forbidden,
    IllegalAction,
    InvalidRequest,
    NotFound,
    Unauthenticated,
)


class SpectatorCannotShare(Forbidden):
    en = "Only a game's players and its host may share it."
    es = "Solo pueden compartir una partida quienes la juegan y quien la organiza."


class NotYourUpload(Forbidden):
    en = "Only whoever uploaded this log, or an admin, may share it."
    es = "Solo puede compartir este registro quien lo subió o quien administra el distrito."


class NotYourShare(Forbidden):
    en = "Only whoever made a link, or the game's host, may revoke it."
    es = "Solo puede anular un enlace quien lo creó o quien organiza la partida."


class NoSuchMoment(InvalidRequest):
    last: int
    pointer: str = "/at"
    en = "This replay has steps 1 to {last}. Share one of those."
    es = "Este repaso tiene los pasos del 1 al {last}. Comparte uno de ellos."


class TooManyShares(IllegalAction):
    most: int
    en = "A replay may have {most} links at a time. Revoke one first."
    es = "Un repaso puede tener {most} enlaces a la vez. Anula uno primero."


class NoSuchShare(NotFound):
    en = "This replay never had that link."
    es = "Este repaso nunca tuvo ese enlace."


class ShareEnded(NotFound):
    en = "This link has been revoked, or has expired. Ask for a new one."
    es = "Este enlace se anuló o ya caducó. Pide uno nuevo."


class BadShareToken(Unauthenticated):
    en = "Send the link's whole token as `Authorization: Bearer TOKEN`."
    es = "Envía el token completo del enlace como `Authorization: Bearer TOKEN`."
