"""Why a request is refused before any route's own rules are asked."""

from polyhall_proto.problems import (
    BadRange,
    Forbidden,
    InvalidRequest,
    MethodNotAllowed,
    NotFound,
    TooLarge,
    Unavailable,
    Unreadable,
)


class NoSuchFile(NotFound):
    en = "There is no such file."
    es = "Ese archivo no existe."


class BodyCutShort(Unreadable):
    en = "The connection closed before the whole body arrived."
    es = "La conexión se cerró antes de que llegara todo."


class BodyTooLarge(TooLarge):
    most_bytes: int
    en = "The body may have at most {most_bytes} bytes."
    es = "El contenido enviado puede tener como máximo {most_bytes} bytes."


class IdempotencyKeyWrongLength(InvalidRequest):
    most: int
    en = "An Idempotency-Key has 1 to {most} characters."
    es = "Una Idempotency-Key tiene de 1 a {most} caracteres."


class IdempotencyKeyNotUuid(InvalidRequest):
    en = "Without a credential, an Idempotency-Key must be a UUID."
    es = "Sin credencial, una Idempotency-Key debe ser un UUID."


class OriginNotAllowed(Forbidden):
    en = "This page may not make this call. See POLYHALL_CORS_ORIGINS."
    es = "Esta página no puede hacer esta llamada. Consulta POLYHALL_CORS_ORIGINS."


class FileJustDeleted(NotFound):
    en = "The file has just been deleted."
    es = "El archivo se acaba de borrar."


class RangeNotSatisfiable(BadRange):
    size: int
    en = "Send a `Range` such as `bytes=1000-`. The file has {size} bytes."
    es = "Envía un `Range` como `bytes=1000-`. El archivo tiene {size} bytes."


class FileTooLarge(TooLarge):
    most_megabytes: int
    en = "This file may have at most {most_megabytes} MB."
    es = "Este archivo puede tener como máximo {most_megabytes} MB."


class CannotStoreFile(Unavailable):
    en = "The server cannot store a file now. Try again later."
    es = "El servidor no puede guardar un archivo ahora. Inténtalo más tarde."


class NoSuchRoute(NotFound):
    en = "There is no such route. /openapi.json lists them all."
    es = "Esa ruta no existe. En /openapi.json están todas."


class WrongMethod(MethodNotAllowed):
    method: str
    en = "This route does not take {method}."
    es = "Esta ruta no acepta {method}."


class UnreadableRequest(Unreadable):
    en = "This request cannot be read."
    es = "Esta petición no se puede leer."
