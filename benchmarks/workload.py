"""What the benchmarks send: a mix of right and wrong answers, and the costliest known inputs."""

import json
import random
from typing import Any

from api_design_env.audit.mutants import mutants
from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.core.style import random_style
from api_design_env.problems.good_answers import STRUCTURES, Structure, good_answer

Endpoints = list[dict[str, Any]]

_REPLY = """I went through the brief, and gave each goal its endpoints. Here is the design:

```json
{}
```

Lists are paged, and the fields that the server sets stand only in responses.
"""


def answers(problem: Problem, count: int, rng: random.Random) -> list[Endpoints]:
    """Each is as likely a good answer as a mutant, and has its endpoints in a random order."""
    wrong = [design for _, design in mutants(problem, rng, count)]
    designs = (
        rng.choice(wrong) if rng.random() < 0.5 else _good(problem, rng) for _ in range(count)
    )
    return [
        [endpoint.as_dict() for endpoint in rng.sample(design, len(design))] for design in designs
    ]


def _good(problem: Problem, rng: random.Random) -> Design:
    style = random_style(rng) if problem.task == "design" else problem.style
    return good_answer(problem, style, Structure(*map(rng.choice, STRUCTURES.values())))


def as_reply(endpoints: Endpoints) -> str:
    """The design as a model writes it, fenced and between sentences."""
    return _REPLY.format(json.dumps(endpoints, indent=2))


def costly_designs(seed: int = 0) -> dict[str, object]:
    """Each is within the limits, or reaches one only after work. No word is in any cache."""
    rng = random.Random(seed)

    def word() -> str:
        """With an ending that has to be tried against every rule for plurals."""
        return "".join(rng.choices("bdgklmnprt", k=5)) + "es"

    def endpoints(count: int, fields: int, segments: int = 1, mark: str = "") -> list[object]:
        return [
            {
                "method": "POST",
                "path": "/todos/" + "/".join(word() for _ in range(segments)),
                "request_body": {f"{word()}_{word()}": word() + mark for _ in range(fields)},
            }
            for _ in range(count)
        ]

    aliases = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]\n" for n in range(9))
    return {
        "1,000 endpoints": endpoints(1000, fields=30),
        "1,000 fields in each body": endpoints(33, fields=1000),
        "1,000 arrays in each body": endpoints(31, fields=1000, mark="[]"),
        "long paths": endpoints(1000, fields=0, segments=100),
        "the largest design that is graded on the event loop": endpoints(1, fields=530),
        "long paths, on the event loop": endpoints(50, fields=0, segments=32),
        "YAML": f"- method: GET\n  path: /todos\n  x: [{'a, ' * 150}]\n" * 999,
        "YAML aliases": f"l0: &l0 [a]\n{aliases}endpoints: [{{method: GET, path: /a, body: *l9}}]",
        "broken JSON": json.dumps(endpoints(200, fields=28)).replace('"', "'").replace(",", ""),
    }
