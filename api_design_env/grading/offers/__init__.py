"""The ways in which an endpoint can meet a requirement."""

from api_design_env.grading.lexicon import Lexicon
from api_design_env.grading.offers import actions, standard
from api_design_env.grading.offers.standard import is_threaded
from api_design_env.grading.offers.ways import Index, Offers, Way
from api_design_env.problem import Requirement

__all__ = ["Index", "Way", "is_threaded", "offers"]

_BY_OPERATION = {
    "list": standard.for_list,
    "search": standard.for_search,
    "read": standard.for_read,
    "create": standard.for_create,
    "update": standard.for_update,
    "delete": standard.for_delete,
    "action": actions.for_action,
}


def offers(lexicon: Lexicon, need: Requirement, index: Index) -> Offers:
    find = standard.for_bulk if need.bulk else _BY_OPERATION[need.operation]
    return find(lexicon, need, lexicon.resources[need.resource], index)
