"""One module for each kind of task, with `async def run(context, lease) -> int | None`.

It returns when to run again, or `None` when the work is done. Any task may run twice.

A module's name is the kind that Redis stores with each due task. Renaming or removing one would
strand that work over an upgrade, and in every backup.
"""
