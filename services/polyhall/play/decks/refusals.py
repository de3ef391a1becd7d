"""Why a deck cannot be read or changed."""

from polyhall_proto.problems import Forbidden, InvalidRequest, NotFound, Unauthenticated


class NoSuchDeck(NotFound):
    en = "There is no such deck."
    es = "Ese mazo no existe."


class DeckIsBuiltIn(Forbidden):
    en = "A built-in deck cannot be changed. Copy it, and change the copy."
    es = "Un mazo incluido no se puede cambiar. Haz una copia y cambia la copia."


class NotYourDeck(Forbidden):
    en = "Only its maker or an admin may change a deck. Copy it."
    es = "Solo quien creó un mazo, o la administración, puede cambiarlo. Haz una copia."


class MissingEditToken(Unauthenticated):
    en = "Send this deck's `edit_token` as `Authorization: Bearer TOKEN`."
    es = "Envía el `edit_token` de este mazo como `Authorization: Bearer TOKEN`."


class EditTokenForOtherDeck(Forbidden):
    en = "This `edit_token` is for another deck."
    es = "Este `edit_token` es de otro mazo."


class GameHasNoDeck(NotFound):
    en = "This game is played without a deck."
    es = "Esta partida se juega sin mazo."


class ChosenDeckMissing(InvalidRequest):
    pointer: str = "/options/deck"
    en = "The chosen deck does not exist. Choose another."
    es = "El mazo elegido no existe. Elige otro."
