"""Words for what the system refused, without Python's error numbers."""


def cause_of(error: Exception) -> str:
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
    place = error.filename2 or error.filename  # A draft is renamed to the name that the user knows.
    return f"{place}: {cause}" if place else cause
