import subprocess
import sys

WHAT_EVERY_PROCESS_READS = """
import sys
import polyhall.features, polyhall.school.learning.tasks, polyhall_gateway.app
polyhall_gateway.app.all_routes()
print(*sys.modules)
"""


def test_neither_the_gateway_nor_the_list_of_features_loads_the_learner_model():
    loaded = subprocess.check_output([sys.executable, "-c", WHAT_EVERY_PROCESS_READS], text=True)
    assert "polyhall_rules.learning.learner" not in loaded.split()
