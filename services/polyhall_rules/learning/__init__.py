"""What answers show of a pupil: skills, misconceptions, and the model that weighs them."""
