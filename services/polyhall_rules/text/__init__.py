"""Words for verdicts, near misses and cards, in English and Spanish.

Logs and services hold only evidence. Words are added on the way out, so they are free to change.
"""

from polyhall_rules.text.cards import card_text, definition_text, name_text, noun_for, property_text
from polyhall_rules.text.filling import add_words
from polyhall_rules.text.labels import side_label, vertex_label
from polyhall_rules.text.languages import Language, language
from polyhall_rules.text.learning import misconception_words, skill_title
from polyhall_rules.text.proofs import reason
from polyhall_rules.text.verdicts import sentence
