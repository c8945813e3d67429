"""The error whose message is meant for the user, and a way to quote input in it."""


class HeartsError(Exception):
    """Bad data or an illegal move. The message is one line that names the cause."""


def quoted(value: object, limit: int = 40) -> str:
    """Return a value for an error message, shortened and free of control characters."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."
