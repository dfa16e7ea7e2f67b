"""What makes one level harder than another. A small world gives as much as it has."""

from typing import NamedTuple


class Level(NamedTuple):
    journeys: int
    decisions: int
    """At least this many of the journeys have two sides."""
    conditions: int
    """At least this many need an access condition."""
    roles: int
    """At most this many, unless the journeys can't be found among them."""
    pool: float
    """The share of the world's journeys that it draws from, the shortest first."""
    spare_fields: int
    """For each entity, beyond those that the journeys touch."""
    spare_entities: int
    draft_journeys: int
    """In `repair`, in place of `journeys`."""
    faults: int
    live_journeys: int
    """In `extend`, those that the live API serves."""
    stories: bool = True
    """Whether a journey is told by one of its stories, or stated in the data model's names."""


DIALS = {
    1: Level(
        journeys=1, decisions=0, conditions=0, roles=1, pool=0.35,
        spare_fields=1, spare_entities=0, draft_journeys=3, faults=1, live_journeys=1,
        stories=False,
    ),
    2: Level(
        journeys=2, decisions=1, conditions=0, roles=1, pool=0.6,
        spare_fields=1, spare_entities=0, draft_journeys=4, faults=1, live_journeys=2,
    ),
    3: Level(
        journeys=3, decisions=1, conditions=1, roles=2, pool=0.8,
        spare_fields=1, spare_entities=1, draft_journeys=6, faults=2, live_journeys=3,
    ),
    4: Level(
        journeys=4, decisions=3, conditions=3, roles=2, pool=1,
        spare_fields=2, spare_entities=1, draft_journeys=8, faults=2, live_journeys=4,
    ),
    5: Level(
        journeys=6, decisions=4, conditions=4, roles=3, pool=1,
        spare_fields=2, spare_entities=1, draft_journeys=10, faults=3, live_journeys=5,
    ),
    6: Level(
        journeys=8, decisions=5, conditions=5, roles=3, pool=1,
        spare_fields=3, spare_entities=1, draft_journeys=12, faults=3, live_journeys=6,
    ),
    7: Level(
        journeys=10, decisions=7, conditions=6, roles=4, pool=1,
        spare_fields=3, spare_entities=2, draft_journeys=14, faults=4, live_journeys=7,
    ),
    8: Level(
        journeys=13, decisions=9, conditions=8, roles=5, pool=1,
        spare_fields=4, spare_entities=2, draft_journeys=17, faults=4, live_journeys=8,
    ),
    9: Level(
        journeys=16, decisions=11, conditions=10, roles=6, pool=1,
        spare_fields=6, spare_entities=3, draft_journeys=20, faults=5, live_journeys=9,
    ),
    10: Level(
        journeys=20, decisions=12, conditions=12, roles=9, pool=1,
        spare_fields=9, spare_entities=4, draft_journeys=24, faults=6, live_journeys=10,
    ),
}  # fmt: skip
