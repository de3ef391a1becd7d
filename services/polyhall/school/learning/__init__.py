"""What each pupil's answers show, and practice that is dealt for them."""
