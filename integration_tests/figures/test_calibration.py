"""Labels, scores, drift and the audit, on cases worked on paper."""

import pytest
from harness import build, check, evaluate, opened, write_csv
from logs import both_orders, call, mirrored

PINNED = {"judge_model_id": "gpt-4o-2024-08-06", "rubric_version": "v1", "prompt_template_hash": "h"}
OLD = PINNED | {"judge_model_id": "gpt-4o-2024-05-13"}
JANUARY, MARCH = {"judged_at": "2026-01-10"}, {"judged_at": "2026-03-10"}
XY, XZ = {"model_a": "x", "model_b": "y"}, {"model_a": "x", "model_b": "z"}


def labels(experiment, choices, **more):
    return [{"experiment_id": experiment, "pair_id": n, "human_choice": c, **more} for n, c in enumerate(choices)]


def score(experiment, item, value, **more):
    return {"experiment_id": experiment, "item_id": item, "score": value, **more}


def rubric(name):
    return PINNED | {"rubric_version": name}


LOG = [
    *mirrored("accuracy", "BB1eA", length_a=10, length_b=50),
    *both_orders("votes", 0, "B"),
    *both_orders("two_models", "twice", "B", **XY),
    *both_orders("two_models", "twice", "B", **XZ),
    *mirrored("one_class", "AB" * 20, **rubric("one_class")),
    *mirrored("golden", "AB" * 20, **OLD, **JANUARY),
    *mirrored("golden", "BB" * 20, **PINNED, **MARCH),
    *mirrored("golden", "AB" * 20, **PINNED | {"judge_model_id": "claude-opus-20250101"}, **JANUARY),
    *mirrored("launch", "AB" * 20, **PINNED, judged_at="2026-06-01"),
    *mirrored("no_times", "AB" * 20, **rubric("r1")),
    *mirrored("no_times", "BB" * 20, **rubric("r2")),
    *mirrored("silent_change", "AB" * 20, **rubric("silent"), **JANUARY, served_model_id="one"),
    *mirrored("silent_change", "ABBB" * 10, **rubric("silent"), **MARCH, served_model_id="two"),
    *mirrored("churn", "AB" * 50, **rubric("churn 1"), **JANUARY),
    *mirrored("churn", "BA" * 40 + "AB" * 10, **rubric("churn 2"), **MARCH),
    *mirrored("less_kappa", "AB" * 50, **rubric("kappa 1"), **JANUARY),
    *mirrored("less_kappa", "BA" * 5 + "AB" * 45, **rubric("kappa 2"), **MARCH),
    *mirrored("always_shorter", "AB" * 20, **rubric("shorter"), length_a=10, length_b=50, criterion="tact"),
    *mirrored("stuck", "T" * 20, **rubric("stuck")),
    *mirrored("noisy_flips", "12AB" * 30, **rubric("noisy"), length_a=0, length_b=0),
    *mirrored("lenient", "1AB" * 30, **rubric("lenient")),
    *mirrored("alias", "B", **PINNED | {"judge_model_id": "gpt-4o"}, model_a="claude-3", model_b="gemini-2"),
    *[call("never_random", n, "AB", "first", position_randomized=True, **rubric("never")) for n in range(40)],
]
LABELS = [
    *labels("accuracy", "BABBA", rater_id="r1"),
    *[
        {"experiment_id": "votes", "pair_id": 0, "human_choice": c, "rater_id": r}
        for r, c in zip("112234", "BBABAa", strict=True)
    ],
    {"pair_id": "twice", "human_choice": "B"},
    {"pair_id": "nowhere", "human_choice": "B"},
    {"pair_id": "0", "human_choice": "first"},
    {"experiment_id": "scores", "item_id": "x", "human_score": 9},
    *labels("one_class", "A" * 40),
    *labels("less_kappa", "AB" * 50),
    *labels("always_shorter", "A" * 40),
    *labels("golden", "AB" * 20),
    *labels("silent_change", "AB" * 20),
]
SCORES = [
    *[score("with_error", n, value) for n, value in enumerate([5, 5, ""])],
    *[score("repeated", item, value, judgment_id=n) for item, value, n in [("x", 5, 1), ("x", 5, 2), ("y", 1, 3)]],
    score("repeated", "y", 1, judgment_id=3),
    *[score("bad", n, value, length=0) for n, value in enumerate([0, 6, "inf", "error", "good", "80%"])],
    score("bad", "", 3),
    *[score("narrowing", n, 1 + 4 * (n % 2), **OLD, **JANUARY) for n in range(40)],
    *[score("narrowing", n, 3 + 2 * (n % 2), **PINNED, **MARCH) for n in range(50)],
]


@pytest.fixture(scope="module")
def inputs(folder):
    rows = {"judge_log": LOG, "judge_labels": LABELS, "judge_score_log": SCORES}
    return {name: write_csv(folder / f"{name}.csv", rows[name]) for name in rows} | {"judge_score_range": [1, 5]}


@pytest.fixture(scope="module")
def built(folder, inputs):
    return build(folder, **inputs, judge_limits={"position": {"lenient": 0.5}})


def audit(built, experiment, check_name, **key):
    return built.row("judge_audit", experiment_id=experiment, check_name=check_name, **key)


def statuses(built, input_name):
    sql = "select status, sum(row_count) from judge_row_accounting where input_name = ? group by 1"
    return dict(built.query(sql, input_name).to_numpy())


def test_accuracy_counts_every_labelled_pair(built):
    row = built.row("judge_human_agreement", experiment_id="accuracy")
    check(row, labeled_count=5, compared_count=4, accuracy_AB=0.4, accuracy_BA=0.6, accuracy_both=0.4)
    check(row, agreement=5 / 8, kappa=0.25, inter_rater_kappa=None)
    found = built.rows("judge_disagreements", experiment_id="accuracy")
    assert [(row["pair_id"], row["consistent_biases"]) for row in found] == [("1", "verbosity"), ("2", "position")]


def test_raters_vote_and_every_label_is_counted(built):
    check(built.row("judge_disagreements", experiment_id="votes"), human_verdict="A")
    expected = {"used": 268, "duplicate": 1, "conflict": 2, "ambiguous": 1, "unmatched": 1, "rejected": 2}
    assert statuses(built, "judge_labels") == expected


def test_one_class_gives_no_kappa(built):
    row = built.row("judge_human_agreement", experiment_id="one_class")
    assert row["kappa"] is None and "the same label" in row["reason"]
    check(audit(built, "one_class", "human_agreement"), status="not_measured")


def test_scores(built):
    check(built.row("judge_score_summary", experiment_id="with_error"), mean_score=1, scored_items=2, error_calls=1)
    check(built.row("judge_score_summary", experiment_id="repeated"), mean_score=0.5)
    check(built.row("judge_score_summary", experiment_id="bad"), mean_score=None, error_calls=4)
    assert statuses(built, "judge_score_log") == {"used": 95, "judge_error": 5, "duplicate": 1, "rejected": 3}
    assert "outside their scale of 1 to 5" in built.output


def test_drift_of_scores_is_on_shared_items(built):
    row = built.row("judge_drift", experiment_id="narrowing")
    check(row, shared_count=40, mean_shift=0.25, spread_ratio=0.5, verdict_change_rate=0.5, is_succession=True)
    assert "different metric" in audit(built, "narrowing", "drift", **PINNED)["advice"]


def test_a_judge_of_another_family_is_a_predecessor_only_once_it_has_stopped(built):
    row = built.row("judge_drift", experiment_id="golden")
    check(row, changed_field="judge_model_id", mean_shift=0.5, kappa_before=1, kappa_after=0, **PINNED)


def test_drift_without_a_succession_only_warns(built):
    check(built.row("judge_drift", experiment_id="no_times"), changed_field="rubric_version", is_succession=False)
    check(audit(built, "no_times", "drift", rubric_version="r2"), status="warn", effect=0.5)


def test_drift_weighs_changed_verdicts_and_kappa_where_the_mean_holds(built):
    row = audit(built, "churn", "drift", rubric_version="churn 2")
    check(row, status="fail", measure="verdict_change", effect=0.8)
    assert row["advice"].startswith("80.0% of the verdicts changed (limit 35.0%).")
    row = audit(built, "less_kappa", "drift", rubric_version="kappa 2")
    check(row, status="warn", measure="kappa_drop", effect=0.2)


def test_advice_names_the_criterion_and_asks_for_nothing_that_was_given(built):
    rows = built.rows("judge_audit", experiment_id="always_shorter")
    assert all(row["advice"].startswith('On "tact": ') and "judge_labels" not in row["advice"] for row in rows)


def test_a_check_is_borrowed_from_the_calibration_set(built):
    for name in ("human_agreement", "drift"):
        check(audit(built, "launch", name), status="fail", is_mitigated=False, source_experiment_id="golden")
    check(audit(built, "launch", "contract"), status="warn", effect=83)
    check(audit(built, "golden", "contract", **OLD), status="pass")


def test_a_change_behind_an_unchanged_name(built):
    first, second = built.rows("judge_calibration_history", rubric_version="silent")
    check(first, kappa=1, mean_shift=None, has_kappa_moved=None)
    check(second, kappa=0.5, mean_shift=0.25, shared_count=80, has_kappa_moved=True, has_shifted=True)
    check(audit(built, "silent_change", "drift"), status="warn")
    check(built.row("judge_contracts", rubric_version="silent"), is_pinned=False, served_model_count=2)


def test_statuses(built):
    check(audit(built, "stuck", "judge_health"), status="fail")
    check(audit(built, "noisy_flips", "position"), status="warn", effect=0.5, is_mitigated=True)
    check(audit(built, "lenient", "position"), status="pass", effect_limit=0.5)
    check(audit(built, "never_random", "position"), status="not_measured", is_mitigated=False)
    check(audit(built, "alias", "position"), status="too_few")
    check(audit(built, "alias", "self_preference"), status="pass")
    assert "floating alias" in audit(built, "alias", "contract")["advice"]
    check(built.row("judge_verbosity_bias", experiment_id="noisy_flips"), length_control_status="no_lengths")


def test_a_missing_input_is_never_a_pass(built):
    found = {row["check_name"]: row["status"] for row in built.rows("judge_audit", experiment_id="stuck")}
    missing = {"verbosity", "format", "self_preference", "drift", "human_agreement", "contract"}
    assert {name for name, status in found.items() if status == "not_measured"} == missing
    assert all(row["advice"] for row in built.rows("judge_audit"))


def test_compare_any_two_contracts(built, folder, inputs):
    old, new = (built.row("judge_contracts", **contract)["contract_id"] for contract in (OLD, PINNED))
    compared = evaluate(folder, f"{{{{ compare_contracts('{new}', '{old}') }}}} order by experiment_id", inputs)
    assert compared.mean_shift.tolist() == pytest.approx([-0.5, -0.25])


def test_the_audit_becomes_a_gate(built, folder, inputs):
    test = "judge_audit_has_no_unmitigated_fail"
    assert built.statuses[test] == "warn"
    with opened(folder, inputs | {"judge_audit_severity": "error"}) as again:
        assert again.test()[test].status == "fail"
