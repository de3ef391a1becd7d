"""Which stored pupil each row of a teacher's list is.

A list's ids may be missing, new, or only row numbers, and its names get corrected. So a row is
paired by an id or an address if it can be, and otherwise by its name, within its class. What is
less than certain becomes a guess, which the sender sees and may overrule.
"""
