"""Finds the two sides of a pair: their models, responses and lengths."""

from itertools import combinations

from mirror_judge.profiling import words
from mirror_judge.profiling.draft import Draft, in_sql
from mirror_judge.profiling.outcomes import is_tie
from mirror_judge.profiling.table import Column, Twins, distinct
from mirror_judge.project import MirrorJudgeError

SIDE_COLUMNS = {"response": words.RESPONSE, "length": words.LENGTH}


def model_twins(draft: Draft, verdicts: Column | None = None, kind: str = "") -> Twins | None:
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
            winners = set(verdicts.counts) - words.TIES if verdicts and kind == "names" else set()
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


def side_a(draft: Draft) -> str:
    if "model_a" in draft.sources:
        return f"A is the model in {draft.sources['model_a'].name}"
    named = draft.entries.get("model_a")
    return f"A is {named['text'] if isinstance(named, dict) else draft.side_a}"


def map_sides(draft: Draft, models: Twins | None, follows_slots: bool, has_texts: bool = True) -> None:
    """Where the columns follow the slots, A is the model whose name sorts first."""
    twins, pair_id = {"model": models} if models else {}, draft.sources.get("pair_id", draft.table.run_name)
    for name, known in SIDE_COLUMNS.items() if has_texts else []:
        # Twins that stay in place while the models move are something else, such as two turns.
        for two in sorted(draft.table.twins(), key=lambda two: follows_slots and not change_places(two, pair_id)):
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


def name_the_sides(draft: Draft, column: Column) -> None:
    spelled = {cell.lower(): cell for cell in column.cells}
    names = sorted(cell for value, cell in spelled.items() if value in column.counts and not is_tie(value))
    if len(names) != 2:
        raise MirrorJudgeError(
            f"{column.name} seems to name the winner ({', '.join(names[:5])}), but no columns name the two models. "
            "Add the columns model_a and model_b."
        )
    draft.put("model_a", {"text": names[0]}, f"{column.name} names these two.")
    draft.put("model_b", {"text": names[1]})
