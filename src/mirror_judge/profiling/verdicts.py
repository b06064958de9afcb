"""Finds the judge's verdicts, and maps what their values mean."""

from mirror_judge.profiling import outcomes, words
from mirror_judge.profiling.draft import Choice, Draft, entry, in_sql
from mirror_judge.profiling.outcomes import is_tie, mark_of
from mirror_judge.profiling.sides import side_a
from mirror_judge.profiling.table import Column, Twins

ORDER_MARKS = [("ab", "ba")]
FIRSTS = {"a", "1", *(first for first, _ in words.SLOTS)}
SECONDS = {"b", "2", *(second for _, second in words.SLOTS)}


def translation(columns: list[Column], one: str, other: str) -> dict[str, str]:
    sides = dict.fromkeys(FIRSTS, one) | dict.fromkeys(SECONDS, other)
    values = sorted({value for column in columns for value in column.counts})
    return {value: side for value in values if (side := "tie" if is_tie(value) else sides.get(mark_of(value)))}


def codings(columns: list[Column], kind: str, may_be_reversed: bool) -> list[dict[str, str]]:
    """Each way in which these verdicts could mean A, B and tie."""
    found = [translation(columns, "A", "B")]
    if kind == "digits":
        seen = {value for column in columns for value in column.counts}
        known = [{"1": "A", "2": "B", "0": "tie"}, {"0": "A", "1": "B", "2": "tie"}, {"1": "A", "2": "B", "3": "tie"}]
        known += [{"1": "A", "-1": "B", "0": "tie"}]
        fitting = [codes for codes in known if {value for value in seen if value.lstrip("-").isdigit()} <= set(codes)]
        found = [codes | ties_in(columns) for codes in fitting or [codes | {"-1": "error"} for codes in known[:3]]]
    if may_be_reversed or kind == "digits":
        found += [{value: {"A": "B", "B": "A"}.get(side, side) for value, side in codes.items()} for codes in found]
    return found


def coding(draft: Draft, columns: list[Column], kind: str, may_be_reversed: bool, sides: str) -> object:
    options = codings(columns, kind, may_be_reversed)
    meanings = [", ".join(f"{value} is {side}" for value, side in codes.items()) for codes in options]
    question = f"What do the values of {columns[0].name} mean, where {sides}?"
    chosen = options[0] if len(options) == 1 else Choice(question, list(zip(options, meanings, strict=True)))
    draft.codes[frozenset(options[0])] = chosen
    return chosen


def ties_in(columns: list[Column]) -> dict[str, str]:
    return {value: "tie" for column in columns for value in column.counts if is_tie(value)}


def recipe(source: dict[str, object], values: object) -> object:
    """Words that the build knows already are left out."""
    if isinstance(values, dict):
        values = {theirs: ours for theirs, ours in values.items() if theirs != ours.lower()}
    if values:
        return source | {"values": values}
    return entry(Column(str(source["column"]), [])) if "column" in source else source


def map_verdict(
    draft: Draft, source: dict[str, object], columns: list[Column], kind: str, models: Twins | None, by_slot: bool
) -> None:
    has_order, name = draft.has("order") or source.get("by") == "order", columns[0].name
    if kind == "markers":
        text = "{{ mirror_judge.verdict_from_text(" + ascii(in_sql(columns[0]).replace("{{ '{' }}", "{")) + ") }}"
        draft.put("judge_choice", text, "The last marker, such as [[A]], where A is the response shown first.")
        if not has_order:
            draft.put("order", {"text": "AB"})
    elif kind == "names":
        draft.put("winner", recipe(source, ties_in(columns)), "The name of the model that won.")
    elif not has_order:
        plain_marks = words.PLACES + (words.ROLES if kind == "letters" else [])
        is_plain = models.marks in plain_marks if models else kind == "letters" or draft.has("model_a")
        if kind == "scores":
            columns, kind = [Column(name, ["a", "b"])], "letters"
        draft.put("winner", recipe(source, coding(draft, columns, kind, not is_plain, side_a(draft))))
    elif draft.sides_are_sorted and models and kind != "scores":
        sides = coding(draft, columns, kind, models.marks not in words.PLACES, f"A is the model in {models.one.name}")
        draft.put("judge_choice", recipe(source, sides))
        draft.settings["judge_choice_letters"] = "slot"
    elif kind == "slots" or (kind == "scores" and by_slot):
        values = {} if kind == "scores" else translation(columns, "first", "second")
        draft.put("judge_choice", recipe(source, values), "The slot that won: the response shown first or second.")
    else:
        sides = (
            {"first": "A", "second": "B"} if kind == "scores" else coding(draft, columns, kind, False, side_a(draft))
        )
        draft.put("judge_choice", recipe(source, sides))
        said = "the first score" if kind == "scores" else "A" if kind == "letters" else "the verdict that is read as A"
        draft.settings["judge_choice_letters"] = Choice(
            f"What does {said} stand for in {name}?",
            [("slot", "the response that was shown first"), ("side", "the same model in both orders")],
        )


def judges_verdicts(draft: Draft) -> tuple[dict[str, object], list[Column], str]:
    """Where the verdict is: as the start of its map entry, as columns, and by kind."""
    kinds = outcomes.verdict_columns(draft.table)
    people = outcomes.by_people(draft.table, list(kinds))
    draft.used.update(people)
    found = [one for one in kinds if one not in people]
    if not found:
        scores = outcomes.score_twins(draft.table)
        return {"scores": [column.name for column in scores]}, scores, "scores"
    first = found[0]
    if kinds[first] == "scores":
        return {"scores": first.name}, [first], "scores"
    alike = [one for one in found if kinds[one] != "markers"]
    has_order = any(map(outcomes.is_order, draft.free()))
    if len(alike) < 2 or (first.plain_name in ("judge_choice", "winner") and has_order):
        return {"column": first.name}, [first], kinds[first]
    kind = "digits" if any(kinds[one] == "digits" for one in found) else kinds[first]
    both = [(two.one, two.other) for two in draft.table.twins(ORDER_MARKS) if {two.one, two.other} <= set(alike)]
    swapped = [column for column in alike if column.is_named(words.SWAPPED | {"backward"})]
    if not both and len(alike) == 2 and len(swapped) == 1:
        both = [(next(column for column in alike if column not in swapped), swapped[0])]
    if both:
        return {"by": "order", "columns": {"AB": both[0][0].name, "BA": both[0][1].name}}, list(both[0]), kind
    names = [column.name for column in alike]
    if all(words.MODEL_FAMILY.search(name.lower()) for name in names):
        return {"by": "judge_model_id", "columns": names}, alike, kind
    if any(column.is_named(words.QUALITY) for column in alike):
        return {"by": "criterion", "columns": names}, alike, kind
    options = [("judge_model_id", "judges"), ("criterion", "criteria")]
    if len(alike) == 2 and not has_order:
        orders = [({"AB": one, "BA": other}, f"in {one}") for one, other in (names, names[::-1])]
        question = (
            f"These seem to be the two orders. In which was A shown first, where A is model_a or else {draft.side_a}?"
        )
        return {"by": "order", "columns": Choice(question, orders)}, alike, kind
    return {"by": Choice(f"What do {', '.join(names)} tell apart?", options), "columns": names}, alike, kind
