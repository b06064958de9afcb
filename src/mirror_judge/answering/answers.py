"""What the marts say, as plain data, and whether a launch may go ahead."""

import json
from dataclasses import dataclass
from pathlib import Path

from mirror_judge import database
from mirror_judge.answering import upgrades
from mirror_judge.database import Row
from mirror_judge.project import PACKAGE, MirrorJudgeError

GO, STOP, UNCLEAR = 0, 1, 2


@dataclass(frozen=True)
class Answers:
    """The fields are those of `--output json`."""

    database: str
    is_demo: bool
    decisions: list[Row]
    leaderboard: list[Row]
    score_comparisons: list[Row]
    scores: list[Row]
    queued_calls: int
    failures: list[str]
    warnings: list[str]


def query(name: str) -> str:
    return (PACKAGE / "queries" / f"{name}.sql").read_text(encoding="utf-8")


def read(path: Path, experiment: str | None = None, criterion: str | None = None) -> Answers:
    with upgrades.reading(path) as (connection, lacking):
        if "judge_launch_gates" in lacking:
            raise MirrorJudgeError(f"{path} has no launch gates. Build it again.")

        def chosen(text: str) -> list[Row]:
            rows = database.rows(connection, text)
            return [
                row
                for row in rows
                if experiment in (None, row["experiment_id"]) and criterion in (None, row["criterion"])
            ]

        decisions = chosen("from judge_decisions where is_primary order by answer_rank")
        gates: dict[str, list[Row]] = {row["comparison_id"]: [] for row in decisions}
        for gate in chosen("from judge_launch_gates order by gate_order"):
            fields = ("gate", "status", "evidence", "remedy", "caveat")
            gates.get(gate["comparison_id"], []).append({name: gate[name] for name in fields})
        last = (database.builds(connection) or [{}])[-1]
        warnings = json.loads(last.get("warnings", "[]"))
        warnings += ["An earlier release built this database. Build it again, for today's checks."] * bool(lacking)
        if "judge_baseline_models" not in json.loads(last.get("vars", "{}")):
            warnings += [
                f"{row['model_b']} is taken as the candidate, but looks like the baseline. If it is, set "
                f"judge_baseline_models: {json.dumps([row['model_b']], ensure_ascii=False)} in mirror_judge.yml."
                for row in database.rows(connection, query("baselines"))[:1]
            ]
        return Answers(
            database=str(path),
            is_demo=last.get("inputs") == "{}",
            decisions=[row | {"gates": gates[row["comparison_id"]]} for row in decisions],
            leaderboard=chosen("from judge_leaderboard order by answer_rank"),
            score_comparisons=chosen("from judge_score_comparisons order by answer_rank"),
            scores=chosen(query("scores")),
            queued_calls=sum(row["calls"] for row in chosen(query("queued"))),
            failures=json.loads(last.get("failures", "[]")),
            warnings=warnings,
        )


def exit_code(answers: Answers, fail_on: tuple[str, ...], is_one_criterion: bool = False) -> int:
    codes = [UNCLEAR] if answers.failures else []
    for row in answers.decisions:
        is_held = row["is_candidate_worse"] if "worse" in fail_on else not row["is_ready_to_ship"]
        codes.append(UNCLEAR if row["decision"] == "insufficient_data" else STOP if is_held else GO)
    for row in answers.score_comparisons:
        is_strict = "not_non_inferior" in fail_on
        if not row["has_baseline"]:
            is_clear = row["decision"] == "equivalent" or (row["decision"] == "inconclusive" and not is_strict)
            codes.append(GO if is_clear else UNCLEAR)
        elif row["is_regression" if is_one_criterion or is_strict else "is_firm_regression"]:
            codes.append(STOP)
        elif row["decision"] == "insufficient_data":
            codes.append(UNCLEAR)
        else:
            codes.append(STOP if is_strict and not row["is_non_inferior"] else GO)
    return STOP if STOP in codes else max(codes, default=UNCLEAR)
