"""Group testing: an attempt splits the guesses at every journey, and the last ones bet on them."""

import math
from collections.abc import Callable, Mapping, Sequence

from api_design_env.agents.feedback_only.game import AttemptResult, Game
from api_design_env.agents.feedback_only.guesses import (
    FLAWED_CREDIT,
    Guess,
    Slot,
    from_a_draft,
    from_nothing,
)
from api_design_env.grading import Finding

Selection = list[int]
"""An option for each slot."""

_SURPRISE = 0.03
"""The chance of an outcome that a right guess doesn't predict."""
_BETS = 2
"""So many attempts, at the end, aim at the score and not at information."""
_PASSES = 2


def probe(game: Game) -> None:
    slots, guesses = from_a_draft(game) if game.draft else from_nothing(game)
    beliefs = _Beliefs(slots, guesses, game.journey_count)
    choice = [0] * len(slots)
    if game.draft:
        beliefs.update(choice, _submit(game, slots, choice))
    tried = [choice]
    while game.attempts_left:
        is_a_bet = game.draft or game.attempts_left <= _BETS
        choice = beliefs.best_bet() if is_a_bet else beliefs.best_test()
        if choice in tried:
            choice = beliefs.best_test() if is_a_bet else beliefs.best_bet()
        tried.append(choice)
        beliefs.update(choice, _submit(game, slots, choice))


def _submit(game: Game, slots: Sequence[Slot], choice: Selection) -> AttemptResult:
    chosen = (slot[option] for slot, option in zip(slots, choice, strict=True))
    return game.submit(tuple(filter(None, chosen)))


class _Beliefs:
    """For each journey, the probability of each guess."""

    def __init__(self, slots: Sequence[Slot], guesses: Sequence[Guess], journeys: int) -> None:
        self.slots, self.guesses = slots, guesses
        self.odds = [_normalised([guess.weight for guess in guesses])] * journeys
        self.guesses_at: list[list[int]] = [[] for _ in slots]
        for index, guess in enumerate(guesses):
            for position in guess.needs:
                self.guesses_at[position].append(index)

    def update(self, choice: Selection, outcome: AttemptResult) -> None:
        failed = set(outcome.feedback.unmet_constraints or ())
        credits = [self._credit(guess, choice) for guess in self.guesses]
        # The score tells how many of the failed journeys got to their ends with a flaw.
        earned = outcome.completeness * len(self.odds) - (len(self.odds) - len(failed))
        flawed = min(0.9, max(0.1, earned / FLAWED_CREDIT / max(1, len(failed))))
        if_failed = {1.0: _SURPRISE, FLAWED_CREDIT: flawed, 0.0: 1 - flawed}
        factors = [
            [
                if_failed.get(credit, 0.7) if journey in failed else 1 if credit == 1 else _SURPRISE
                for credit in credits
            ]
            for journey in range(len(self.odds))
        ]
        self.odds = [
            _normalised([chance * factor for chance, factor in zip(odds, row, strict=True)])
            for odds, row in zip(self.odds, factors, strict=True)
        ]
        self._read_findings(choice, outcome.feedback.findings)

    def _read_findings(self, choice: Selection, findings: Sequence[Finding]) -> None:
        chosen = (slot[option] for slot, option in zip(self.slots, choice, strict=True))
        places = {
            (found.path, found.method): position for position, found in enumerate(chosen) if found
        }
        named = [(places.get((fault.path or "", fault.method or "")), fault) for fault in findings]
        for position, fault in named:
            if position is not None and fault.constraint is not None:
                self._scale(
                    fault.constraint, dict.fromkeys(self.guesses_at[position], 1 / _SURPRISE)
                )
        unneeded = [
            (position, fault)
            for position, fault in named
            if (fault.constraint, fault.dimension, fault.severity)
            == (None, "completeness", "error")
        ]
        for position, _ in unneeded:
            if position is not None:
                self._take_as_unneeded(position, choice[position])
        # Endpoints are named in order of their paths, so an earlier one with no finding is used.
        faulted = {position for position, _ in unneeded}
        last = max(
            (place for place, position in places.items() if position in faulted), default=("", "")
        )
        for place, position in places.items():
            is_cleared = position not in faulted and (None not in faulted or place < last)
            if is_cleared and self.slots[position][0] is None:
                self._take_as_needed(position)

    def _take_as_unneeded(self, position: int, option: int) -> None:
        """Unless it is for the wrong role, or only a field or an embedded record is unneeded."""
        slot = self.slots[position]
        endpoint = slot[option]
        assert endpoint is not None
        factors = {}
        for index in self.guesses_at[position]:
            suited = (slot[other] for other in self.guesses[index].needs[position])
            has_other_roles = all(other and other.roles != endpoint.roles for other in suited)
            doubt = {"GET": 0.3, "PATCH": 1, "PUT": 1}.get(endpoint.method, _SURPRISE)
            factors[index] = 10 if has_other_roles else doubt
        for journey in range(len(self.odds)):
            self._scale(journey, factors)

    def _take_as_needed(self, position: int) -> None:
        indexes = self.guesses_at[position]
        misses = [1 - sum(odds[index] for index in indexes) for odds in self.odds]
        for journey in range(len(self.odds)):
            by_others = 1 - math.prod(misses[:journey] + misses[journey + 1 :])
            self._scale(journey, dict.fromkeys(indexes, 1 / max(_SURPRISE, by_others)))

    def _scale(self, journey: int, factors: Mapping[int, float]) -> None:
        odds = list(self.odds[journey])
        for index, factor in factors.items():
            odds[index] *= factor
        self.odds[journey] = _normalised(odds)

    def best_test(self) -> Selection:
        def information(passing: Sequence[float], excess: float) -> float:
            chances = (min(max(chance, 1e-9), 1 - 1e-9) for chance in passing)
            return -sum(p * math.log(p) + (1 - p) * math.log(1 - p) for p in chances)

        return self._climb(information, lambda credit: float(credit == 1), self._likeliest())

    def best_bet(self) -> Selection:
        def total(credits: Sequence[float], excess: float) -> float:
            return sum(credits) / (len(credits) + excess)

        return self._climb(total, float, self._likeliest())

    def _likeliest(self) -> Selection:
        choice = [0] * len(self.slots)
        for odds in self.odds:
            for position, options in self.guesses[odds.index(max(odds))].needs.items():
                choice[position] = choice[position] or min(options)
        return choice

    def _climb(
        self,
        merit: Callable[[Sequence[float], float], float],
        worth: Callable[[float], float],
        choice: Selection,
    ) -> Selection:
        """Changes one slot at a time. `merit` takes each journey's expected `worth`."""
        unneeded = [
            math.prod(1 - sum(odds[index] for index in indexes) for odds in self.odds)
            for indexes in self.guesses_at
        ]

        def part(position: int | None) -> tuple[list[float], float]:
            indexes = range(len(self.guesses)) if position is None else self.guesses_at[position]
            worths = [
                (index, worth(self._credit(self.guesses[index], choice))) for index in indexes
            ]
            met = [(index, value) for index, value in worths if value]
            expected = [sum(odds[index] * value for index, value in met) for odds in self.odds]
            places = range(len(choice)) if position is None else [position]
            return expected, sum(unneeded[place] for place in places if choice[place])

        expected, excess = part(None)
        for position in list(range(len(self.slots))) * _PASSES:
            own, own_excess = part(position)
            outcomes = []
            for option in range(len(self.slots[position])):
                choice[position] = option
                new, new_excess = part(position)
                sums = [a - b + c for a, b, c in zip(expected, own, new, strict=True)]
                outcomes.append((sums, excess - own_excess + new_excess))
            merits = [merit(*outcome) for outcome in outcomes]
            choice[position] = merits.index(max(merits))
            expected, excess = outcomes[choice[position]]
        return choice

    def _credit(self, guess: Guess, choice: Selection) -> float:
        if all(choice[position] in options for position, options in guess.needs.items()):
            return 1.0
        is_offered = all(self.slots[position][choice[position]] for position in guess.needs)
        return guess.credit_if_unsuited if is_offered else 0.0


def _normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
