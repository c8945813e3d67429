"""The errors that are a person's to read, not a programmer's."""


class HeartsError(Exception):
    """Bad data or an illegal move. The message is one line that names the cause."""


def quoted(value: object, limit: int = 40) -> str:
    """Show something that a person supplied, short and free of control characters."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."
