import pytest
from hypothesis import given
from hypothesis import strategies as st

from polyhall.school.directory.name_terms import name_terms, terms_typed, words_typed
from polyhall.school.directory.search import NameSearch


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("munoz", "María Muñoz"),
        ("MUÑOZ mar", "Maria Munoz"),
        ("mun\u0303oz,  m", "María Muñoz"),
        ("garcia", "Ana Pérez-García"),
        ("oneil", "Sean O\u2019Neil"),
        ("o'ne", "Sean O\u2019Neil"),
        ("neil", "Sean O'Neil"),
        ("soren", "Søren Łukasz"),
        ("lukasz", "Søren Łukasz"),
        ("dang", "Đặng Nguyễn"),
        ("strauss", "Ida Strauß"),
        ("isik", "Ece IŞIK"),
        ("isik", "Ece I\u015f\u0131k"),
        ("σοφια", "Σοφία Π."),
        ("小明", "王小明"),
        ("민", "김 민준"),
        ("محمد", "مُحَمَّد علي"),
        ("राहु", "राहुल शर्मा"),
        ("4b", "Room 4 B"),
        ("room 12", "Room12"),
        ("kit", "K\u200bit Lee"),
        ("🦊", "🦊"),
    ],
)
def test_a_name_is_found(typed, name):
    assert NameSearch(typed).matches(name)
    assert terms_typed(words_typed(typed)) <= name_terms(name)


@pytest.mark.parametrize("typed", ["aria", "maria lopez", "marias", "*", ".*"])
def test_every_word_must_begin_one_of_the_names(typed):
    assert not NameSearch(typed).matches("María Muñoz")


@given(st.text(max_size=20), st.integers(0, 20))
def test_the_index_never_hides_a_name_that_matches(name, length):
    assert NameSearch(name).matches(name)
    if NameSearch(typed := name[:length]).matches(name):
        assert terms_typed(words_typed(typed)) <= name_terms(name)
