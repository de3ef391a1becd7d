import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from polyhall_proto.names import clean_name, name_key


@pytest.mark.parametrize(
    "name",
    [
        "María-José O’Neill",
        "علی\u200cرضا",  # Persian, with a non-joiner
        "ශ්\u200dරී",  # Sinhala, with a joiner
        "രാജന്\u200d",  # Malayalam, which may end in one
        "ᠰᠠᠷ\u180eᠠ",  # Mongolian, with a vowel separator
        "葛\U000e0100城 神\ufa19",  # Japanese, with a variant and a compatibility form
        "김민준",
        "Team 👩\u200d🔬 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "⠅⠊⠞",
    ],
)
def test_a_real_name_in_any_script_is_left_as_it_is(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "typed",
    [
        "Kit\0 Kite",
        "\x1b[31mKit\x1b[0m Kite\x07",
        "\u202eKit \u2066Kite\u2069",
        " Kit\r\n\t\u2028Kite\xa0",
        "K\u200bi\xadt \u3164 Kite\u2800",
        "\u200dKit\u200c \ufe0fKite\U000e0041",
        "\ufeffKit Kite\x7f\x9b",
    ],
)
def test_what_cannot_be_seen_is_dropped(typed):
    assert clean_name(typed) == "Kit Kite"


@pytest.mark.parametrize("unseen", "\0\x1b\u200b\u200c\u200d\u202e\u115f\u3164\uffa0\u2800\u0301")
def test_a_name_with_nothing_to_see_is_empty(unseen):
    assert clean_name(f"{unseen} {unseen}") == ""


@settings(derandomize=True, max_examples=300)
@given(st.text("aé1 \0\n\x1b[m\u200b\u200d\ufe0f\u20e3\u0301\u3164"))
def test_cleaning_twice_changes_nothing_more(text):
    assert clean_name(clean_name(text)) == clean_name(text)


def test_names_that_look_alike_have_one_key():
    assert len(set(map(name_key, ["Zoé Kite", "zoe\u0301  KITE", "Zoé\u200dKite\0"]))) == 1
    assert name_key("Zoé Kite") != name_key("Zoe Kite")
