"""Test suites as teams have them: few cases, trials, checklists, runs, and failures that are written as numbers."""

import gzip
import json
from math import comb

import numpy as np
import pandas as pd
import pytest
from harness import build, check, command, outside_folder, run, write_csv, write_inputs
from logs import mirrored
from sklearn.metrics import cohen_kappa_score

BASELINE = {"judge_baseline_models": ["main", "base"]}
# Each case's verdict, and the gates that block it.
CASES = {
    "small_same": ("ship", None),
    "small_four_broke": ("hold", "regression"),
    "lost_trials": ("hold", "repeats"),
    "flaky_trials": ("hold", "tail"),
    "resumed_run": ("hold", "repeats, run"),
    "ids_restart": ("hold", "segments"),
    "heavy_gain": ("ship", None),
    "negative_rubric_score": ("cannot_tell", "coverage"),
    "must_pass": ("hold", "minimum"),
    "constant_judge": ("cannot_tell", "regression"),
}


@pytest.fixture(scope="module")
def suites():
    return outside_folder("JUDGE_CASES") / "suites"


@pytest.fixture(scope="module")
def known(folder, suites):
    files = [str(suites / name / "*") for name in [*CASES, "five_variants", "first_bad_run", "outage_zeros"]]
    # Each file's folder is its experiment, and has a judge of its own.
    named = {"experiment_id": "parse_filename(parse_dirpath(filename))", "rubric_version": "parse_dirpath(filename)"}
    settings = {"judge_criteria": {"pii": {"must_pass": True}}, "judge_score_log_columns": named}
    return build(folder / "known", judge_score_log=files, **settings, **BASELINE)


@pytest.mark.parametrize("case", CASES)
def test_a_known_case_gets_its_verdict(known, case):
    check(known.row("judge_launches", experiment_id=case), verdict=CASES[case][0], blocking_gates=CASES[case][1])


def test_the_known_cases_say_why(known):
    def launch(case):
        return known.row("judge_launches", experiment_id=case)

    check(launch("small_same"), headline_code="ship.unseen_loss", unseen_loss=-np.log(0.05) / 25)
    broke = known.rows("judge_changed_items", experiment_id="small_four_broke", change="broke")
    assert [row["item_id"] for row in broke] == ["case00", "case01", "case02", "case03"]
    assert "0.05 worse" in launch("lost_trials")["reason"]
    assert "0.04 worse" in launch("negative_rubric_score")["reason"]
    assert "judge_repeats: latest" in launch("resumed_run")["next_step"]
    assert "2 cases: 0, 1" in launch("must_pass")["reason"] and "signoff" in launch("heavy_gain")["findings"]
    check(known.row("judge_trials", experiment_id="flaky_trials", model="main", k=5), pass_all_rate=0.8)
    check(known.row("judge_trials", experiment_id="flaky_trials", model="branch", k=5), pass_all_rate=0)
    check(known.row("judge_score_summary", experiment_id="flaky_trials", model="branch"), pass_rate=0.8)
    check(known.row("judge_score_comparisons", experiment_id="ids_restart"), shared_items=120)


def test_the_best_variant_and_the_first_bad_run_are_named(known):
    found = {row["candidate_model"]: row for row in known.rows("judge_launches", experiment_id="five_variants")}
    assert [found[f"v{n}"]["standing"] for n in range(1, 6)] == ["behind", "behind", "best", "could_be_best", "behind"]
    assert "too close to v4" in found["v3"]["findings"]
    check(known.row("judge_runs", is_first_bad=True), run_id="c12", run_number=13)
    alert = known.row("judge_alerts", experiment_id="first_bad_run")
    assert (str(alert["first_day"]), round(alert["figure_after"], 2)) == ("2026-12-24", 0.63)
    assert "c12" in alert["message"]


def test_an_outage_that_is_written_as_zeros_is_no_drop(known):
    assert {row["kind"] for row in known.rows("judge_alerts", experiment_id="outage_zeros")} <= {
        "judge_errors",
        "no_data",
    }
    check(known.row("judge_alerts", kind="judge_errors"), figure_after=0.5)


def test_a_later_row_may_replace_an_earlier(tmp_path, suites):
    calls = mirrored("mine", "A", judged_at="2026-01-01") * 2 + mirrored("mine", "B", judged_at="2026-01-02")
    inputs = {"judge_score_log": str(suites / "resumed_run"), "judge_log": write_csv(tmp_path / "log.csv", calls)}
    built = run(tmp_path, "judge_score_comparisons", **inputs, judge_repeats="latest", **BASELINE)
    check(built.row("judge_score_comparisons"), mean_score_A=0.9, mean_score_B=0.8)
    check(built.row("judge_pair_verdicts"), outcome="B", used_calls=2)


@pytest.mark.long
@pytest.mark.parametrize(
    ("case", "settings", "code", "said"),
    [
        ("small_four_broke", "", 1, ["case00, case01, case02, case03"]),
        ("code_assertion", "", 1, ['better on "no_pii"', "1.000 to 0.500"]),
        ("worst_read_as_pass", "judge_score_range: [1, 10], judge_criteria: {cites_policy: {min_score: 0.7}}", 2, []),
        ("graded_agreement", "judge_score_range: [1, 5]", 0, ["warmth 1.00 (1.00 to 1.00) 20%", "fluency 0.00"]),
        ("never_wins", "judge_launch_goal: no_worse", 0, ["worse than big", "margin of 5", "loses 38 of 600"]),
    ],
)
def test_the_answer_to_a_known_case(tmp_path, suites, case, settings, code, said):
    options = {"labels.csv": "--labels=", "log.csv": ""}
    files = [f"{options.get(file.name, '--scores=')}{file}" for file in (suites / case).iterdir()]
    done = command(tmp_path, "check", *files, "--vars", f"{{judge_baseline_models: [main, big], {settings}}}")
    assert done.code == code and all(words in " ".join(done.output.split()) for words in said), done.output


@pytest.mark.long
@pytest.mark.parametrize(
    ("case", "criterion", "gap"), [("penalty_rubric", "total", -0.32), ("flagged_failure", "default", -0.08)]
)
def test_a_known_case_through_init(tmp_path, suites, case, criterion, gap):
    assert command(tmp_path, "init", suites / case / "s.csv", "--vars", "judge_baseline_models: [main]").success
    done = command(tmp_path, "check")
    assert done.code in (1, 2), done.output + done.errors
    assert done.row("judge_score_comparisons", criterion=criterion)["mean_difference"] == pytest.approx(gap, abs=0.005)


def test_tau_benchs_published_figures(tmp_path):
    file = outside_folder("JUDGE_PUBLIC_DATA") / "native/tau_bench/gpt-4o-airline.json.gz"
    assert len(json.loads(gzip.decompress(file.read_bytes()))) == 200
    columns = {"item_id": "task_id", "score": "reward"}
    built = run(tmp_path, "judge_trials", judge_score_log=str(file), judge_score_log_columns=columns)
    assert built.query("from judge_trials order by k").pass_all_rate.round(3).tolist() == [0.42, 0.273, 0.22, 0.2]


def both(experiment, count, old, new, **columns):
    """`old` and `new` give each item's rows, as a score or as the columns of each."""

    def rows(given):
        return [
            one if isinstance(one, dict) else {"score": one} for one in (given if isinstance(given, list) else [given])
        ]

    shared = {"experiment_id": experiment, "rubric_version": experiment} | columns
    return [
        shared | {"item_id": item, "model": model} | row
        for model, made in [("main", old), ("branch", new)]
        for item in range(count)
        for row in rows(made(item))
    ]


def checklist(*scores, weights=(3, 2, -4)):
    return [
        {"criterion": f"check {n}", "score": score, "weight": weight}
        for n, (score, weight) in enumerate(zip(scores, weights, strict=False))
    ]


def numbered(name, scores):
    return [{name: n + 1, "score": score} for n, score in enumerate(scores)]


def in_runs(*means, name=lambda run, item: f"c{run}"):
    return lambda item: [
        {"run_id": name(run, item), "judged_at": f"2026-01-01 0{run}:00:00", "score": mean + 0.01 * (item % 5)}
        for run, mean in enumerate(means)
    ]


FAILURES = ["Error: request timed out", "judge error: HTTP 503", "RateLimitError: slow down", "Evaluation failed."]
REASONS = ["Error: the total is 5 and not 6.", "The answer has an error in its API call.", "Failed to name the date."]
GRADES = ["bad", "Fair ", "correct"]


@pytest.fixture(scope="module")
def built(folder):
    def grade(item):
        return 1 + item % 5

    rows = both("epochs", 3, *[lambda n: numbered("epoch", [1, 1, 0, 1][n:])] * 2)
    rows += both("nights", 3, *[lambda n: [{"score": 1, "judged_at": f"2026-01-0{day}"} for day in (1, 2)]] * 2)
    rows += both("absent", 40, lambda n: [1, n > 9, n > 9], lambda n: [1] * (1 if n < 20 else 3))
    rows += both("until it passes", 60, lambda n: n % 4 > 0, lambda n: numbered("attempt", [1] if n % 2 else [0, 1, 1]))
    rows += both("five against one", 40, lambda n: numbered("trial", [1] * 5), lambda n: 1)
    rows += both("lists", 10, lambda n: checklist(1, 0, 1), lambda n: checklist(1, None if n == 0 else 1, 0))
    rows += both("reweighted", 30, lambda n: checklist(1, 0), lambda n: checklist(1, 0, weights=(9, 2)))
    rows += both("same weights", 30, *[lambda n, m=m: checklist(m, 1 - m, weights=(2, 2)) for m in (1, 0)])
    rows += both(
        "must",
        30,
        *[lambda n, m=m: [*checklist(m), {"criterion": "pii", "score": n >= m, "weight": 1}] for m in (0, 1)],
    )
    rows += both("one row", 2, *[lambda n: {"score": n, "weight": 1 + 8 * n}] * 2)
    rows += both("words", 3, lambda n: GRADES[n], lambda n: "correct", criterion="style")
    rows += both("causes", 3, *[lambda n: {"score": 0, "error_cause": ["timeout", "None", "ok"][n]}] * 2)
    rows += both("reasons", 7, *[lambda n: {"score": 0, "rationale": (FAILURES + REASONS)[n]}] * 2)
    rows += both("mended", 30, lambda n: 0.7 + 0.01 * (n % 5), in_runs(0.7, 0.4, 0.7))
    rows += both("a run for each row", 30, lambda n: 0.7, in_runs(0.4, 0.7, name=lambda run, item: f"{run} {item}"))
    rows += both("six broke", 40, lambda n: n >= 4, lambda n: n == 0 or n >= 10)
    rows += both("eight cases", 8, lambda n: 1, lambda n: 1)
    rows += both("code", 25, lambda n: "fail", lambda n: "fail", scored_by="code")
    rows += both(
        "costs",
        30,
        *[lambda n, c=c: {"score": 1, "response_cost_usd": c * n, "latency_seconds": 4 / c} for c in (3, 1)],
    )
    for name in ["refusal_rate", "mse", "edit_distance", "cost", "time to first token", "coverage", "time_accuracy"]:
        rows += both(f"rising {name}", 30, lambda n: 0.2, lambda n: 0.5, criterion=name)
    rows += both("graded", 60, grade, grade, criterion="stars")
    rng = np.random.default_rng(0)
    labels = [
        {"experiment_id": "graded", "criterion": "stars", "model": model, "item_id": n}
        | {"human_score": int(np.clip(grade(n) + rng.integers(-2, 2), 1, 5))}
        for model in ("main", "branch")
        for n in range(60)
    ]
    log = mirrored("priced", "B" * 30, response_cost_usd_a=0.02, response_cost_usd_b=0.03)
    criteria = {"pii": {"must_pass": True}, "style": {"grades": ["bad", "fair", "correct"]}, "stars": {"range": [1, 5]}}
    rows = [row | {"score": int(row["score"])} if isinstance(row["score"], bool) else row for row in rows]
    inputs = write_inputs(folder, {"judge_labels": labels, "judge_log": log})
    return build(
        folder, judge_score_log=write_csv(folder / "s.csv", rows), **inputs, judge_criteria=criteria, **BASELINE
    )


@pytest.mark.parametrize(
    ("experiment", "verdict", "gates"),
    [
        ("absent", "hold", "repeats"),
        ("until it passes", "hold", "repeats"),
        ("five against one", "ship", None),
        ("reweighted", "cannot_tell", "same_test"),
        ("same weights", "do_not_ship", "regression"),
        ("must", "hold", "minimum"),
        ("mended", "ship", None),
        ("six broke", "hold", "regression"),
        ("eight cases", "cannot_tell", "regression"),
        ("code", "ship", None),
        *[
            (f"rising {name}", "cannot_tell", "regression, direction")
            for name in ["refusal_rate", "mse", "edit_distance", "cost"]
        ],
        ("rising time to first token", "cannot_tell", "regression, direction"),
        ("rising time_accuracy", "ship", None),
    ],
)
def test_a_verdict(built, experiment, verdict, gates):
    check(built.row("judge_launches", experiment_id=experiment), verdict=verdict, blocking_gates=gates)


def test_trials_in_other_words_are_no_stock_text(tmp_path):
    def trials(words):
        return [{"score": 1, "response": f"The answer, at some length, is {word}."} for word in words]

    rows = both("own words", 9, lambda n: trials([n, -n - 1]), lambda n: trials([n + 0.1, n + 0.2]))
    rows += both("stock", 9, lambda n: trials([n, n]), lambda n: trials(["unknown"] * 2))
    built = run(tmp_path, "judge_suspect_responses", judge_score_log=write_csv(tmp_path / "s.csv", rows))
    found = built.query("select experiment_id, model, kind, count(*) from judge_suspect_responses group by all")
    assert found.values.tolist() == [["stock", "branch", "canned", 9]]


def test_pass_k_follows_its_definition(built):
    records = [(3, 4), (2, 3), (1, 2)]
    for k in range(1, 5):
        own = [(c, n) for c, n in records if n >= k]
        check(
            built.row("judge_trials", experiment_id="epochs", model="main", k=k),
            items=len(own),
            pass_all_rate=np.mean([comb(c, k) / comb(n, k) for c, n in own]),
            pass_any_rate=np.mean([1 - comb(n - c, k) / comb(n, k) for c, n in own]),
        )
    assert built.row("judge_trials", experiment_id="nights", model="main")["k"] == 1


def test_totals_and_weights_on_paper(built):
    total = {"experiment_id": "lists", "criterion": "total"}
    check(built.row("judge_scores", **total, model="main", item_id="1"), score=(3 - 4) / 5)
    check(built.row("judge_scores", **total, model="branch", item_id="1"), score=1)
    check(built.row("judge_scores", **total, model="branch", item_id="0"), score=None)
    summary = built.row("judge_score_summary", **total, model="main")
    assert summary["mean_score_low"] <= summary["mean_score"] < 0
    check(built.row("judge_score_summary", experiment_id="one row", model="main"), mean_score=0.9, scored_items=2)


def test_grades_in_words_and_failed_calls(built):
    def scores(experiment):
        return [row["score"] for row in built.rows("judge_scores", experiment_id=experiment, model="main")]

    assert scores("words") == [0, 0.5, 1] and scores("causes") == [None, 0, 0]
    assert scores("reasons") == [None] * len(FAILURES) + [0] * len(REASONS)
    assert {row["scored_by"] for row in built.rows("judge_scores", experiment_id="code")} == {"code"}


def test_a_launch_takes_the_latest_run_and_mentions_the_others(built):
    check(built.row("judge_score_comparisons", experiment_id="mended"), mean_difference=0)
    assert "In 1 of its 2 earlier runs" in built.row("judge_launches", experiment_id="mended")["findings"]
    assert not built.count("judge_runs", is_first_bad=True) + built.count(
        "judge_runs", experiment_id="a run for each row"
    )


def test_cost_latency_and_an_assumed_direction_stand_beside_the_verdict(built):
    check(built.row("judge_launches", experiment_id="costs"), cost_ratio=1 / 3, latency_ratio=3)
    assert built.row("judge_launches", experiment_id="costs")["costs"].startswith("branch costs 67% less.")
    check(built.row("judge_launches", experiment_id="priced"), cost_ratio=1.5, latency_ratio=None)
    assert "lower_is_better" in built.row("judge_launches", experiment_id="rising coverage")["caveats"]


def test_agreement_on_grades_is_scikit_learns(built):
    items = built.query("from judge_scores where experiment_id = 'graded'")
    judged, given = ((4 * items[name]).round().astype(int) for name in ("score", "human_score"))
    check(
        built.row("judge_human_agreement", experiment_id="graded"),
        exact_agreement=(judged == given).mean(),
        within_one_agreement=((judged - given).abs() <= 1).mean(),
        weighted_kappa=cohen_kappa_score(judged, given, weights="quadratic", labels=range(5)),
    )


def test_a_comment_on_a_pull_request_has_the_cases_and_the_reasons(tmp_path):
    rows = both("pr", 30, lambda n: n > 0, lambda n: {"score": n == 0 or n > 12, "rationale": f"Reason | {n}"})
    done = command(
        tmp_path, "check", "--scores", write_csv(tmp_path / "s.csv", rows), "--keep-text", "--output", "markdown",
        "--vars", "judge_baseline_models: [main]",
    )  # fmt: skip
    assert "| 1 | Now failing | Reason \\| 1 |" in done.output and "| 0 | Now passing | Reason \\| 0 |" in done.output
    assert "| 2 more in judge_changed_items |" in done.output


def test_swapping_the_models_mirrors_what_changed(built, folder, tmp_path):
    rows = pd.read_csv(folder / "s.csv", dtype=str).query("experiment_id in ('six broke', 'epochs', 'lists')")
    shuffled = write_inputs(tmp_path, {"judge_score_log": rows.sample(frac=1, random_state=1)})
    turned = run(tmp_path, "judge_changed_items", **shuffled, judge_baseline_models=["branch"])
    opposites = {"broke": "fixed", "fixed": "broke", "fell": "rose", "rose": "fell", "flaky": "flaky"}
    sql = "select experiment_id, criterion, item_id, change from judge_changed_items"
    sql += " where experiment_id in ? order by all"
    own, other = (one.query(sql, list(set(rows.experiment_id))) for one in (built, turned))
    pd.testing.assert_frame_equal(own, other.assign(change=other.change.map(opposites)))
