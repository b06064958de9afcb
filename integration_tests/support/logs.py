"""Short ways to write test logs."""

SLOTS = {
    "B": ("second", "first"),
    "A": ("first", "second"),
    "1": ("first", "first"),
    "2": ("second", "second"),
    "T": ("tie", "tie"),
    "e": ("error", "error"),
}


def call(experiment, pair, order, choice, **more):
    return {"experiment_id": experiment, "pair_id": str(pair), "order": order, "judge_choice": choice, **more}


def both_orders(experiment, pair, result, **more):
    """`result` is a key of SLOTS: the side or the slot that wins twice, T for two ties, e for two errors."""
    choices = zip(("AB", "BA"), SLOTS[result], strict=True)
    return [call(experiment, pair, order, choice, **more) for order, choice in choices]


def mirrored(experiment, results, **more):
    return [row for pair, result in enumerate(results) for row in both_orders(experiment, pair, result, **more)]
