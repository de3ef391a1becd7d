"""Why an export cannot be asked for, found, downloaded or deleted."""

from polyhall_proto.problems import Forbidden, InvalidRequest, NotFound, RateLimited
from polyhall_proto.wording import Words


class NoSuchExport(NotFound):
    en = "There is no such export."
    es = "Esa exportación no existe."


class NotYourExport(Forbidden):
    en = "Only whoever asked for an export, or an admin, may delete it."
    es = "Solo quien pidió una exportación, o la administración, puede eliminarla."


class TooManyExportsKept(InvalidRequest):
    most: int
    en = "You may keep {most} exports. Delete one first."
    es = "Puedes guardar {most} exportaciones. Elimina una primero."


class TooManyExportsWaiting(RateLimited):
    most: int
    en = "You have {most} exports waiting. Let them end first."
    es = "Tienes {most} exportaciones en espera. Deja que terminen primero."


class ExportNotMadeYet(InvalidRequest):
    en = "This export is not made yet. Wait until it is done."
    es = "Esta exportación aún no está lista. Espera a que termine."


class ExportHasNoFile(InvalidRequest):
    failure: Words
    en = "This export has no file. {failure}"
    es = "Esta exportación no tiene archivo. {failure}"
