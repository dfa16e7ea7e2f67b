"""One small data model, on which a test writes a journey and a design for it."""

import yaml

from api_design_env.core.style import Style
from api_design_env.formats import read_design
from api_design_env.grading import score
from api_design_env.problems.existing import Existing
from api_design_env.problems.journeys.entries import JourneysFile
from api_design_env.problems.journeys.problem import problem_of

DEPOT = yaml.safe_load("""
version: 2
id: depot
level: 4
brief: A parcel depot.
model:
  sender:
    fields: {name: string, phone number: string}
  inspector:
    fields: {badge: string}
  parcel:
    fields:
      tracking code: {unique: true, server: true}
      pickup code: {unique: true, server: true, secret: true}
      sender: {link: sender}
      inspector: {link: inspector}
      weight: number
      shelf: string
      fee: money
      photo: {type: binary, bulky: true}
      status: {choices: [announced, stored, lost]}
    transitions:
      store: {from: [announced], to: stored}
      abandon: {from: [stored], to: lost, needs_reason: true}
  manifest:
    permanent: true
    fields:
      route: {required: true}
      line count: {type: integer, server: true}
roles:
  courier:
    may_not_see: [sender.phone number, parcel.fee, parcel.inspector]
    may_not_set: [parcel.weight]
    may_not_move: [parcel.abandon]
  clerk:
""")


def call(
    route, gives=None, sends=None, query=(), status=200, errors=None, roles=("courier",), **more
):
    method, _, path = route.partition(" ")
    return {
        "method": method,
        "path": path,
        "description": "Does its job",
        "request_body": sends or {},
        "response_body": gives or {},
        "status_code": status,
        "query_params": list(query),
        "error_codes": [404] * ("{" in path) if errors is None else list(errors),
        "roles": list(roles),
        **more,
    }


def graded(journey, *design, depot=DEPOT):
    """`journey` is YAML without its braces; it is the courier's, about a parcel, unless it says."""
    entry = {"says": "Work.", "roles": ["courier"], "about": "parcel"}
    entry |= yaml.safe_load(f"{{{journey}}}")
    file = JourneysFile.model_validate(depot | {"journeys": [entry]})
    problem = problem_of(file, Existing(), Style())
    return score(read_design(list(design)).design, problem)
