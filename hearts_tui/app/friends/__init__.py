"""A table shared with friends: who is invited, the clock, the talk, and what each person holds."""
