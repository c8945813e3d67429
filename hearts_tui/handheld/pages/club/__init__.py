"""Playing with other people: the room, tables, talk and standings."""
