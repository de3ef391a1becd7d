"""The admin's audit screen has words for every action that the server writes."""

import ast
import re

from tests.support.examples import ROOT

WORDS = ROOT / "gateway/polyhall_gateway/web/admin/strings/audit.js"
SOURCES = [ROOT / "services/polyhall", ROOT / "gateway/polyhall_gateway"]
ACTION = re.compile(r"[a-z]+\.(?!(?:csv|css|db|html|js|json|jsonl|txt|zip)$)[a-z_]+")


def written_actions():
    """Texts of an action's form, in each file that writes to the trail."""
    texts = (file.read_text(encoding="utf-8") for root in SOURCES for file in root.rglob("*.py"))
    nodes = (node for text in texts if "audit" in text for node in ast.walk(ast.parse(text)))
    constants = (str(node.value) for node in nodes if isinstance(node, ast.Constant))
    return set(filter(ACTION.fullmatch, constants))


def test_every_action_has_words_and_no_words_are_left_over():
    worded = re.findall(r'^ +"([a-z]+\.[a-z_]+)":', WORDS.read_text(encoding="utf-8"), re.M)
    assert sorted(worded) == sorted([*written_actions()] * 2), "English and Spanish"
