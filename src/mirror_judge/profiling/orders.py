"""Maps the order in which the two responses were shown."""

from mirror_judge.profiling import outcomes, words
from mirror_judge.profiling.draft import Choice, Draft
from mirror_judge.profiling.sides import side_a
from mirror_judge.profiling.table import Column


def map_order(draft: Draft, column: Column, has_letters: bool) -> None:
    said = {value: order for value in column.counts if (order := outcomes.order_of(value))}
    if said:
        if set(said) <= {"ab", "ba"}:
            draft.take("order", column)
        else:
            draft.put("order", {"column": column.name, "values": said}, "", column)
        return
    one, other = sorted(
        column.counts, key=lambda value: value in words.YES or bool(words.SWAPPED & set(words.words_in(value)))
    )
    options = [
        ({"column": column.name, "values": {first: "AB", second: "BA"}}, f"in {first}")
        for first, second in ((one, other), (other, one))
    ]
    says_swapped = (column.is_named(words.SWAPPED) and one in words.NO and other in words.YES) or (
        one in words.UNSWAPPED and other in words.SWAPPED
    )
    if says_swapped and (has_letters or draft.has("model_a")):
        draft.put("order", options[0][0], "A was shown first, unless the row is swapped.", column)
    else:
        question = f"In which rows of {column.name} was A shown first, where {side_a(draft)}?"
        draft.put("order", Choice(question, options), "", column)


def unknown_order(draft: Draft) -> Column | None:
    named = (one for one in draft.free() if one.is_called(words.ORDER - {"first"}) and 1 < len(one.counts) <= 12)
    return draft.own("order") or next(named, None)


def settle_single_order(draft: Draft) -> None:
    """A build sees whether a logged order is lopsided. Of a hidden one it can only take the user's word."""
    if draft.has("position_randomized"):
        return
    if not draft.has("order"):
        options = [
            (True, "yes, at random for each pair"),
            (False, "no, so the other order must be judged and logged first"),
        ]
        draft.put("position_randomized", Choice("Each pair has one verdict. Was its order drawn at random?", options))
    else:
        draft.put("position_randomized", True, "One verdict scores a pair. Remove this once both orders are logged.")
        draft.cautions.append(
            "Each pair was judged in one order, so its verdict is counted as if that order was drawn at random. "
            "If it was fixed, the judge's taste for a slot stays in the figures and cannot be measured."
        )
