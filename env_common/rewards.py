"""The reward that is safe to sum."""

GAIN_DISCOUNT = 0.9


def gain(score: float, best_so_far: float, attempts_spent: int) -> float:
    """Only improvement is paid, and less of it with each attempt, so stalling never pays."""
    return GAIN_DISCOUNT**attempts_spent * max(0.0, score - best_so_far)
