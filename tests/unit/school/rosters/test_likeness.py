import pytest

from polyhall.school.rosters.imports.likeness import Likeness, likeness, words_of

CASES = {
    Likeness.EQUAL: """
        Jose Nunez = JOSÉ  NÚÑEZ; Chen Mia = Mia Chen; Sean OBrien = Seán O'Brien
        Ana De La Cruz = Ana Delacruz; Mary-Jane Lee = Mary Jane Lee; Lukasz Wrobel = Łukasz Wróbel
        Prism, Pip = Pip Prism
    """,
    Likeness.RESPELT: """
        Jon Smith = John Smith; Ana Ruiz = Anna Ruiz; Sara Cole = Sarah Cole; Pip Prsim = Pip Prism
        Micheal Ray = Michael Ray; Jhon Ray = John Ray; Katherine Oh = Katharine Oh
        Zoe Zigzg = Zoé Zigzag; Ana García = Ana García López; Ana García = Ana María García
        Mia = Mia Chen; Mia C. = Mia Chen; Jon Smyth = John Smith; Olivai Park = Olivia Park
        Mar\u2019a Mu\u2013oz = María Muñoz; Ana García = Ana García-López
    """,
    Likeness.CLOSE: """
        Mia Chen = Mya Chen; Mia Chen = Mila Chen; Jayden Fox = Kayden Fox; Amy Lee = May Lee
        Mario Paz = Maria Paz; Daniel Paz = Daniela Paz; Lily Fox = Lila Fox; Mia Chen = Max Chen
        Alex Ray = Alexander Ray; Mia Chen = Mia Novak; Luis Paz = José Luis Paz; Mia C. = Mia D.
        Sam Cole = Sam Cole Jr.; Wei Li = Wei Lu; Mia Chen = Mia Novak Ruiz; Kira Fox = Kara Fox
    """,
    Likeness.NONE: """
        Mia Chen = Oscar Chen; Pip Prism = Zoé Zigzag; Pupil 1001 = Pupil 1002; Pip = Rex
        王芳 = 王伟; ??? = !!!
    """,
}


@pytest.mark.parametrize("expected", CASES)
def test_a_slip_is_told_from_another_childs_name(expected):
    for pair in CASES[expected].strip().replace("\n", ";").split(";"):
        one, other = map(words_of, pair.split("="))
        assert (likeness(one, other), likeness(other, one)) == (expected, expected), pair


def test_a_vowel_sign_is_no_accent():
    assert words_of("रिया") != words_of("राया")
