import hashlib
import re
from collections import Counter

import pytest

from polyhall.school.identity.short_codes import (
    ALPHABET,
    in_groups,
    is_rude,
    make_short_code,
    read_short_code,
)

CODES = [
    make_short_code("di_1", lambda draw, n=n: hashlib.sha256(b"%d %d" % (n, draw)).digest())
    for n in range(3000)
]


@pytest.mark.parametrize(
    "typed",
    ["7KLC-28HD-R6ST", " 7klc 28hd r6st\n", "7KLC28HDR6ST", "7k1c–zbh0_rg5t.", "7KIC28HOR6ST"],
)
def test_a_code_is_read_whatever_its_case_spacing_and_look_alikes(typed):
    assert read_short_code(typed) == "7KLC28HDR6ST"


@pytest.mark.parametrize(
    "typed", ["", "7KLC-28HD", "7KLC-28HD-R6STT", "7KLC-28HD-R6SÑ", "phb.a.b.c"]
)
def test_other_text_is_no_code(typed):
    assert read_short_code(typed) is None


def test_every_code_reads_back_as_it_is_printed():
    assert all(re.fullmatch(r"\w{4}-\w{4}-\w{4}", in_groups(code)) for code in CODES)
    assert [read_short_code(in_groups(code).lower()) for code in CODES] == CODES


@pytest.mark.parametrize("word", ["FCK", "4SS", "S3X", "SHLT", "TW47", "KKK", "C4C4", "69"])
def test_a_rude_draw_is_passed_over(word):
    assert is_rude(f"22{word}22")
    assert not [code for code in CODES if word in code]


def test_passing_over_rude_draws_leaves_every_character_likely_in_every_place():
    for place in range(1, 12):
        counts = Counter(code[place] for code in CODES)
        assert set(counts) == set(ALPHABET)
        assert max(counts.values()) < 1.5 * len(CODES) / len(ALPHABET)
