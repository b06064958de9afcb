"""init on the layouts of other people's result files. The values are invented."""

import json

import pytest
import yaml
from harness import check, opened, outside_folder, refusal, run, write_csv

from mirror_judge import profiling
from mirror_judge.profiling.draft import settled
from mirror_judge.project import MirrorJudgeError

pytestmark = pytest.mark.long
N = range(40)


def settings(path, *answers):
    """Each question gets the first of its answers that has one of these words, or else its first."""

    def ask(question, meanings):
        return next((place for place, one in enumerate(meanings) if any(word in one for word in answers)), 0)

    return settled(profiling.profile([str(path)], [], {}, ask).settings)


def saved(path, value):
    path.write_text("\n".join(map(json.dumps, value)) if path.suffix == ".jsonl" else json.dumps(value, indent=1))
    return path


def scores(folder, variables):
    """The items and the mean of each model and criterion."""
    built = run(folder / "built", "judge_scores", **variables)
    found = built.query("select model, criterion, count(score), round(avg(score), 3) from judge_scores group by all")
    return {(model, criterion): (count, mean) for model, criterion, count, mean in found.to_numpy()}


def case(name):
    return outside_folder("JUDGE_CASES") / "layouts" / name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("lists_in_rows", {"unknown": (40, 0.4)}),
        ("rows_under_a_key", {"unknown": (40, 0.6)}),
        ("columns_and_data", {"unknown": (40, 0.625)}),
        ("worded_grades", {"unknown": (50, 0.8)}),
        ("score_twice", {"unknown": (48, 0.5)}),
        ("three_grades", {"main": (80, 0.85), "branch": (80, 0.65)}),
    ],
)
def test_known_scores(tmp_path, name, expected):
    assert scores(tmp_path, settings(case(name))) == {(model, "default"): one for model, one in expected.items()}


@pytest.mark.parametrize(("name", "top"), [("one_wild_score", 10), ("one_huge_score", 100)])
def test_a_stray_score_is_a_judge_error(tmp_path, name, top):
    variables = settings(case(name), "main")
    built = run(tmp_path, "judge_score_comparisons", **variables)
    assert variables["judge_score_range"][1] == top
    check(built.row("judge_score_comparisons"), shared_items=59, is_regression=True)


def test_the_gold_answer_is_no_response(tmp_path):
    built = run(tmp_path, "stg_judge__score_log", **settings(case("gold_as_response")))
    assert built.count("stg_judge__score_log", model="branch", length=0) == 20


@pytest.mark.parametrize(("name", "rate", "flips"), [("order_in_the_id", 0.3, 12), ("second_half_swapped", 0.35, 18)])
def test_known_second_orders(tmp_path, name, rate, flips):
    built = run(tmp_path, "judge_winrates", **settings(case(name)))
    for row in built.rows("judge_winrates"):
        check(row, scored_pairs=60, corrected_winrate_B=rate)
        assert built.count("judge_pair_verdicts", criterion=row["criterion"], is_flipped=True) == flips


def test_codes_in_two_files_are_verdicts(tmp_path):
    built = run(tmp_path, "judge_human_agreement", **settings(case("coded_verdict_files"), "0 is A"))
    labels = [json.loads(line)["label"] for line in (case("coded_verdict_files") / "gold.jsonl").open()]
    steady = built.rows("judge_pair_verdicts", is_flipped=False)
    assert sum(row["score_B"] == [0, 1, 0.5][labels[int(row["pair_id"]) - 1]] for row in steady) == 48
    # The other twelve flip, and so agree in one order of two.
    check(built.row("judge_human_agreement"), agreement=0.9)


def test_tau_bench_as_it_is(tmp_path):
    built = run(tmp_path, "judge_trials", **settings(outside_folder("JUDGE_PUBLIC_DATA") / "native/tau_bench"))
    assert built.query("from judge_trials order by k").pass_all_rate.round(3).tolist() == [0.42, 0.273, 0.22, 0.2]


def chat(role, n):
    return [{"role": role, "content": f"{role} says {n}"}]


def healthbench(n):
    checks = [(f"Gives the dose {n}", 6, n < 30), (f"Fails to warn of {n}", -3, n < 20), ("Is brief", 2, True)]
    items = [
        {"criterion": a, "points": b, "tags": ["axis:x"], "criteria_met": c, "explanation": "So."} for a, b, c in checks
    ]
    texts = {"prompt": chat("user", n), "completion": chat("assistant", n)}
    return {"score": 0.5, "rubric_items": items, "prompt_id": f"p{n}", "completion_id": f"c{n}"} | texts


def tau2(n, trial):
    reward = {"reward": float(n < 30), "db_check": {"db_match": n < 35}, "reward_breakdown": {"DB": float(n < 35)}}
    ran = {"id": f"u{n}-{trial}", "task_id": str(n), "trial": trial, "seed": 6000 + trial, "agent_cost": 0.01}
    return ran | {"termination_reason": "user_stop", "reward_info": reward, "messages": chat("user", n) * 3}


def azure(n):
    graded = {
        "relevance": 4 if n < 20 else 2,
        "gpt_relevance": 4 if n < 20 else 2,
        "relevance_threshold": 3,
        "relevance_reason": "So.",
    }
    return {"inputs.query": f"Ask {n}", "inputs.response": f"Say {n}", "line_number": n} | {
        f"outputs.relevance.{a}": b for a, b in graded.items()
    }


def evalplus(n):
    return [
        {
            "task_id": f"T/{n}",
            "solution": f"x = {n}",
            "base_status": "pass" if n < 30 else "fail",
            "plus_status": "pass" if n < 20 else "fail",
            "base_fail_tests": [],
        }
    ]


def ifeval(n):
    return {
        "follow_all_instructions": n < 30,
        "follow_instruction_list": [n < 30] * (1 + n % 3),
        "instruction_id_list": ["a:b"] * (1 + n % 3),
        "prompt": f"Ask {n}",
        "response": f"Say {n}",
    }


def lm_eval(n):
    choices = [[[str(-one - n / 9), "False"]] for one in range(4)]
    return {
        "doc_id": n,
        "doc": {"question": f"Ask {n}", "choices": list("wxyz"), "answer": n % 4},
        "target": str(n % 4),
        "resps": choices,
        "filter": "none",
        "metrics": ["acc"],
        "doc_hash": f"h{n}",
        "acc": float(n < 30),
    }


# Each layout, and the means that its criteria must have on 40 items.
LAYOUTS = {
    "ifeval.jsonl": ([ifeval(n) for n in N], [0.75]),
    "longmemeval.jsonl": (
        [
            {"question_id": f"q{n}", "hypothesis": f"Say {n}", "autoeval_label": {"model": "gpt-4o", "label": n < 30}}
            for n in N
        ],
        [0.75],
    ),
    "azure.json": ({"rows": [azure(n) for n in N], "metrics": {"relevance.relevance": 3}, "studio_url": None}, [0.5]),
    "evalplus.json": ({"date": "2026-01-01", "hash": "h", "eval": {f"T/{n}": evalplus(n) for n in N}}, [0.5, 0.75]),
    "healthbench.json": (
        {
            "score": 0.6,
            "htmls": ["<p>"] * 40,
            "convos": [chat("user", n) for n in N],
            "metadata": {"example_level_metadata": [healthbench(n) for n in N]},
        },
        [0.625],
    ),
    "tau2.json": (
        {
            "info": {"num_trials": 2},
            "tasks": [{"id": str(n)} for n in range(99)],
            "simulations": [tau2(n, t) for n in N for t in (0, 1)],
        },
        [0.75],
    ),
    "lm_eval.jsonl": ([lm_eval(n) for n in N], [0.75]),
    "pandas.json": ({"question": {n: f"Ask {n}" for n in N}, "score": {n: int(n < 30) for n in N}}, [0.75]),
    "by_id.json": ({f"q{n}": {"score": int(n < 30)} for n in N}, [0.75]),
    "by_model.json": (
        {name: [{"id": n, "score": int(n < top)} for n in N] for name, top in (("old", 20), ("new", 30))},
        [0.5, 0.75],
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_other_layouts(tmp_path, name):
    content, means = LAYOUTS[name]
    found = scores(tmp_path, settings(saved(tmp_path / name, content), "higher", "criteria"))
    totals = [one for (_, criterion), one in found.items() if criterion == "total"]
    assert sorted(totals or found.values()) == [(40, mean) for mean in means], found
    assert {"gpt-4o", "base"}.isdisjoint(model for model, _ in found)


@pytest.mark.parametrize("way", ["ending", "again", "prompt", "file"])
def test_a_second_order_that_no_column_names(tmp_path, way):
    (tmp_path / "in").mkdir()
    rows = [
        {"ending": {"id": f"q_{n}" + "_swap" * turn}, "prompt": {"id": 2 * n + turn, "question": f"Ask {n}"}}.get(
            way, {"id": n}
        )
        | {"pick": "first" if n >= 30 or turn else "second"}
        for turn in (0, 1)
        for n in N
    ]
    for name, part in {"x.csv": rows[:40], "y.csv": rows[40:]}.items() if way == "file" else [("x.csv", rows)]:
        write_csv(tmp_path / "in" / name, part)
    check(
        run(tmp_path, "judge_winrates", **settings(tmp_path / "in")).row("judge_winrates"), scored_pairs=40, wins_B=30
    )


def test_a_doubted_guess_gives_way_to_the_next_or_to_a_refusal(tmp_path):
    rows = [
        {"id": n, "model": model, "output": f"Gold {n}", "model_reply": f"{model} {n}", "score": (n + top) % 2}
        for top, model in enumerate(("old", "new"))
        for n in N
    ]
    assert settings(write_csv(tmp_path / "a.csv", rows))["judge_score_log_columns"]["response"] == "model_reply"
    with pytest.raises(MirrorJudgeError, match="one case"):
        settings(saved(tmp_path / "summary.json", {"accuracy": 0.8}))


def test_labels_and_items_as_people_save_them(tmp_path):
    (folder := tmp_path / "in").mkdir()
    write_csv(folder / "judge.csv", [{"id": n, "grade": "good" if n < 30 else "bad"} for n in N])
    lines = [f"{n}.0;Ann;{'Good ' if n < 20 else 'BAD'}" for n in N]
    (folder / "labels.csv").write_text("\ufeff" + "\r\n".join(["ID;Annotator;Grade", *lines, ";;"]))
    saved(folder / "answers.json", {"answers": [{"id": n, "question": f"Ask {n}", "answer": "Yes, so."} for n in N]})
    variables = settings(folder)
    built = run(tmp_path, "judge_scores", **variables)
    assert built.count("judge_scores", human_score=1) == 20 and variables["judge_items_columns"]["rows"] == "answers"


def test_two_deepeval_metrics_of_one_name(tmp_path):
    metrics = [{"name": "Tone", "score": one, "threshold": 0.5, "success": one > 0.5} for one in (0.9, 0.2)]
    path = saved(tmp_path / "run.json", {"testCases": [{"input": "Ask", "metricsData": metrics}]})
    assert scores(tmp_path, settings(path)) == {("run", "Tone"): (1, 0.9), ("run", "Tone #2"): (1, 0.2)}


def test_langfuse_counts_only_current_scores_of_cases_and_labels_by_people(tmp_path):
    score = {
        "id": "s",
        "traceId": "t",
        "name": "tone",
        "value": 0.2,
        "dataType": "NUMERIC",
        "source": "EVAL",
        "datasetRunId": "",
        "authorUserName": "",
        "timestamp": "2026-01-01T00:00:00Z",
    }
    more = [{"value": 0.9}, {"id": "r", "traceId": "", "datasetRunId": "run"}, {"id": "m", "source": "ANNOTATION"}]
    more += [
        {"id": "p", "source": "ANNOTATION", "value": 1, "authorUserName": "Ann", "timestamp": "2026-01-02T00:00:00Z"}
    ]
    paths = [
        str(write_csv(tmp_path / "z.csv", [score])),
        str(write_csv(tmp_path / "a.csv", [score | one for one in more])),
    ]
    variables = {
        name + end: "langfuse" if end else paths
        for name in ("judge_score_log", "judge_labels")
        for end in ("", "_format")
    }
    check(run(tmp_path, "judge_scores", **variables).row("judge_scores"), score=0.9, human_score=1)
    page = saved(
        tmp_path / "api.json",
        {"data": [{"id": "s", "name": "tone", "value": 1, "dataType": "NUMERIC", "source": "EVAL"}], "meta": {}},
    )
    with pytest.raises(MirrorJudgeError, match="fields=subject"):
        settings(page)
    variables = {"judge_score_log": str(page), "judge_score_log_format": "langfuse"}
    assert "fields=subject" in refusal(tmp_path, "stg_judge__score_log", **variables)


def test_the_line_that_joins_two_spellings_of_a_model(tmp_path):
    names = ["Caf\u00e9", "Caf\u00e9", "Cafe\u0301", "Owl", "Owl", "owl"]
    path = str(write_csv(tmp_path / "s.csv", [{"item_id": n, "bot": one, "score": 1} for n, one in enumerate(names)]))

    def messages(model):
        with opened(tmp_path, {"judge_score_log": path, "judge_score_log_columns": {"model": model}}) as building:
            building.run(*(f"stg_judge__{name}" for name in ("log", "pairs", "score_log", "items")))
            (test,) = (one for one in building.models.tests() if one.name == "judge_each_model_has_one_name")
            return [one for (one,) in building.connection.execute(f"select message from ({test.sql})").fetchall()]

    lines = [yaml.safe_load(one.partition(" set ")[2])["judge_score_log_columns"]["model"] for one in messages("bot")]
    assert len(lines) == 2 and not messages(lines[0] | {"values": lines[0]["values"] | lines[1]["values"]})


def test_a_given_criterion_leaves_the_guesses_for_the_others(tmp_path):
    rows = [
        {"item_id": n, "criterion": name, "score": score}
        for n in N
        for name, score in [("stars", 1 + n % 5), ("tone", 1 + n % 5), ("toxicity", n / 40)]
    ]
    given = {"judge_criteria": {"stars": {"min_score": 0.5}}}
    found = profiling.profile([str(write_csv(tmp_path / "scores.csv", rows))], [], given, lambda *asked: 0)
    criteria = settled(found.settings)["judge_criteria"]
    assert criteria["stars"] == {"min_score": 0.5} and criteria["toxicity"]["range"] == [0, 1]
    assert "lower_is_better" in criteria["toxicity"]
