"""A report as one page that needs no other file, and runs no script."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from env_common.evaluation import plots
from env_common.evaluation.comparison import Comparison
from env_common.evaluation.intervals import Estimate
from env_common.evaluation.markup import element
from env_common.evaluation.records import Attempt, Record, Results
from env_common.evaluation.samples import in_order
from env_common.evaluation.summary import Summary
from env_common.evaluation.wording import Part, describe_comparison, describe_run, title, verdict

_START = '<!doctype html>\n<html class="eval-report"'
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_WORST = 10
_FINDINGS = 8
_LONGEST_TEXT = 60_000


def is_page(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_START)) == _START.encode()


def render_page(
    runs: Sequence[Results], summaries: Sequence[Summary], comparisons: Sequence[Comparison]
) -> str:
    heading = f"Evaluation on {summaries[0]['environment']}"
    head = [
        element("meta", charset="utf-8"),
        Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("link", rel="icon", href="data:,"),
        element("title", "", heading),
        element("style", "", (files(__package__) / "page.css").read_text("utf-8")),
    ]
    body = [
        element("h1", "", heading),
        element("div", "runs", *map(_card, count(), summaries, [None, *comparisons])),
        element("div", "plots", *_plots(summaries)),
    ]
    for it in comparisons:
        body.append(_section("{file} against {baseline}".format_map(it), describe_comparison(it)))
    for results, summary in zip(runs, summaries, strict=True):
        body.append(_section(f"{summary['file']}: {title(summary)}", describe_run(summary)))
        if worst := _worst(results):
            named = element("h2", "", f"The worst episodes of {summary['file']}")
            body.append(element("section", "", named, *map(_episode, worst)))
    page = element(
        "html", "eval-report", element("head", "", *head), element("body", "", *body), lang="en"
    )
    return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}\n"


def _card(number: int, summary: Summary, comparison: Comparison | None) -> Element:
    shown = {
        "first attempt": summary["first_attempt"],
        "solved": summary["solve_rate"],
        "samples differ": summary["samples_differ"],
    }
    figures = [
        element("div", "", element("b", "", f"{it['mean']:.2f}"), element("span", "", name))
        for name, it in shown.items()
        if it
    ]
    about = "{file}: {episodes} episodes of {problems} problems".format_map(summary)
    return element(
        "section",
        plots.series_class(number),
        element("h2", "", summary["model"]),
        element("p", "", about),
        element("div", "figures", *figures),
        element("p", "", verdict(comparison) if comparison and comparison["problems"] else ""),
    )


def _plots(summaries: Sequence[Summary]) -> Iterator[Element]:
    label = "level" if any("by_level" in it for it in summaries) else "difficulty"
    groups = [it.get(f"by_{label}", {}) for it in summaries]
    for figure, caption in (
        ("first_attempt", f"Score of the first attempt, by {label}"),
        ("samples_differ", f"Share of problems whose samples differ, by {label}"),
    ):
        series = [{name: it[figure] for name, it in run.items() if it[figure]} for run in groups]
        if places := in_order(_places(series)):
            yield _figure(caption, plots.lines(places, series, caption))
    dimensions = [
        {name: it["first_attempt"] for name, it in run["by_dimension"].items()} for run in summaries
    ]
    findings = [
        {name: _exactly(times / run["episodes"]) for name, times in run["findings"].items()}
        for run in summaries
    ]
    commonest = _places(run["commonest_findings"] for run in summaries)[:_FINDINGS]
    for places, series, caption in (
        (_places(dimensions), dimensions, "Dimensions of the first attempt"),
        (commonest, findings, "Commonest findings, by share of episodes"),
    ):
        if places:
            yield _figure(caption, plots.bars(places, series, caption))


def _places(series: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(place for it in series for place in it))


def _exactly(share: float) -> Estimate:
    return Estimate(mean=share, low=share, high=share)


def _figure(caption: str, plot: Element) -> Element:
    return element("figure", "", element("figcaption", "", caption), plot)


def _section(heading: str, parts: Iterable[Part]) -> Element:
    return element("section", "", element("h2", "", heading), *map(_part, parts))


def _part(part: Part) -> Element:
    if isinstance(part, str):
        return element("p", "", part)
    rows = [element("tr", "", *(element("th", "", it) for it in part.headers))]
    rows += [element("tr", "", *(element("td", "", str(it)) for it in row)) for row in part.rows]
    return element("div", "table", element("table", "", *rows), tabindex=0)


def _worst(results: Results) -> list[Record]:
    """Of different problems."""
    flawed = [record for record in results.scored if record.first.score < 1]
    worst: dict[str, Record] = {}
    for record in sorted(flawed, key=lambda it: (it.best.score, it.first.score)):
        worst.setdefault(record.id, record)
    return list(worst.values())[:_WORST]


def _episode(record: Record) -> Element:
    line = element(
        "summary",
        "",
        element("b", "", f"{record.best.score:.2f}"),
        element("code", "", record.id),
        element("span", "", ", ".join(record.best.findings)),
    )
    parts = [
        _text("System prompt", record.run.system_prompt, is_open=False),
        _text("Prompt", record.prompt, is_open=False),
    ]
    for number, turn in enumerate(record.turns, 1):
        facts = [f"score {turn.score:.2f}" if isinstance(turn, Attempt) else "a probe"]
        facts += ["cut off at the token limit"] * turn.is_cut_off
        facts += ["only reasoning"] * turn.only_reasoning
        parts += [
            element("h3", "", f"Turn {number}: {', '.join(facts)}"),
            _text("Reasoning", turn.reasoning if turn.reasoning_apart else None, is_open=False),
            _text("Reply", turn.reply or "(empty)"),
            _text("Findings" if isinstance(turn, Attempt) else "Result", turn.feedback),
        ]
    return element("details", "episode", line, *(it for it in parts if it is not None))


def _text(name: str, text: str | None, is_open: bool = True) -> Element | None:
    if not text:
        return None
    if (excess := len(text) - _LONGEST_TEXT) > 0:
        half = _LONGEST_TEXT // 2
        text = f"{text[:half]}\n[{excess:,} characters are only in the transcript]\n{text[-half:]}"
    state = {"open": ""} if is_open else {}
    return element("details", "", element("summary", "", name), element("pre", "", text), **state)
