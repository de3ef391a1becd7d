"""From an empty server to a district with an admin, and back into one that is shut out."""
