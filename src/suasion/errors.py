"""Every error that Suasion raises on purpose. A message is one line: the cause, then the remedy."""


class SuasionError(Exception):
    """The base of all our errors."""


class InputError(SuasionError):
    """A file, option or message that the user can correct."""


class NotFoundError(InputError):
    """No stored record has this id."""


class ConflictError(InputError):
    """The request does not fit the record's state, such as a message to an ended conversation."""


class ModelError(SuasionError):
    """The model could not be reached or did not answer."""


class OutputError(ModelError):
    """The model answered, but not in the form asked for, even after one repair."""


class StoreError(SuasionError):
    """The database could not be opened, read or written."""
