"""HTML and SVG as a tree, so that no text is ever read as markup."""

from xml.etree.ElementTree import Element


def element(tag: str, classes: str = "", *children: Element | str, **attributes: object) -> Element:
    """Its children are either text or other elements."""
    given = {"class": classes, **attributes} if classes else attributes
    node = Element(tag, {name: _written(value) for name, value in given.items()})
    node.text = "".join(it for it in children if isinstance(it, str))
    node.extend([it for it in children if not isinstance(it, str)])
    return node


def _written(value: object) -> str:
    return f"{value:.1f}" if isinstance(value, float) else str(value)
