"""Writes the five CRUD endpoints for any noun."""

from collections.abc import Mapping

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint


def crud(noun: str, fields: Mapping[str, str]) -> Design:
    many = words.plural(noun)
    one = words.with_article(noun)
    path = "/" + words.spell(words.split(many), "kebab")
    item = path + "/{id}"
    shown = {"id": "string", **fields}
    return (
        Endpoint("GET", path, f"List {many}", {}, {"items": [shown]}, 200, ("limit", "cursor")),
        Endpoint("POST", path, f"Create {one}", dict(fields), shown, 201),
        Endpoint("GET", item, f"Get {one}", {}, shown),
        Endpoint("PATCH", item, f"Update {one}", dict(fields), shown),
        Endpoint("DELETE", item, f"Delete {one}", {}, {}, 204),
    )
