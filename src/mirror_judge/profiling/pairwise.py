"""Maps a log of verdicts: its two sides, the order in which they were shown, and the winner."""

from itertools import combinations

from mirror_judge.profiling import keys, outcomes, words
from mirror_judge.profiling.draft import Choice, Draft, entry, in_sql
from mirror_judge.profiling.outcomes import Verdicts, is_tie, mark_of
from mirror_judge.profiling.table import Column, Twins, distinct
from mirror_judge.project import MirrorJudgeError

ORDER_MARKS = [("ab", "ba")]
SIDE_COLUMNS = {"response": words.RESPONSE, "length": words.LENGTH}
FIRSTS = {"a", "1", *(first for first, _ in words.SLOTS)}
SECONDS = {"b", "2", *(second for _, second in words.SLOTS)}


def model_twins(draft: Draft, verdicts: Verdicts | None) -> Twins | None:
    def is_name(column: Column) -> bool:
        return not column.is_prose and column not in draft.used

    found = [two for two in draft.table.twins() if is_name(two.one) and is_name(two.other)]
    found = [
        two
        for two in found
        if two.stem <= words.MODEL | {"name", "id", "shown"}
        or two.one.is_called(words.MODEL)
        or (two.stem & words.MODEL and not two.stem & (words.RESPONSE | words.SCORE | words.MEASURE))
    ]
    if not found:
        names = [column for column in draft.free() if is_name(column) and not column.numbers]
        names = [column for column in names if not column.is_named(words.RESPONSE | words.PROMPT | words.OUTCOME)]
        for one, other in combinations(names[:50], 2):
            winners = set(verdicts.column.counts) - words.TIES if verdicts and verdicts.kind == "names" else set()
            share_names = len(set(one.counts) & set(other.counts)) > len(one.counts) / 2
            never_agree = sum(a == b for a, b in zip(one.values, other.values, strict=True)) < len(one.values) / 10
            if never_agree and (share_names or (winners & set(one.counts) and winners & set(other.counts))):
                found.append(Twins(one, other, ("x", "y"), frozenset()))
    return min(found, key=lambda two: (bool(two.one.numbers), two.marks not in words.PLACES), default=None)


def change_places(two: Twins, pair_id: Column) -> bool:
    """Whether a pair's rows have these two the other way round, so that they follow the slots."""
    seen = set(zip(pair_id.values, two.one.values, two.other.values, strict=True))
    return sum((pair, other, one) in seen for pair, one, other in seen if one != other) > 0.3 * len(seen)


def follow_the_slots(models: Twins, pair_id: Column, order: Column | None) -> bool:
    """Whether these columns name the model that was shown first and second, and not model A and model B."""
    if not order:
        return change_places(models, pair_id)
    if distinct([pair_id, models.one, models.other, order]) > distinct([pair_id, models.one, models.other]):
        return False
    turn_with_order = (
        distinct([models.one, order]) == len(models.one.counts) == 2
        and models.one.counts.keys() == models.other.counts.keys()
    )
    return turn_with_order or models.marks in words.SLOTS or change_places(models, pair_id)


def translation(columns: list[Column], one: str, other: str) -> dict[str, str]:
    sides = dict.fromkeys(FIRSTS, one) | dict.fromkeys(SECONDS, other)
    values = sorted({value for column in columns for value in column.counts})
    return {value: side for value in values if (side := "tie" if is_tie(value) else sides.get(mark_of(value)))}


def codings(columns: list[Column], kind: str, may_be_reversed: bool) -> list[dict[str, str]]:
    """Each way in which these verdicts could mean A, B and tie."""
    found = [translation(columns, "A", "B")]
    if kind == "digits":
        seen = {value for column in columns for value in column.counts}
        ties = {value: "tie" for value in seen if is_tie(value)}
        known = [{"1": "A", "2": "B", "0": "tie"}, {"0": "A", "1": "B", "2": "tie"}, {"1": "A", "2": "B", "3": "tie"}]
        known += [{"1": "A", "-1": "B", "0": "tie"}]
        fitting = [codes for codes in known if {value for value in seen if value.lstrip("-").isdigit()} <= set(codes)]
        found = [codes | ties for codes in fitting or [codes | {"-1": "error"} for codes in known[:3]]]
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


def side_a(draft: Draft) -> str:
    if "model_a" in draft.sources:
        return f"A is the model in {draft.sources['model_a'].name}"
    named = draft.entries.get("model_a")
    return f"A is {named['text'] if isinstance(named, dict) else draft.side_a}"


def map_sides(draft: Draft, models: Twins | None, follows_slots: bool, has_texts: bool = True) -> None:
    """Where the columns follow the slots, A is the model whose name sorts first."""
    twins = {"model": models} if models else {}
    for name, known in SIDE_COLUMNS.items() if has_texts else []:
        for two in draft.table.twins():
            is_text = not two.one.numbers and not two.stem & (words.ID | words.LENGTH)
            fits = two.stem & known and (is_text if name == "response" else two.one.numbers)
            if fits and (two.marks in words.PLACES or (models and two.marks == models.marks)):
                twins.setdefault(name, two)
    # Numbered responses fix which side is A, and not which is the baseline. Naming the sides has that asked.
    numbered = next((two for two in twins.values() if two.marks != ("a", "b")), None)
    if numbered and not models and not draft.has("model_a"):
        draft.put("model_a", {"text": numbered.one.name}, "No column names the models. You may give their names here.")
        draft.put("model_b", {"text": numbered.other.name})
    for name, two in twins.items():
        for side, one, other in (("a", two.one, two.other), ("b", two.other, two.one)):
            if follows_slots and models:
                sql = f"if({in_order(models)}, {in_sql(one)}, {in_sql(other)})"
                draft.put(f"{name}_{side}", sql, "", one)
            elif f"{name}_{side}" in draft.ours:
                draft.take(f"{name}_{side}", one)


def in_order(models: Twins) -> str:
    return f"{in_sql(models.one)} <= {in_sql(models.other)}"


def map_order(draft: Draft, column: Column, has_letters: bool) -> None:
    draft.sources["order"] = column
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
    options: list[tuple[object, str]] = [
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


def order_in_file_names(draft: Draft) -> Column | None:
    runs = draft.table.run_name
    said = {word for name in runs.counts for word in words.words_in(name)}
    return runs if len(runs.counts) == 2 and said & (words.ORDER | {"vs", "ab", "ba"}) else None


def unknown_order(draft: Draft) -> Column | None:
    named = (one for one in draft.free() if one.is_called(words.ORDER - {"first"}) and 1 < len(one.counts) <= 12)
    return draft.own("order") or next(named, None)


def name_the_sides(draft: Draft, column: Column) -> None:
    names = sorted(
        {
            cell.lower(): cell for cell in column.cells if cell.lower() in column.counts and not is_tie(cell.lower())
        }.values()
    )
    if len(names) != 2:
        raise MirrorJudgeError(
            f"{column.name} seems to name the winner ({', '.join(names[:5])}), but no columns name the two models. "
            "Add the columns model_a and model_b."
        )
    draft.put("model_a", {"text": names[0]}, f"{column.name} names these two.")
    draft.put("model_b", {"text": names[1]})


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
    found = outcomes.verdict_columns(draft.table)
    people = outcomes.by_people(draft.table, [one.column for one in found])
    draft.used.update(people)
    found = [one for one in found if one.column not in people]
    if not found:
        scores = outcomes.score_twins(draft.table)
        return {"scores": [column.name for column in scores]}, scores, "scores"
    first = found[0]
    if first.kind == "scores":
        return {"scores": first.column.name}, [first.column], "scores"
    alike = [one.column for one in found if one.kind != "markers"]
    if (
        len(alike) < 2
        or first.column.plain_name in ("judge_choice", "winner")
        and any(map(outcomes.is_order, draft.free()))
    ):
        return {"column": first.column.name}, [first.column], first.kind
    kind = "digits" if any(one.kind == "digits" for one in found) else first.kind
    both = [(two.one, two.other) for two in draft.table.twins(ORDER_MARKS) if {two.one, two.other} <= set(alike)]
    swapped = [column for column in alike if column.is_named(words.SWAPPED | {"backward"})]
    if not both and len(alike) == 2 and len(swapped) == 1:
        both = [(next(column for column in alike if column not in swapped), swapped[0])]
    if both:
        return {"by": "order", "columns": {"AB": both[0][0].name, "BA": both[0][1].name}}, list(both[0]), kind
    names = [column.name for column in alike]
    if all(words.MODEL_FAMILY.search(name.lower()) for name in names):
        return {"by": "judge_model_id", "columns": names}, alike, kind
    options: list[tuple[object, str]] = [
        ("judge_model_id", "one judge from another"),
        ("criterion", "one criterion from another"),
    ]
    if (
        len(alike) == 2
        and not any(map(outcomes.is_order, draft.free()))
        and not any(column.is_named(words.QUALITY) for column in alike)
    ):
        orders: list[tuple[object, str]] = [
            ({"AB": one, "BA": other}, f"in {one}") for one, other in (names, names[::-1])
        ]
        question = (
            f"These seem to be the two orders. In which was A shown first, where A is model_a or else {draft.side_a}?"
        )
        return {"by": "order", "columns": Choice(question, orders)}, alike, kind
    return {"by": Choice(f"What do {', '.join(names)} tell apart?", options), "columns": names}, alike, kind


def map_log(draft: Draft) -> None:
    source, columns, kind = judges_verdicts(draft)
    draft.used.update(columns)
    draft.ours = [name for name in draft.ours if name != source.get("by")]
    models = model_twins(draft, Verdicts(columns[0], kind))
    draft.used.update([models.one, models.other] if models else [])
    orders = [column for column in draft.free() if outcomes.is_order(column)] if source.get("by") != "order" else []
    order = orders[0] if orders else order_in_file_names(draft) if source.get("by") != "order" else None
    if order:
        draft.sources["order"] = order
        draft.used.add(order)
    elif unknown := unknown_order(draft):
        raise MirrorJudgeError(
            f"The column {unknown.name} holds {', '.join(list(unknown.counts)[:5])}, which are not two orders. "
            "Write AB where A's response was shown first and else BA, or rename the column."
        )
    if models and not draft.own("pair_id"):
        # An id of each call would hide that two calls are one pair.
        ids = [one for one in draft.free() if one.is_named(words.ID) and change_places(models, one)]
        keys.take_first(
            draft, "pair_id", [one for one in ids if distinct([one, models.one, models.other]) > 0.9 * len(one.cells)]
        )
    # No single text or id is looked for among the twins.
    held = {
        one for two in draft.table.twins() if two.stem & (words.RESPONSE | words.LENGTH) for one in (two.one, two.other)
    } - draft.used
    draft.used |= held
    keys.map_keys(draft, "pair_id", None)
    draft.used -= held

    pair_id = draft.sources["pair_id"]
    by_slot = any(change_places(two, pair_id) for two in draft.table.twins())
    if models and source.get("by") != "order" and follow_the_slots(models, pair_id, order):
        map_sides(draft, models, follows_slots=True)
        draft.put("order", f"if({in_order(models)}, 'AB', 'BA')", "The models change places. A's name sorts first.")
        draft.sources |= {"order": models.one, "model": models.other}
        draft.sides_are_sorted = True
    else:
        if (
            models
            and models.marks not in words.PLACES + words.ROLES
            and (order or kind == "markers")
            and kind != "names"
        ):
            raise MirrorJudgeError(
                f"Nothing says whether {models.one.name} or {models.other.name} is model A. "
                "Call them model_a and model_b."
            )
        map_sides(draft, models, follows_slots=False, has_texts=not by_slot and not (kind == "names" and not models))
        if kind == "names" and not models:
            name_the_sides(draft, columns[0])
        if order:
            map_order(draft, order, kind == "letters")
    is_ours = columns[0].plain_name == "winner" and kind == "letters" and not draft.entries
    if not (is_ours and (order or draft.has("position_randomized"))):
        map_verdict(draft, source, columns, kind, models, by_slot)
    keys.map_groups(draft, "pair_id")
    has_one_order = not order or distinct([pair_id, order]) == distinct([pair_id]) > 1
    if has_one_order and source.get("by") != "order" and not (draft.sides_are_sorted and not order):
        settle_single_order(draft)


def settle_single_order(draft: Draft) -> None:
    """A build sees whether a logged order is lopsided. Of a hidden one it can only take the user's word."""
    if not (draft.has("position_randomized") or draft.has("order") or "order" in draft.sources):
        options: list[tuple[object, str]] = [
            (True, "yes, at random for each pair"),
            (False, "no, so the other order must be judged and logged first"),
        ]
        draft.put("position_randomized", Choice("Each pair has one verdict. Was its order drawn at random?", options))
    elif not draft.has("position_randomized"):
        draft.put("position_randomized", True, "One verdict scores a pair. Remove this once both orders are logged.")
        draft.cautions.append(
            "Each pair was judged in one order, so its verdict is counted as if that order was drawn at random. "
            "If it was fixed, the judge's taste for a slot stays in the figures and cannot be measured."
        )
