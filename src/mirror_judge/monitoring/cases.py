"""The way from an alert to the cases that fell: as a query, and as the parameters of the page /cases."""

from mirror_judge.database import Row
from mirror_judge.project import sql_text

ABOUT_THE_JUDGE = ("judge_drift", "judge_changed")


def has_cases(alert: Row) -> bool:
    return alert["figure_before"] is not None and alert["kind"] not in (
        *ABOUT_THE_JUDGE,
        "calibration_overdue",
        "no_data",
    )


def parameters(alert: Row) -> Row:
    """Empty for an alert that is about no case."""
    if not has_cases(alert):
        return {}
    found = {"experiment": alert["experiment_id"], "criterion": alert["criterion"], "task": alert["task"]}
    if alert["kind"] == "agreement_drop":
        return found | {"show": "disagrees"}
    found |= {"since": alert["first_day"], "until": alert["closed_on"]}
    if alert["kind"] == "judge_errors":
        failed = {"status": "judge_error"} if alert["task"] == "pairwise" else {"show": "errors"}
        return found | failed | {"candidate": alert["model"]}
    return found | {
        "model": alert["model"],
        "opponent": alert["incumbent_model"],
        "segment": alert["segment"],
        "segment_by": None if alert["segment_by"] == "segment" else alert["segment_by"],
        "by": "floor" if alert["kind"] == "floor_failures" else None,
    }


def query(alert: Row) -> str | None:
    """For `mirror-judge sql`. The worst come first."""
    where = [f"{name} = {sql_text(alert[name])}" for name in ("experiment_id", "criterion")]
    if alert["kind"] in (*ABOUT_THE_JUDGE, "agreement_drop"):
        mart = "judge_drift" if alert["kind"] in ABOUT_THE_JUDGE else "judge_disagreements"
        return f"select * from {mart} where {' and '.join(where)}"
    given = {name: sql_text(str(value)) for name, value in parameters(alert).items() if value is not None}
    if not given:
        return None
    is_pairs, model = alert["task"] == "pairwise", sql_text(alert["model"])
    keys = f"experiment_id, criterion, {'model_a, model_b, pair_id' if is_pairs else 'model, item_id'}"
    their_keys = f"experiment_id, criterion, model_a, {'model_b, ' * is_pairs}case_id"
    conditions = {
        "opponent": "{opponent} in (model_a, model_b)",
        "segment": "coalesce(segment, 'unknown') = {segment}"
        if "segment_by" not in given
        else f"({keys}) in (select ({their_keys}) from int_judge__case_segments "
        "where segment_by = {segment_by} and segment = {segment})",
        "since": "coalesce(occurred_at, judged_at)::date >= {since}",
        "until": "coalesce(occurred_at, judged_at)::date <= {until}",
        "by": "scored_by = {by}",
        "status": "status = {status}",
        "show": "error_calls > 0",
    }
    where.append(f"{model} in (model_a, model_b)" if is_pairs else f"model = {model}")
    where += [text.format(**given) for name, text in conditions.items() if name in given]
    if "status" in given:
        return f"select * from judge_calls where {' and '.join(where)}"
    mart, score = (
        ("judge_pair_verdicts", f"if(model_b = {model}, score_B, 1 - score_B)")
        if is_pairs
        else ("judge_scores", "score")
    )
    return f"select * from {mart} where {' and '.join(where)} order by {score}"
