"""Maps what places a score in a test suite: its trial, its weight, its run, and a flag that its call failed."""

from mirror_judge.profiling import words
from mirror_judge.profiling.draft import Choice, Draft
from mirror_judge.profiling.keys import take_first
from mirror_judge.profiling.table import Column, distinct, recurs


def failure_words(column: Column, scores: list[Column]) -> dict[str, str]:
    """Each value of a column as an error_cause, if some say that a call failed and those rows have no real score."""
    if column.is_named(words.ERROR) and column.share_in(words.YES | words.NO) == 1:
        failures = words.YES & set(column.values)
    else:
        failures = words.FAILURES & set(column.values)
    flagged = [place for place, value in enumerate(column.values) if value in failures]
    given = {score.values[place] for score in scores for place in flagged} - words.MISSING
    if not flagged or len(column.counts) > 8 or len(given) > 1 or not given <= words.NO | {"-1", "fail"}:
        return {}
    return {value: "error" if value in failures else "ok" for value in sorted(set(column.values) - {""})}


def map_failures(draft: Draft, scores: list[Column]) -> None:
    for column in draft.table.columns:
        if column not in scores and not draft.own("error_cause") and (causes := failure_words(column, scores)):
            note = "These rows are failed calls, so their scores do not count."
            draft.put("error_cause", {"column": column.name, "values": causes}, note, column)
            return


def map_checks(draft: Draft) -> None:
    """The members of a list in a row are its checks, unless they are cases with ids, models or prompts of their own."""
    inner = [one for one in draft.free() if one in draft.table.inner and not one.is_named(words.RATIONALE)]
    names = [one for one in inner if not (one.numbers or one.is_listed or one.has_grades or one.share_in(words.GRADES))]
    is_weighted = any(one.is_named(words.WEIGHT) for one in inner)
    if is_weighted or not any(one.is_named(words.ID | words.MODEL | words.PROMPT | words.JUDGE) for one in inner):
        take_first(
            draft,
            "criterion",
            sorted(names, key=lambda one: (not one.is_called(words.CRITERION), one.is_named(words.ID))),
        )
        draft.used.update(one for one in inner if not one.is_named(words.WEIGHT))
    if is_weighted:
        draft.put("lower_is_better", False, "A check that should not be met has negative points.")


def map_trials(draft: Draft) -> None:
    numbered = [column for column in draft.free() if column.share(r"\d{1,3}") == 1 and 1 < len(column.counts) <= 100]
    numbered.sort(key=lambda column: (column.plain_name != "trial", column.is_named(words.some("seed retry"))))
    take_first(draft, "trial", [column for column in numbered if column.is_named(words.REPEAT)])


def map_runs(draft: Draft) -> None:
    runs = [column for column in draft.free() if column.is_named(words.RUN) and len(column.counts) > 1]
    if draft.has("judged_at") and draft.has("model"):
        ids = draft.sources["item_id"]
        take_first(draft, "run_id", [column for column in runs if recurs(ids, column)])


def map_weights(draft: Draft) -> None:
    """Points may be what a check is worth, or what was earned. Only the first is the same for every model."""
    keys = [draft.sources[name] for name in ("item_id", "criterion") if name in draft.sources]
    for column in draft.free():
        is_open = column.numbers and column.is_named(words.WEIGHT) and not draft.has("weight")
        if is_open and len(column.counts) > 1 and distinct([*keys, column]) == distinct(keys):
            options = [({"column": column.name}, "what it is worth"), (None, "no weight")]
            asked = Choice(f"Is {column.name} what each check is worth?", options)
            is_clear = distinct(keys) < len(column.values) or column.is_named(words.some("weight worth"))
            is_clear = is_clear or column in draft.table.inner
            draft.put("weight", options[0][0] if is_clear else asked, "What each check is worth.", column)
