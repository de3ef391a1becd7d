"""What a caller is told when Redis fails, or does not hold what was asked for."""

from polyhall_proto.problems import IdempotencyConflict, NotFound, StaleVersion, Unavailable


class StoreUnavailable(Unavailable):
    en = "The game store cannot be reached. Try again shortly."
    es = "No hay conexión con el almacén de partidas. Inténtalo de nuevo en un momento."


class StoreRefusing(StoreUnavailable, same_reason=True):
    en = "The game store cannot take this now. Try again shortly."
    es = "El almacén de partidas no puede guardar esto ahora. Inténtalo de nuevo en un momento."


class StoreRearranging(StoreUnavailable, same_reason=True):
    en = "The game store is being rearranged. Try again shortly."
    es = "El almacén de partidas se está reorganizando. Inténtalo de nuevo en un momento."


class StoreNotFound(StoreUnavailable, same_reason=True):
    en = "The game store cannot be found. Try again shortly."
    es = "No se encuentra el almacén de partidas. Inténtalo de nuevo en un momento."


class StoreWithoutSlots(StoreUnavailable, same_reason=True):
    en = "The cluster has no slots assigned."
    es = "El almacén de partidas aún no está configurado."


class NoSuchDistrict(NotFound):
    en = "There is no such district."
    es = "Ese distrito no existe."


class IdempotencyKeyReused(IdempotencyConflict):
    en = "This Idempotency-Key was used for a different request. Use a new key for a new one."
    es = (
        "Esta Idempotency-Key ya se usó para otra petición. Usa una nueva para cada petición nueva."
    )


class ChangedMeanwhile(StaleVersion):
    en = "Someone else changed this at the same moment. Try again."
    es = "Alguien más cambió esto al mismo tiempo. Inténtalo de nuevo."


class NoSuchRecord(NotFound):
    en = "There is no such record."
    es = "Ese registro no existe."


class RewriteFailed(Unavailable):
    en = "Redis could not rewrite its append-only file."
    es = "Redis no pudo reescribir su archivo de datos."
