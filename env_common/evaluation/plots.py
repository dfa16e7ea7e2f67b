"""Plots as inline SVG. Each run is a series, whose colour the page's style sheet gives."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from env_common.errors import shorten
from env_common.evaluation.intervals import Estimate
from env_common.evaluation.markup import element

Series = Mapping[str, Estimate]
"""Values from 0 to 1, by the name of their place on the axis."""

COLOURS = 6
_WIDTH = 520
_TICKS = (0, 0.25, 0.5, 0.75, 1)


def lines(places: Sequence[str], runs: Sequence[Series], label: str) -> Element:
    """A line for each run, with a whisker for each interval."""
    left, top, height = 38, 10, 200
    step = (_WIDTH - left) / len(places)
    gap = min(7, step / (len(runs) + 1))

    def y(value: float) -> float:
        return top + height * (1 - value)

    marks = []
    for tick in _TICKS:
        marks.append(element("line", "grid", x1=left, x2=_WIDTH, y1=y(tick), y2=y(tick)))
        marks.append(element("text", "end", f"{tick:g}", x=left - 6, y=y(tick) + 4))
    centres = {place: left + step * (at + 0.5) for at, place in enumerate(places)}
    marks += [element("text", "middle", it, x=x, y=y(0) + 20) for it, x in centres.items()]
    for number, series in enumerate(runs):
        shift = gap * (number - (len(runs) - 1) / 2)
        points = [(it, centres[it] + shift, series[it]) for it in places if it in series]
        path = " ".join(f"{x:.1f},{y(it['mean']):.1f}" for _, x, it in points)
        drawn = [element("polyline", "", points=path)]
        for place, x, it in points:
            drawn.append(element("line", "whisker", x1=x, x2=x, y1=y(it["low"]), y2=y(it["high"])))
            drawn.append(element("circle", "", _tip(place, it), cx=x, cy=y(it["mean"]), r=4))
        marks.append(element("g", series_class(number), *drawn))
    return _svg(marks, y(0) + 28, label)


def bars(places: Sequence[str], runs: Sequence[Series], label: str) -> Element:
    """A row for each place, with a bar for each run."""
    left, length, thickness = 190, 290, 13
    row = thickness * len(runs) + 12
    marks = []
    for at, place in enumerate(places):
        name = element("text", "end", shorten(place, 30), x=left - 8, y=row * (at + 0.5) + 4)
        marks.append(name)
        for number, series in enumerate(runs):
            if (it := series.get(place)) is None:
                continue
            top = row * at + 6 + thickness * number
            width = length * it["mean"]
            track = element("rect", "track", x=left, y=top, width=length, height=thickness - 3)
            bar = element(
                "rect", "", _tip(place, it), x=left, y=top, width=width, height=thickness - 3
            )
            figure = element("text", "", f"{it['mean']:.2f}", x=left + length + 6, y=top + 9)
            marks.append(element("g", series_class(number), track, bar, figure))
    return _svg(marks, row * len(places), label)


def series_class(number: int) -> str:
    return f"series series-{number % COLOURS}"


def _tip(place: str, it: Estimate) -> Element:
    interval = " [{low:.3f}, {high:.3f}]".format_map(it) if it["low"] < it["high"] else ""
    return element("title", "", f"{place}: {it['mean']:.3f}{interval}")


def _svg(marks: Sequence[Element], height: float, label: str) -> Element:
    named = element("title", "", label)
    return element("svg", "", named, *marks, viewBox=f"0 0 {_WIDTH} {height:g}", role="img")
