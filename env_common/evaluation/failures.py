"""What keeps an episode from a score."""


class Outage(Exception):
    """The endpoint or the environment gave no usable answer. That is never a score."""


class Refusal(Outage):
    """An outage that every other episode would meet too, such as a wrong key."""


class ContextFull(Outage):
    """The conversation is too long for the model."""
