"""One answer for a launch on pairs: its scenarios, its goals and its criteria, on cases worked on paper."""

import pytest
from harness import build, check, command, evaluate, run, write_csv
from logs import both_orders, call, mirrored
from statsmodels.stats.proportion import proportion_confint

from mirror_judge.answering import answers

MODELS = {"model_a": "old", "model_b": "new"}
WIN, LEVEL, LOSS = "BBBA" * 75, "AB" * 150, "AAAB" * 75


def launch(experiment, results, **more):
    return mirrored(experiment, results, **MODELS, prompt_template_hash=experiment, **more)


def with_texts(experiment, change):
    """WIN, with the columns that `change` gives for a pair's number."""
    return [
        row
        | {f"response_{side}": f"The answer of {side} to question {int(row['pair_id']):03}" for side in "ab"}
        | change(int(row["pair_id"]))
        for row in launch(experiment, WIN)
    ]


def criteria(experiment, **results):
    return [row for name, found in results.items() for row in launch(experiment, found, criterion=name)]


LOG = [
    *launch("plain", WIN),
    *launch("level", "AB" * 400),
    *launch("loss", LOSS),
    *launch("few", "B" * 10),
    # Of the 20 pairs after WIN, 10 keep one call for the candidate, and 10 have no verdict.
    *launch("failures", WIN + "e" * 10),
    *[
        call("failures", f"x{n}", order, choice, **MODELS, prompt_template_hash="failures")
        for n in range(10)
        for order, choice in [("AB", "second"), ("BA", "error")]
    ],
    # Among the first 40 pairs, the candidate won 30 and lost 10.
    *with_texts("identical", lambda n: {"response_a": f"same {n}", "response_b": f"same {n}"} if n < 40 else {}),
    *with_texts("canned", lambda n: {"response_b": "Thank you for this fine question."} if n < 40 else {}),
    *with_texts("cut_off", lambda n: {"finish_reason_a": "length"} if n < 40 else {}),
    *with_texts("all_canned", lambda n: {"response_b": "Thank you for this fine question."}),
    *with_texts("one_prompt", lambda n: {"prompt": f"question {n // 20}", "prompt_id": n}),
    *launch("again", LEVEL, text_hash="mj1:first", judged_at="2026-01-01"),
    *[
        row
        for n in range(0, 300, 2)
        for row in both_orders(
            "again", n, "B", **MODELS, prompt_template_hash="again", text_hash="mj1:again", judged_at="2026-01-02"
        )
    ],
    *criteria("one_of_three", help=WIN, tone=LEVEL, safety=LEVEL),
    *criteria("trade", help=WIN, safety=LOSS),
    # 56% of 300 has a p-value of 0.04, which three criteria turn into 0.12.
    *criteria("lucky", help="B" * 168 + "A" * 132, tone=LEVEL, safety=LEVEL),
    *criteria("broken_guard", help=WIN, safety="ABe" * 100),
    *launch("by_people", WIN, criterion="help"),
    *[row | {"locale": "ja" if int(row["pair_id"]) >= 300 else "en"} for row in launch("locale", WIN + "A" * 40)],
    *[row for name in ("picked", "one_note", "copied") for row in launch(name, WIN)],
]
LABELS = [
    *[{"experiment_id": "by_people", "pair_id": n, "human_choice": "A", "criterion": "safety"} for n in range(40)],
    *[{"experiment_id": "picked", "pair_id": n, "human_choice": "BBBA"[n // 4 % 4]} for n in range(0, 300, 4)],
    *[{"experiment_id": "one_note", "pair_id": n, "human_choice": "B", "rater_id": "r1"} for n in range(40)],
    *[{"experiment_id": "copied", "pair_id": n, "human_choice": WIN[n]} for n in range(120)],
]


@pytest.fixture(scope="module")
def inputs(folder):
    rows = {"judge_log": LOG, "judge_labels": LABELS}
    return {name: write_csv(folder / f"{name}.csv", rows[name]) for name in rows} | {"judge_segments": ["locale"]}


@pytest.fixture(scope="module")
def built(folder, inputs):
    return build(folder, **inputs)


@pytest.mark.parametrize(
    ("experiment", "scenario", "winrate", "touched", "holds"),
    [
        ("plain", "as_judged", 0.75, 0, True),
        ("failures", "missing_lost", (225 + 10 * 0.5) / 320, 20, True),
        ("identical", "sound_responses", (195 + 40 * 0.5) / 300, 40, True),
        ("canned", "sound_responses", (195 + 30 * 0.5) / 300, 40, True),
        ("cut_off", "sound_responses", (195 + 30 * 0.5) / 300, 40, True),
        ("all_canned", "sound_responses", 225 * 0.5 / 300, 300, False),
        ("again", "first_attempt", 0.5, 150, False),
        ("one_prompt", "distinct_texts", 0.75, 285, False),
    ],
)
def test_a_scenario(built, experiment, scenario, winrate, touched, holds):
    row = built.row("judge_sensitivity", experiment_id=experiment, scenario=scenario)
    check(row, winrate=winrate, pairs_touched=touched, does_lead_hold=holds)


def test_a_scenario_has_wilsons_interval_where_no_pair_ties(built):
    row = built.row("judge_sensitivity", experiment_id="again", scenario="first_attempt")
    expected = proportion_confint(150, 300, method="wilson")
    assert (row["winrate_low"], row["winrate_high"]) == pytest.approx(expected, abs=1e-3)


def test_only_a_lead_is_doubted_and_only_where_a_pair_is_touched(built):
    assert not built.count("judge_sensitivity", experiment_id="loss")
    assert [row["scenario"] for row in built.rows("judge_sensitivity", experiment_id="plain")] == ["as_judged"]


def test_the_suspects_that_a_gate_counts_are_listed(built):
    assert built.count("judge_suspect_responses", experiment_id="canned", kind="canned") == 40
    gate = built.row("judge_launch_gates", experiment_id="canned", gate="responses")
    assert gate["status"] == "pass" and "40 with one stock text from the candidate" in gate["evidence"]


@pytest.mark.parametrize(
    ("experiment", "better", "no_worse", "no_regression", "gates"),
    [
        ("plain", "ship", "ship", "ship", None),
        ("level", "hold", "ship", "ship", "better"),
        ("loss", "do_not_ship", "do_not_ship", "do_not_ship", "better"),
        ("few", "cannot_tell", "cannot_tell", "cannot_tell", "better, enough_pairs"),
        ("all_canned", "hold", "hold", "hold", "responses"),
        ("one_of_three", "ship", "hold", "ship", None),
        ("lucky", "hold", "hold", "ship", "better"),
        ("trade", "hold", "do_not_ship", "do_not_ship", "other_criteria"),
        ("by_people", "hold", "do_not_ship", "do_not_ship", "other_criteria"),
        ("locale", "hold", "hold", "hold", "segments"),
    ],
)
def test_a_launch_under_each_goal(built, experiment, better, no_worse, no_regression, gates):
    rows = built.rows("judge_launch_goals", experiment_id=experiment, criterion=None)
    expected = {"better": better, "no_worse": no_worse, "no_regression": no_regression}
    assert {row["goal"]: row["verdict"] for row in rows} == expected
    row = built.row("judge_launches", experiment_id=experiment)
    check(row, goal="better", verdict=better, is_ready_to_ship=better == "ship", blocking_gates=gates)


def test_a_guard_that_the_judge_failed_on_cannot_clear_a_launch(built):
    check(built.row("judge_launches", experiment_id="broken_guard"), verdict="cannot_tell")


@pytest.mark.long
def test_a_primary_criterion_needs_no_correction_and_must_be_won(inputs, tmp_path):
    named = run(tmp_path, "judge_launches", **inputs, judge_primary_criteria=["help"])
    assert named.row("judge_launches", experiment_id="lucky")["is_ready_to_ship"]
    check(named.row("judge_launches", experiment_id="plain"), verdict="cannot_tell")
    both = run(tmp_path, "judge_launches", **inputs, judge_primary_criteria=["help", "tone"])
    check(both.row("judge_launches", experiment_id="one_of_three"), verdict="hold", blocking_gates="better")


def test_a_goal_and_waivers(inputs, tmp_path):
    settings = {"judge_launch_goal": "no_worse", "judge_waived_gates": ["segments"]}
    again = run(tmp_path, "judge_launches", **inputs, **settings)
    check(again.row("judge_launches", experiment_id="level"), goal="no_worse", verdict="ship")
    check(again.row("judge_launches", experiment_id="locale"), verdict="ship", waived_gates="segments")


@pytest.mark.parametrize(
    ("experiment", "doubt"), [("picked", "not_random"), ("one_note", "one_answer"), ("copied", "never_contradicts")]
)
def test_labels_that_clear_no_gate(built, experiment, doubt):
    assert {row["doubt"] for row in built.rows("int_judge__label_doubts", experiment_id=experiment)} == {doubt}
    assert "judge_labels_can_be_trusted" in built.having("warn") and experiment in built.output


@pytest.mark.parametrize(
    ("experiment", "criterion", "fail_on", "code"),
    [
        ("plain", None, (), 0),
        ("level", None, (), 1),
        ("few", None, (), 2),
        ("level", None, ("not_ready",), 1),
        ("level", None, ("worse",), 0),
        ("level", None, ("not_non_inferior",), 0),
        ("loss", None, ("worse",), 1),
        ("one_of_three", None, (), 0),
        ("one_of_three", "tone", (), 1),
        ("trade", "help", (), 1),
        ("misspelt", None, (), 2),
    ],
)
def test_the_exit_code(built, experiment, criterion, fail_on, code):
    assert built.success, built.output
    assert answers.read(built.database, answers.Question(experiment, criterion, fail_on)).exit_code() == code


def test_the_first_line_is_the_headline(built, folder):
    done = command(folder, "check", "--db", built.database, "--experiment", "trade")
    assert done.code == 1
    assert done.output.startswith("trade: Hold new: it leads old, but it does not hold up on every criterion.")


@pytest.mark.parametrize(
    ("test", "fail_on"),
    [("ready_to_launch('judge_launches')", ()), ("ready_to_ship('judge_decisions')", ())]
    + [("ready_to_ship('judge_decisions', fail_on='worse')", ("worse",))],
)
def test_the_generic_tests_agree_with_check(built, folder, inputs, test, fail_on):
    failed = {message.partition(":")[0] for message in evaluate(folder, f"{{{{ test_{test} }}}}", inputs).message}
    launches = answers.read(built.database, answers.Question(fail_on=fail_on)).launches
    held = {row["experiment_id"] for row in launches if not row["is_ready_to_ship"]}
    with_pairs = {row["experiment_id"] for row in built.rows("judge_decisions")}
    assert failed & with_pairs == held & with_pairs and "few" in failed and "plain" not in failed


def test_a_generic_test_with_no_launch_fails(built, folder, inputs):
    assert len(evaluate(folder, "{{ test_ready_to_launch('judge_launches', 'misspelt') }}", inputs)) == 1


def test_in_a_large_arena_only_a_baseline_or_a_model_in_every_pair_has_launches(tmp_path):
    def met(experiment, meetings):
        return [row for a, b in meetings for row in mirrored(experiment, "BA", model_a=f"m{a}", model_b=f"m{b}")]

    def ring(size, first):
        return [(first + n, first + (n + 1) % size) for n in range(size)]

    log = met("ten", ring(10, 1)) + met("eleven", ring(11, 1)) + met("named", ring(11, 0))
    log += met("star", [(20, n) for n in range(1, 13)])
    built = run(
        tmp_path, "judge_launches", judge_log=write_csv(tmp_path / "log.csv", log), judge_baseline_models=["m0"]
    )
    counts = built.query("select experiment_id, count(*) from judge_launches group by 1").to_numpy()
    assert dict(counts) == {"ten": 10, "named": 2, "star": 12}
