"""Sort: every seat judges every polygon."""
