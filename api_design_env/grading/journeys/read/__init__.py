"""Endpoints, read against a data model whose names the designer was given."""

from api_design_env.grading.journeys.read.bodies import AS_IN_THE_MODEL, VERSION, Seen
from api_design_env.grading.journeys.read.inputs import Input
from api_design_env.grading.journeys.read.offers import Offer, read_offers, written

__all__ = ["AS_IN_THE_MODEL", "VERSION", "Input", "Offer", "Seen", "read_offers", "written"]
