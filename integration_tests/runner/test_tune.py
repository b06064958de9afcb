"""Tuning a rubric, with scripted judges and teachers on 127.0.0.1."""

import os
import re
import shlex
import signal
import subprocess
import time

import pandas as pd
import pytest
from harness import COMMAND, check, command, evaluate, run, users_environment, write_csv, write_inputs
from judges import serving
from logs import mirrored
from pupils import RUBRIC, School, learner, memoriser, saying, world
from scipy import stats
from sklearn.metrics import cohen_kappa_score

from dev.servers.judge_server import judge_server
from mirror_judge import tuning
from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner import rubrics
from mirror_judge.runner.endpoint import Endpoint, Sampling
from mirror_judge.runner.options import Options
from mirror_judge.runner.tasks import Pairs, Scores
from mirror_judge.tuning import cases, summary

SEEDS = int(os.environ.get("JUDGE_TUNING_SEEDS", 2))


def tuned(folder, labeled, task, school, rubric=RUBRIC):
    folder.mkdir(exist_ok=True)
    record = tuning.Record(folder)
    parts = cases.split(labeled, record.seen)
    cases.check(parts)
    with judge_server(school) as url:
        most = 620 * len(task.sides)
        options = Options({}, task.read(None, rubric), [Endpoint("j", url)], Sampling(), folder, max_calls=most)
        outcome = tuning.tune(options, Endpoint("t", url), parts, rubric, folder / "new.txt", record)
    assert len(school.requests) <= most
    return outcome


KINDS = {
    "a missed fault, on scores": (Scores, "true", learner, 0.8, 1),
    "a missed fault, on pairs": (Pairs, "true", learner, 0.8, 1),
    "random labels": (
        Scores,
        "random",
        saying("Pass everything.", "Fail invented facts.", "Like longer ones."),
        0,
        0.05,
    ),
    "a teacher that memorises": (Scores, "true", memoriser, 0, 0.05),
}


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS)
def test_how_often_a_gain_is_claimed(tmp_path, kind):
    task, labels, teacher, least, most = KINDS[kind]
    folders = [tmp_path / str(seed) for seed in range(SEEDS)]
    results = [tuned(one, world(seed, task, labels), task, School(teacher)).result for seed, one in enumerate(folders)]
    assert [(folder / "new.txt").exists() for folder in folders] == [result == "gain" for result in results]
    print(f"{kind}: a gain is claimed in {results.count('gain')} of {SEEDS} runs")
    assert least <= results.count("gain") / SEEDS <= most


@pytest.mark.long
def test_a_gain_by_length_or_by_a_slot_is_reported_as_such(tmp_path):
    outcome = tuned(tmp_path / "length", world(0, Scores, "length"), Scores, School(saying("Like longer ones.")))
    assert outcome.result == "gain" and "But it now favours longer answers" in summary.headline(outcome, tmp_path)
    # This judge calls most pairs a tie, and people never do.
    decided = [case for case in world(0, Pairs, count=330) if case["human_verdict"] != "tie"]
    outcome = tuned(tmp_path / "slot", decided, Pairs, School(saying("Pick the first.")), "Pass everything.")
    assert outcome.figures["gain_low"] > 0 and outcome.result == "unproven"
    assert "favours the answer shown first" in summary.headline(outcome, tmp_path)


def test_a_teacher_with_nothing_to_say_spends_no_look(tmp_path):
    outcome = tuned(tmp_path, world(0, Scores, count=100), Scores, school := School(lambda text, rubric: ""))
    assert (outcome.result, outcome.looks, len(school.lessons)) == ("no_lesson", 0, 5)


def test_a_teachers_error_stops_the_search_at_once(tmp_path):
    class Closed(School):
        def __call__(self, request):
            answer = super().__call__(request)
            return (404, {"error": "No such model"}) if request["model"] == "t" else answer

    with pytest.raises(MirrorJudgeError, match="t: 404 .*No such model"):
        tuned(tmp_path, world(0, Scores, count=100), Scores, school := Closed(learner))
    assert school.lessons == school.requests[-1:]


@pytest.mark.long
def test_a_better_rubric_in_the_file_is_not_overwritten(tmp_path):
    (tmp_path / "new.txt").write_text(best := "Fail rude and invented answers.")
    outcome = tuned(tmp_path, world(0, Scores), Scores, School(saying("")), "Pass everything.")
    assert outcome.result == "kept" and (tmp_path / "new.txt").read_text() == best


def test_too_few_labels_and_labels_of_one_class_are_refused():
    with pytest.raises(MirrorJudgeError, match="too few labels.* Label about [0-9]+ more"):
        cases.check(cases.split(world(0, Scores, count=40), set()))
    with pytest.raises(MirrorJudgeError, match="300 of the 300 labels say pass"):
        cases.check(cases.split([case | {"human_verdict": "pass"} for case in world(0, Scores)], set()))


def test_more_labels_move_no_prompt_and_a_targeted_or_seen_one_is_never_last():
    labeled = [case | {"is_targeted": n % 7 == 0} for n, case in enumerate(world(0, Scores))]
    early, late = cases.split(labeled[:150], set()), cases.split(labeled[::-1], set())
    assert all(case in getattr(late, name) for name, part in vars(early).items() for case in part)
    assert 90 < len(late.last) < 120 and not any(case["is_targeted"] for case in late.last)
    assert not cases.split(labeled, {rubrics.prompt_mark(case) for case in labeled}).last


def test_the_figures_against_scikit_learn_and_scipy(tmp_path):
    points = pd.DataFrame(
        {"human_verdict": ["pass"] * 130 + ["fail"] * 70, "prompt": range(200), "size": range(200)}
        | {"verdict_before": ["pass"] * 110 + ["fail"] * 40 + ["pass"] * 50}
        | {"verdict_after": ["fail"] * 10 + ["pass"] * 130 + ["fail"] * 60}
    ).assign(shown=pd.Series(dtype="string"))
    for score, verdict in [
        ("human_score", "human_verdict"),
        ("score_before", "verdict_before"),
        ("score_after", "verdict_after"),
    ]:
        points[score] = (points[verdict] == "pass") * 1.0
    found = evaluate(tmp_path, "{{ compare_rubrics('frame') }}", frame=points).iloc[0]
    before, after = ((points[name] == points.human_verdict) * 1 for name in ("verdict_before", "verdict_after"))
    low, high = stats.ttest_rel(after, before).confidence_interval()
    assert (found.gain_low, found.gain_high) == pytest.approx((low, high), abs=0.006)
    check(
        found, kappa_after=cohen_kappa_score(points.verdict_after, points.human_verdict), gain=0.25, length_after=0.25
    )


def test_tuned_cases_leave_the_figures_of_their_contract_alone(tmp_path):
    log, scores, labels = [], [], []
    for rubric in ("old", "tuned"):
        rows = mirrored("pairs", "AB" * 50, rubric_version=rubric)
        log += [row | {"is_tuned_on": rubric == "tuned" and int(row["pair_id"]) < 60} for row in rows]
        scores += [
            {"item_id": n, "score": n % 2, "rubric_version": rubric, "is_tuned_on": rubric == "tuned" and n < 60}
            for n in range(100)
        ]
    for n in range(100):
        side = n % 2 if n < 60 else n // 2 % 2
        labels += [{"pair_id": str(n), "human_choice": "AB"[side]}, {"item_id": str(n), "human_score": side}]
    inputs = write_inputs(tmp_path, {"judge_log": log, "judge_score_log": scores, "judge_labels": labels})
    built = run(
        tmp_path, "judge_human_agreement judge_thresholds judge_human_corrected_winrates judge_score_summary", **inputs
    )
    for rubric, count, agreement in [("old", 100, 0.8), ("tuned", 40, 0.5)]:
        for task in ("pairwise", "pointwise"):
            check(
                built.row("judge_human_agreement", rubric_version=rubric, task=task),
                labeled_count=count,
                kappa=2 * agreement - 1,
            )
        check(built.row("judge_thresholds", rubric_version=rubric, threshold=0.5), accuracy=agreement)
        check(built.row("judge_human_corrected_winrates", rubric_version=rubric), labeled_pairs=count)
        check(built.row("judge_score_summary", rubric_version=rubric), labeled_items=count)


@pytest.mark.long
def test_through_a_kill_without_a_leak_to_a_rubric_in_use(tmp_path):
    """Each prompt has two models' responses on two criteria, with two raters each."""
    items, labels = [], []
    for n, case in enumerate(world(0, Scores, count=240)):
        keys = {"item_id": f"i{n}", "model": f"m{n % 2}"}
        prompt = f"Question <p{n // 2}>"
        for criterion in ("truth", "tone"):
            items.append(
                keys
                | {"criterion": criterion, "prompt": prompt.upper() if n % 2 else prompt, "response": case["response"]}
            )
        label = keys | {"human_score": case["human_score"], "comment": "".join(case["comments"])}
        labels += [label | {"rater_id": rater} for rater in "xy"]
    write_csv(tmp_path / "items.csv", items), write_csv(tmp_path / "labels.csv", labels)
    (tmp_path / "rubric.txt").write_text(RUBRIC)
    arguments = "tune --items=items.csv --labels=labels.csv --rubric=rubric.txt --judge=j --teacher=t --log-dir=log"
    arguments, school = [*arguments.split(), "--to=new rubric.txt", "--max-calls=720"], School(learner)
    with serving(school) as server:
        dry = command(tmp_path, *arguments, "--dry-run", **server)
        assert dry.code == 0 and "tokens in" in dry.errors and not school.requests, dry.errors
        with subprocess.Popen([*COMMAND, *arguments], cwd=tmp_path, env=users_environment(**server)) as process:
            while not school.lessons or school.requests[-1] == school.lessons[-1]:
                assert process.poll() is None
                time.sleep(0.005)
            process.send_signal(signal.SIGKILL)
        done = command(tmp_path, *arguments, **server)
        print(done.output)
        assert done.code == 0 and "+ Fail invented facts." in done.output, done.errors
        assert len(school.requests) - len(set(school.requests)) <= 8 and len(set(school.requests)) <= 720
        made = len(school.requests)
        again = command(tmp_path, *arguments, **server)
        assert len(school.requests) == made and "used 2 times, for 1 new rubric" in " ".join(again.output.split())
        used = command(tmp_path, *shlex.split(done.output.splitlines()[-1])[1:], **server)
        assert len(school.requests) > made and not set(school.requests[made:]) & set(school.requests[:made])

    marks = rubrics.tuned_on((tmp_path / "new rubric.txt").read_text())
    last = [n for n in range(120) if rubrics.prompt_mark({"prompt": f"Question <p{n}>"}) not in marks]
    names = {name for n in last for name in (f"p{n}", f"0-{2 * n}", f"0-{2 * n + 1}")}
    taught = set(re.findall(r"<([pP0-9-]+)>", "".join(school.lessons).lower()))
    assert len(last) > 35 and taught and not taught & names
    assert "It invents a fact" in school.lessons[0] and "It looks so to me" in school.lessons[0]
    assert not any("mirror_judge" in text for text in school.requests)
    check(used.row("judge_human_agreement", criterion="truth"), labeled_count=2 * len(last))
