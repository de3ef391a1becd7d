"""Work that a teacher sets, and that each pupil does in a game of their own."""
