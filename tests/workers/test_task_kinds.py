import pkgutil

from polyhall.workers import tasks

STORED_KINDS = {
    *("analysis", "archive", "hint", "lesson", "listing", "privacy", "rebuild", "replay"),
    *("roster_import", "turn", "webhooks"),
}


def test_every_kind_that_redis_may_hold_has_its_module():
    """Add each new kind here, and never take one away."""
    assert {module.name for module in pkgutil.iter_modules(tasks.__path__)} == STORED_KINDS
