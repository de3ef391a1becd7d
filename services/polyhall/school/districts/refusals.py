"""Why a district's key cannot be made or found."""

from polyhall_proto.problems import InvalidRequest, NotFound


class NoSuchKey(NotFound):
    en = "There is no such key."
    es = "Esa clave no existe."


class TooManyKeys(InvalidRequest):
    most: int
    en = "A district may have {most} keys. Revoke one first."
    es = "Un distrito puede tener {most} claves. Revoca una primero."
