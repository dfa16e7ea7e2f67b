"""The bank's model world, and a small world that a test changes."""

from pathlib import Path

from api_design_env.problems import catalog
from api_design_env.problems.packs import read_pack

FOOD = "food_delivery-v1"
DESK = """\
version: 3
world: desk
brief: A help desk.
model:
  team:
    fields:
      name: required
  user:
    fields:
      team: link, required
      name: required
      phone: label personal
  ticket:
    fields:
      team: link, required
      author: link to user, required
      owner: link to user
      title: required
      number: unique, server
      cost: money
      log: bulky
    transitions:
      submit: draft -> open
      close: open -> closed
  note:
    fields:
      ticket: link, required
      text: required
roles:
  member:
    record: user
    rules:
      reads ticket if team_id == me.team_id; reads note via ticket: Tickets and notes stay in-team.
      reads user.phone if id == me: A phone is private.
      writes ticket.submit if author_id == me: Only its author may submit it.
      never reads ticket.cost:
      never writes ticket.close:
  agent:
journeys:
  - by: agent
    about: team
    steps: list; shows name
    says: An agent lists teams by name.
"""


def food_world():
    return catalog().world(FOOD)


def desk(folder: Path, journeys: str, text: str = DESK):
    """The pack of that world with more journeys, which are written without their indent."""
    indented = "".join(f"  {line}\n" for line in journeys.strip().splitlines())
    (folder / "desk.yaml").write_text(text + indented)
    return read_pack(folder)


def journey(steps, by="member", about="ticket", holds="id", says="Work."):
    listed = "".join(f"    - {step}\n" for step in steps)
    return f"- by: {by}\n  about: {about}\n  holds: [{holds}]\n  says: {says}\n  steps:\n{listed}"
