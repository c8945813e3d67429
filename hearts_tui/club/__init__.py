"""A club, or a table hosted for friends: members, tables, talk and standings, on one event loop."""

import logging

log = logging.getLogger(__name__)
"""The club's log. It must never hold an invitation code, a card or any talk."""
log.addHandler(logging.NullHandler())
