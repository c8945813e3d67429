"""How large a club may grow. `docs/club.md` states each of these."""

MOST_MEMBERS = 2000
MOST_TABLES = 500
TABLES_EACH = 3
"""At which one member may have a seat."""
MOST_WATCHERS = 20
"""At one table."""
LONGEST_REMARK = 120
REMARKS, REMARK_SECONDS = 5, 10
"""How many remarks, nudges and requests one person may make in how long."""
REMARKS_KEPT = 200
WORK_EACH = 4
"""Hints and analyses that one member may have waiting."""
LONGEST_PLAYOUT = 100
"""A game that everyone has given up is dropped if it is not over after this many hands."""
KEPT_SECONDS = 1800
"""For this long someone who has dropped is away, and their handheld is kept. Then they are gone."""
MOST_KEPT = 500
"""Handhelds that are kept with no connection. One more ends the one that has waited longest."""
UNSEEN_RESULTS = 3
"""How many results wait for a member who was away when the games ended."""
