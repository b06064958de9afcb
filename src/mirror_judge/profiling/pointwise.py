"""Maps scores of single responses, in a long file or a wide one."""

import os
import re

from mirror_judge.profiling import keys, outcomes, suites, words
from mirror_judge.profiling.draft import Choice, Draft
from mirror_judge.profiling.table import Column, recurs


def own_parts(columns: list[Column]) -> dict[str, Column]:
    """Each column under what its name does not share with the others: old and new for score_old and score_new."""
    pieces = [re.split(r"(?<=[_. ])|(?=[_. ])", column.name) for column in columns]
    start = len(os.path.commonprefix(pieces))
    end = len(os.path.commonprefix([piece[start:][::-1] for piece in pieces]))
    names = ["".join(piece[start : len(piece) - end]).strip("_. ") for piece in pieces]
    if not all(names) or len(set(names)) < len(names):
        names = [column.name for column in columns]
    return dict(zip(names, columns, strict=True))


def responses_of(draft: Draft, parts: dict[str, Column]) -> dict[str, Column]:
    texts = [column for column in draft.free() if column.is_named(words.RESPONSE) and not column.numbers]
    found = own_parts(texts) if len(texts) == len(parts) else {}
    return found if set(found) == set(parts) else {}


def grid_of(parts: dict[str, Column]) -> dict[str, dict[str, str]]:
    """The columns by model and criterion, where each name has both, as old_tone and tone.new do."""
    for cut in (r"([^_. ]+)[_. ](.+)", r"(.+)[_. ]([^_. ]+)"):
        found = [re.fullmatch(cut, part) for part in parts]
        halves = [match.groups() for match in found if match]
        for cells in (halves, [pair[::-1] for pair in halves]) if len(halves) == len(parts) else ():
            grid: dict[str, dict[str, str]] = {}
            for (model, criterion), column in zip(cells, parts.values(), strict=True):
                grid.setdefault(model, {})[criterion] = column.name
            share_criteria = len({criterion for _, criterion in cells}) < len(cells)
            if share_criteria and all(words.MODEL_NAME.search(model.lower()) for model in grid):
                return grid
    return {}


def map_wide(draft: Draft, name: str, columns: list[Column]) -> None:
    parts = own_parts(columns)
    if grid := grid_of(parts):
        draft.put(name, {"by": ["model", "criterion"], "columns": grid}, "A column for each model and criterion.")
        draft.ours = [ours for ours in draft.ours if ours not in ("model", "criterion")]
        return
    responses = responses_of(draft, parts)
    has_models = any(column.is_called(words.MODEL) and not column.is_named(words.JUDGE) for column in draft.free())
    has_criteria = any(column.is_called(words.CRITERION) for column in draft.free())
    are_criteria = any(words.QUALITY & set(words.words_in(part)) or words.FLAW.search(part.lower()) for part in parts)
    are_models = bool(responses) or has_criteria or any(words.MODEL_NAME.search(part.lower()) for part in parts)
    if name == "human_score" and not are_criteria:
        by = "rater_id"
    elif not are_criteria and (all(column.is_named(words.JUDGE) for column in columns) or (are_models and has_models)):
        by = "judge_model_id"
    else:
        by = "model" if are_models and not are_criteria else "criterion"
    # A whole name keeps what it says of a direction, as the toxicity in toxicity_in and toxicity_out.
    if by == "criterion" and words.FLAW.search(" ".join(columns[0].words)) and not words.FLAW.search("".join(parts)):
        parts = {column.name: column for column in columns}
    named = {part: column.name for part, column in parts.items()}
    spread = list(named) if list(named) == list(named.values()) else named
    is_sure = by != "model" or responses or has_criteria or all(words.MODEL_NAME.search(one.lower()) for one in parts)
    asked = Choice(f"What are {', '.join(parts)}?", [("model", "models"), ("criterion", "criteria")])
    draft.put(
        name,
        {"by": by if is_sure else asked, "columns": spread},
        f"A column for each {by.split('_')[0]}. If not, change `by`.",
    )
    draft.ours = [ours for ours in draft.ours if ours != by]
    if by == "model" and responses and "response" in draft.ours:
        texts = {part: column.name for part, column in responses.items()}
        draft.put("response", {"by": by, "columns": texts}, "", *responses.values())


def map_scores(draft: Draft, judged: Draft | None = None) -> None:
    found = outcomes.score_columns(draft.table)
    people = outcomes.by_people(draft.table, found)
    is_labels = draft.input_name == "judge_labels"
    name, columns = ("human_score", people) if is_labels else ("score", [one for one in found if one not in people])
    draft.used.update(found)
    if is_labels and len(columns) == 1 and (rater := outcomes.rater_column(draft.table, found)):
        draft.take("rater_id", rater)
    if len(columns) > 1:
        map_wide(draft, name, columns)
    else:
        draft.take(name, columns[0])
    runs = draft.table.run_name
    has_models = any(column.is_called(words.MODEL) and not column.is_named(words.JUDGE) for column in draft.free())
    if not is_labels and not has_models and "model" in draft.ours and are_runs(draft, runs):
        draft.sources["model"] = runs
        draft.put("model", "run_name", "Each file is a run of its own. If they are parts of one run, remove this.")
    if not is_labels:
        suites.map_failures(draft, columns)
        suites.map_checks(draft)
        suites.map_trials(draft)
    keys.map_keys(draft, "item_id", judged)
    if not is_labels:
        suites.map_runs(draft)
        suites.map_weights(draft)
    keys.map_groups(draft, "item_id")
    if not is_labels and "criterion" in draft.ours and not draft.has("criterion"):
        name_the_criterion(draft, columns)


def are_runs(draft: Draft, runs: Column) -> bool:
    """Files whose ids differ are the parts of one run."""
    ids = [column for column in draft.free() if column.is_named(words.ID)]
    has_experiments = any(column.is_called(words.EXPERIMENT) and len(column.counts) > 1 for column in draft.free())
    return len(runs.counts) > 1 and not has_experiments and (not ids or any(recurs(one, runs) for one in ids))


def name_the_criterion(draft: Draft, columns: list[Column]) -> None:
    """Where the column's name does not say that more is better, a criterion of that name carries the question."""
    shared = [word for word in columns[0].words if all(word in column.words for column in columns)]
    is_plainly_good = (
        not (words.SCORE | words.QUALITY).isdisjoint(shared)
        or columns[0].ranked_share > 0
        or columns[0].has_grades
        and not columns[0].share_in(words.GRADES)
    )
    if shared and (words.FLAW.search(" ".join(shared)) or not is_plainly_good):
        draft.put("criterion", {"text": "_".join(shared) if columns[1:] else columns[0].name})
