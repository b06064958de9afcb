"""Looks at the rows that a guess gave, for signs that it was wrong."""

from collections import defaultdict
from itertools import combinations

from mirror_judge.profiling import keys, outcomes
from mirror_judge.profiling.draft import Choice, entry
from mirror_judge.profiling.inputs import Input
from mirror_judge.profiling.table import Column

VALUES = ("score", "human_score", "human_choice")


def ids_of(found: Input) -> set[str]:
    return {row.get("item_id") or row.get("pair_id") or "" for row in found.rows} - {""}


def side_by_side(found: Input, key: str, within: str) -> list[list[tuple[dict[str, object], dict[str, object]]]]:
    """For each two of the first models or criteria, their rows about the same items."""
    rows: dict[str, dict[object, dict[str, object]]] = defaultdict(dict)
    for row in found.rows:
        rows[row[key]][row["experiment_id"], row["item_id"], row["trial"], row[within]] = row
    return [
        [(one[at], other[at]) for at in one if at in other] for one, other in combinations([*rows.values()][:20], 2)
    ]


def fault_of(found: Input) -> tuple[str, list[Column]] | None:
    """What is wrong, and the columns that the next guess must do without."""
    draft, usable = found.draft, [row for row in found.rows if not row.get("skip_reason")]
    ids = [draft.sources[name] for name in ("item_id", "pair_id") if name in draft.sources] if draft else []
    if not ids_of(found):
        return "no row has an id.", ids
    if not draft:
        return None
    if len(ids_of(found)) == 1 and (len(draft.table.run_name.cells) > 4 or ids[0].name == "line_number"):
        return "all rows are about one case.", ids
    if found.name in ("judge_score_log", "judge_labels") and not any(
        row.get(name) is not None for row in usable for name in VALUES
    ):
        return "no row has a score that can be read.", outcomes.score_columns(draft.table)
    response = draft.sources.get("response")
    for pairs in side_by_side(found, "model", "criterion") if found.name == "judge_score_log" and response else []:
        same = [(one, other) for one, other in pairs if one["response"] and one["response"] == other["response"]]
        if response and len(same) > max(0.95 * len(pairs), 4) and any(a["score"] != b["score"] for a, b in same):
            if keys.texts_called(draft, "response"):
                return "the models have the same responses, with different scores.", [response]
            question = f"The models have the same {response.name}, with different scores. What does it hold?"
            draft.put(
                "response", Choice(question, [(None, "the expected answer"), (entry(response), "their responses")])
            )
    return None


def remarks(found: Input, judged: Input) -> list[str]:
    """Signs that may also be true of a file that was read rightly."""
    said = []
    for pairs in side_by_side(found, "criterion", "model") if found.name == "judge_score_log" else []:
        if len({one["score"] for one, _ in pairs}) > 1 and all(a["score"] == b["score"] for a, b in pairs):
            said.append(
                f"{pairs[0][0]['criterion']} and {pairs[0][1]['criterion']} always agree. If they are one, remove one."
            )
    if found.name == "judge_score_log" and (models := side_by_side(found, "model", "criterion")) and not any(models):
        said.append("The models share no item, so they cannot be compared. Check item_id.")
    if len(ids_of(found) & ids_of(judged)) < min(len(ids_of(found)), len(ids_of(judged)), 200) / 2:
        said.append(f"Few ids of {found.files[0]} are in {judged.files[0]}. Map the same id in both.")
    return said[:3]
