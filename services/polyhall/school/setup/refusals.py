"""Why a setup link does not work."""

from polyhall_proto.problems import InvalidRequest, Unauthenticated


class SetupLinkNotValid(Unauthenticated):
    en = "This link was not made by this server. Check that all of it was copied."
    es = "Este enlace no es de este servidor. Revisa que se haya copiado completo."


class SetupLinkExpired(Unauthenticated):
    days: int
    en = "This link has expired. It had to be used within {days} days."
    es = "Este enlace caducó. Había que usarlo en {days} días."


class SetupLinkUsed(Unauthenticated):
    en = "This link has been used. It works only once."
    es = "Este enlace ya se usó. Solo funciona una vez."


class SetupLinkPredatesRestore(Unauthenticated):
    en = "This link no longer works. The server has been restored from a backup since it was made."
    es = "Este enlace ya no funciona. Después de crearlo, el servidor se restauró de un respaldo."


class AlreadySetUp(Unauthenticated):
    en = "This link was for the server's first district, and there is one already."
    es = "Este enlace era para el primer distrito del servidor, y ya hay uno."


class DistrictNameNeeded(InvalidRequest):
    pointer: str = "/district_name"
    en = "Give the district a name."
    es = "Ponle un nombre al distrito."


class AdminNameNeeded(InvalidRequest):
    pointer: str = "/name"
    en = "Give the admin's name."
    es = "Escribe el nombre de quien va a administrar."


class NotAnAdmin(InvalidRequest):
    pointer: str = "/admin_id"
    en = "That person is not one of this district's admins."
    es = "Esa persona no administra este distrito."
