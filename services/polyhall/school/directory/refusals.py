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
