"""Maps people's labels, which go beside a log of verdicts."""

from mirror_judge.profiling import outcomes, words
from mirror_judge.profiling.draft import Draft, choices_in
from mirror_judge.profiling.sides import model_twins, side_a
from mirror_judge.profiling.verdicts import coding, recipe, ties_in


def has_sides_of_ours(log: Draft) -> bool:
    """Whether init or an answer said which side is A, and not the log's own letters."""
    return log.sides_are_sorted or any(choices_in(log.entries)) or (log.has("model_a") and "model_a" not in log.sources)


def map_labels(draft: Draft, log: Draft | None) -> None:
    found = outcomes.verdict_columns(draft.table)
    columns = outcomes.by_people(draft.table, list(found))
    kind = "digits" if any(found[one] == "digits" for one in columns) else found[columns[0]]
    draft.used.update(found)
    if models := model_twins(draft, columns[0], kind):
        draft.take("model_a", models.one)
        draft.take("model_b", models.other)
    source: dict[str, object] = {"column": columns[0].name}
    if len(columns) > 1:
        source = {"by": "rater_id", "columns": [column.name for column in columns]}
    elif rater := outcomes.rater_column(draft.table, columns):
        draft.take("rater_id", rater)

    said = {value for column in columns for value in column.counts}
    shared = [codes for known, codes in (log.codes if log else {}).items() if said <= known]
    # Sides that were sorted by name are not those that the raters saw.
    was_sorted = bool(log and log.sides_are_sorted)
    if kind == "names":
        values: object = ties_in(columns)
    elif shared and not was_sorted:
        values = shared[0]
    else:
        is_plain = (
            models.marks in words.PLACES if models else kind == "letters" and not (log and has_sides_of_ours(log))
        )
        sides = side_a(draft if models or not log else log)
        values = coding(
            draft, columns, kind, not is_plain, "A's name sorts first" if was_sorted and not models else sides
        )
    draft.put("human_choice", recipe(source, values))
