"""A teacher's own list of pupils, typed or saved from a gradebook."""
