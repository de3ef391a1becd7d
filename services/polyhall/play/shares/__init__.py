"""Read-only links to a moment of a replay, which show no names and can be revoked."""
