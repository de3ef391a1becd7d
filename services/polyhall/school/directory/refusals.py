"""Why a person or a class cannot be seen or changed."""

from polyhall_proto.problems import Forbidden, InvalidRequest, NotFound
from polyhall_proto.wording import Words

PUPIL = Words("pupil", en="pupil", es="estudiante")
TEACHER = Words("teacher", en="teacher", es="docente")


class NoSuchPerson(NotFound):
    en = "There is no such person."
    es = "Esa persona no existe."


class NoSuchClass(NotFound):
    en = "There is no such class."
    es = "Esa clase no existe."


class NoSuchSchool(NotFound):
    en = "There is no such school."
    es = "Esa escuela no existe."


class ClassRemoved(NotFound):
    en = "This class has been removed."
    es = "Esta clase fue dada de baja."


class AddedBySomeoneElse(Forbidden):
    en = "A teacher may change only the pupils and classes that they added."
    es = "Cada docente puede cambiar solo las clases y los estudiantes que agregó."


class OnlyAdminActsForStaff(Forbidden):
    en = "Only an admin may do this for a teacher or an admin."
    es = (
        "Solo la administración puede hacer esto por docentes o por otras personas de la "
        "administración."
    )


class PersonRemoved(InvalidRequest):
    pointer: str = "/restore"
    en = "This person has been removed. To bring them back, add `restore`."
    es = "Esta persona fue dada de baja. Para recuperarla, agrega `restore`."


class NotYourClass(InvalidRequest):
    class_id: str
    pointer: str
    en = "That class has been closed, or is not a class of yours."
    es = "Esa clase se cerró o no es tuya."


class NotYourMember(InvalidRequest):
    field: str
    role: Words
    pointer: str
    en = "`{field}` is not the id of a {role} of yours."
    es = "`{field}` no es el id de ningún {role} tuyo."


class EmailTaken(InvalidRequest):
    person_id: str
    pointer: str = "/email"
    en = "{person_id} already signs in with this email address."
    es = "{person_id} ya entra con esta dirección de correo."


class UnknownSchool(InvalidRequest):
    pointer: str
    en = "That is not one of the district's schools."
    es = "Esa no es una de las escuelas del distrito."


class SchoolNameTaken(InvalidRequest):
    pointer: str = "/name"
    en = "The district already has a school of this name."
    es = "El distrito ya tiene una escuela con este nombre."


class SchoolHasClasses(InvalidRequest):
    en = "This school has classes, open or archived, so it cannot be deleted."
    es = "Esta escuela tiene clases, abiertas o archivadas, así que no se puede eliminar."


class PupilHasNoSchools(InvalidRequest):
    pointer: str = "/school_ids"
    en = "A pupil belongs to the schools of their classes."
    es = "Cada estudiante pertenece a las escuelas de sus clases."


class RoleHasNoClasses(InvalidRequest):
    pointer: str
    en = "Only pupils, teachers and admins can be in a class."
    es = "Solo estudiantes, docentes y la administración pueden estar en una clase."


class NoSuchColleague(NotFound):
    en = "There is no such teacher."
    es = "Ese docente no existe."


class AlreadyTeaches(InvalidRequest):
    en = "They already teach this class, with no end date."
    es = "Ya da esta clase, sin fecha de fin."


class BadLastDay(InvalidRequest):
    most_days: int
    pointer: str = "/until"
    en = "A substitute's time must end within the next {most_days} days."
    es = "Una suplencia debe terminar en los próximos {most_days} días."


class NoBadgesForSubstitutes(Forbidden):
    en = "A substitute cannot see or replace badges. A pupil who has none can use a lesson's code."
    es = (
        "Quien suple no puede ver ni reemplazar credenciales. Quien no tenga la suya puede usar el "
        "código de la lección."
    )


class NotForSubstitutes(Forbidden):
    en = "A substitute cannot change who is in a class. Ask its teacher or an admin."
    es = "Quien suple no puede cambiar quién está en la clase. Pídeselo a su docente."
