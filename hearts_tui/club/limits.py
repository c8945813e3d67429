"""How large a club may grow. `docs/club.md` states each of these."""

MOST_MEMBERS = 2000
MOST_TABLES = 500
TABLES_EACH = 3
"""The most tables at which one member may have a seat."""
MOST_WATCHERS = 20
"""The most watchers at one table."""
LONGEST_REMARK = 120
REMARKS, REMARK_SECONDS = 5, 10
"""The most remarks, nudges and pause requests that one person may make in that many seconds."""
REMARKS_KEPT = 200
WORK_EACH = 4
"""The most hints and analyses that one member may have waiting."""
LONGEST_PLAYOUT = 100
"""A game that everyone has given up is dropped if it is not over after this many hands."""
ON_HOLD_SECONDS = 8 * 24 * 3600
"""Stand-ins finish a game that counts if it has had no new hand for this long."""
QUIET_SECONDS = 3600
"""They first wait until the club has been open for this long with no move in that game."""
KEPT_SECONDS = 1800
"""How long someone who has dropped is away, with their handheld kept, before they count as gone."""
MOST_KEPT = 500
"""The most handhelds kept with no connection. One more ends the one that has waited longest."""
UNSEEN_RESULTS = 3
"""How many results wait for a member who was away when the games ended."""
