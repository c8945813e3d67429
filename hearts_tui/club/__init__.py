"""A club, or a table hosted for friends: members, tables, talk and standings, on one event loop."""

import logging

log = logging.getLogger(__name__)
"""No line of it holds a code, a card or talk."""
log.addHandler(logging.NullHandler())
