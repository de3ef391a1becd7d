"""Why a game or an upload cannot be looked back at."""

from polyhall_proto.problems import Forbidden, Internal, InvalidRequest, NotFound


class GameNotEnded(Forbidden):
    en = "This game has not ended yet."
    es = "Esta partida todavía no ha terminado."


class NoSuchReplay(NotFound):
    en = "There is no such replay."
    es = "Ese registro no existe o ya caducó."


class ReplayNotVerified(InvalidRequest):
    en = "This log is not verified yet. Wait for its status to say so."
    es = "Este registro todavía no está verificado. Espera a que lo esté."


class ReplayRejected(InvalidRequest):
    version: int
    en = "This log was rejected at version {version}."
    es = "Este registro fue rechazado en la versión {version}."


class RejectedEarlier(InvalidRequest):
    """Release 0.1 kept only an English sentence."""

    en = "This log does not verify. Upload it again to see why."
    es = "Este registro no se pudo verificar. Súbelo otra vez para ver por qué."


class ReplayFileLost(NotFound):
    en = "The server has lost this log's file. Upload it again."
    es = "El servidor perdió el archivo de este registro. Súbelo otra vez."


class VerifierFailed(Internal):
    en = "Something went wrong on the server with this log."
    es = "Algo falló en el servidor con este registro."


class LogFromTheFuture(InvalidRequest):
    en = "This log's times are in the future, so play cannot go on from it."
    es = "Las horas de este registro están en el futuro, así que no se puede seguir jugando."


class ForkSourceUnclear(InvalidRequest):
    en = "Say what to fork with either `game_token` or `replay_id`."
    es = "Indica de qué partida seguir con `game_token` o con `replay_id`, y solo con uno."
