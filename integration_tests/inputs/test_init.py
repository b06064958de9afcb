"""mirror-judge init, on files in people's own layouts. Each must give the figures of the same rows in our layout."""

import json
import re

import pandas as pd
import pytest
import yaml
from click.testing import CliRunner
from harness import check, command, outside_folder, refusal, run, write_csv

from mirror_judge.commands import init as subcommand
from mirror_judge.profiling import sampling
from mirror_judge.project import MirrorJudgeError

pytestmark = pytest.mark.long
# The sides that win in the orders AB and BA. B has 5 wins, 2 losses, a flip and 2 ties.
PAIRS = [("B", "B")] * 5 + [("A", "A")] * 2 + [("A", "B")] + [("tie", "tie")] * 2
CALLS = [
    (f"q{pair}", order, side, "tie" if side == "tie" else "first" if side == order[0] else "second")
    for pair, sides in enumerate(PAIRS)
    for order, side in zip(("AB", "BA"), sides, strict=True)
]
MODELS = {"A": "old", "B": "new", "tie": "tie"}
LETTERS = {"first": "A", "second": "B", "tie": "tie"}
OLD, NEW = [2, 3, 3, 4, 1, 5], [4, 5, 3, 5, 3, 4]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".csv":
        return write_csv(path, rows)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def init(*arguments, typed=None):
    return CliRunner().invoke(subcommand.init, list(map(str, arguments)), typed, catch_exceptions=False).output


def chosen(folder, *answers):
    """The settings, after each marked choice got the value from the comment above it that matches its answer."""
    lines, left = (folder / "mirror_judge.yml").read_text().splitlines(), list(answers)
    for place, line in enumerate(lines):
        if line.endswith(" CHOOSE"):
            assert left, "\n".join(lines)
            answer = left.pop(0)
            options = re.search(r"(?m)(^ *#   .*\n)+\Z", "\n".join(lines[:place]) + "\n")[0].splitlines()
            (option,) = (one for one in options if re.search(answer, one))
            lines[place] = line.removesuffix("CHOOSE") + option.strip().removeprefix("#   ")
    assert not left, "\n".join(lines)
    return yaml.safe_load("\n".join(lines))


def lead(folder, variables, candidate="new"):
    row = run(folder / "built", "judge_winrates", **variables).row("judge_winrates")
    wins = (row["wins_B"], row["wins_A"])
    return *(wins[::-1] if row["model_a"] == candidate else wins), row["ties"]


def means(folder, variables):
    rows = run(folder / "built", "judge_score_summary", **variables).rows("judge_score_summary")
    return {(row["model"], row["criterion"]): pytest.approx(row["mean_score"]) for row in rows}


def shown(order, place):
    return MODELS[order[place]]


LOGS = {
    "own names.csv": (lambda q, order, side, slot: {"Request ID": q, "Shown": order, "Pick": slot}, []),
    "no telling names.csv": (lambda q, order, side, slot: {"c1": q, "c2": "/".join(order), "c3": slot}, []),
    "letters are slots.csv": (
        lambda q, order, side, slot: {"id": q, "swapped": order == "BA", "winner": LETTERS[slot]},
        ["slot"],
    ),
    "letters are sides.csv": (
        lambda q, order, side, slot: {"id": q, "swapped": order == "BA", "winner": side},
        ["side"],
    ),
    "winner by name.csv": (
        lambda q, order, side, slot: {"case": q, "shown_first": shown(order, 0), "best": MODELS[side]},
        ["in new$", r"\[old\]"],
    ),
    "models change places.csv": (
        lambda q, order, side, slot: {
            "uuid": f"{q}{order}",
            "question_id": q,
            "model_1": shown(order, 0),
            "model_2": shown(order, 1),
            "verdict": {"first": "Response 1", "second": "Response 2", "tie": "equal"}[slot],
        },
        [r"\[old\]"],
    ),
    "nested.jsonl": (
        lambda q, order, side, slot: {"meta": {"id": q, "order": order}, "calls": [{"Final Pick": slot}]},
        [],
    ),
    "json in a cell.csv": (
        lambda q, order, side, slot: {"id": q, "order": order, "judge_output": json.dumps({"Verdict": slot})},
        [],
    ),
    "markers.jsonl": (
        lambda q, order, side, slot: {
            "id": q,
            "order": order,
            "the judge's {{ text }}": f"It was hard to tell. [[{LETTERS[slot].replace('tie', 'C')}]]",
        },
        [],
    ),
    "two scores.csv": (
        lambda q, order, side, slot: {
            "id": q,
            "order": order,
            "score_a": 9 - 3 * (side == "B"),
            "score_b": 9 - 3 * (side == "A"),
        },
        ["side"],
    ),
}


@pytest.mark.parametrize("name", LOGS)
def test_a_log_gives_the_counts_of_the_clean_one(tmp_path, name):
    row, answers = LOGS[name]
    init(write(tmp_path / name, [row(*call) for call in CALLS]))
    assert lead(tmp_path, chosen(tmp_path, *answers)) == (5, 2, 3)


def test_a_score_column_for_each_model_stops_the_build_until_the_baseline_is_chosen(tmp_path):
    rows = [{"id": n, "score_old": OLD[n], "score_new": NEW[n], "latency": 3} for n in range(6)]
    output = init(write(tmp_path / "wide.csv", rows))
    assert "Not read: latency" in output and re.search("Position bias +no", output)
    assert re.search("Which model is better +yes", output) and re.search("0 +new +4", output)
    stopped = refusal(tmp_path, **yaml.safe_load((tmp_path / "mirror_judge.yml").read_text()))
    assert "A choice is still open" in stopped and "judge_baseline_models" in stopped
    variables = chosen(tmp_path, "old")
    assert variables["judge_baseline_models"] == ["old"]
    assert means(tmp_path, variables) == {("old", "default"): 0.5, ("new", "default"): 0.75}


@pytest.mark.parametrize("name", ["toxicity", "x7"])
def test_a_direction_is_asked_for_on_a_terminal(tmp_path, monkeypatch, name):
    monkeypatch.setattr(subcommand, "is_interactive", lambda: True)
    for model, scores in (("before", OLD), ("after", NEW)):
        write(tmp_path / "runs" / model / "out.jsonl", [{"id": n, "eval": {name: one}} for n, one in enumerate(scores)])
    assert f"Is a lower eval.{name} better?" in init("runs", typed="1\n2\n")
    variables = chosen(tmp_path)
    assert variables["judge_baseline_models"] == ["before"] and variables["judge_score_log"] == ["runs"]
    assert means(tmp_path, variables) == {("before", f"eval.{name}"): 0.5, ("after", f"eval.{name}"): 0.25}


def test_a_score_for_each_model_and_criterion(tmp_path):
    rows = [
        {"id": n, "old": {"tone": a, "errors": a}, "new": {"tone": b, "errors": b}}
        for n, (a, b) in enumerate(zip(OLD, NEW, strict=True))
    ]
    init(write(tmp_path / "wide.jsonl", rows))
    expected = {("old", "tone"): 0.5, ("new", "tone"): 0.75, ("old", "errors"): 0.5, ("new", "errors"): 0.25}
    assert means(tmp_path, chosen(tmp_path, "true", "old")) == expected


def test_a_column_that_tells_rows_apart_becomes_a_key(tmp_path):
    rows = [
        {"id": q, "order": order, "pick": slot if suite == "chat" else "tie", "suite": suite}
        for suite in ("chat", "code")
        for q, order, _, slot in CALLS
    ]
    init(write(tmp_path / "log.csv", rows))
    found = run(tmp_path, "judge_winrates", **chosen(tmp_path)).rows("judge_winrates")
    assert {row["experiment_id"]: row["wins_B"] for row in found} == {"chat": 5, "code": 0}


@pytest.mark.parametrize("models", [("v1", "v2"), ("fir", "oak")])
def test_without_an_id_the_prompt_is_one_and_no_criterion_is_dropped(tmp_path, models):
    rows = [
        {"question": f"What is {n}?", "build": model, "score": score, "toxicity": score}
        for model, scores in zip(models, (OLD, NEW), strict=True)
        for n, score in enumerate(scores)
    ]
    init(write(tmp_path / "long.csv", rows))
    built = run(tmp_path, "judge_score_comparisons", **chosen(tmp_path, "true", models[0]))
    check(built.row("judge_score_comparisons", criterion="toxicity"), shared_items=6, model_a=models[0])


def test_a_spreadsheets_total_and_broken_cell_change_no_score(tmp_path):
    rows = [
        {"id": n, "old": old, "new": new} for n, old, new in [(1, 1, 5), (2, "#N/A!", 4), (3, 3, 3), ("Mean", 2, 5)]
    ]
    assert "row mean is skipped" in init(write(tmp_path / "sheet.csv", rows))
    assert means(tmp_path, chosen(tmp_path, "old")) == {("old", "default"): 0.25, ("new", "default"): 0.75}


def test_numbered_responses_keep_their_verdicts_whichever_is_the_baseline(tmp_path):
    init(write(tmp_path / "log.csv", [{"id": n, "answer1": "No", "answer2": "Longer", "winner": 2} for n in range(3)]))
    variables = chosen(tmp_path, "yes, at random", "answer2")
    built = run(tmp_path, "judge_pair_verdicts", **variables)
    check(built.row("judge_pair_verdicts", pair_id="0"), model_b="answer2", length_b=6, score_B=1)
    assert variables["judge_baseline_models"] == ["answer2"]


def test_names_and_values_stay_text(tmp_path):
    odd = ['a "b" {{ 1/0 }}', "it's: #1 {% raw %}\u2028\n- x"]
    rows = [
        {"{{ case }} id": n, "model": model, "score {{ 7 }}": score, "{# 'a' #}": group, '"b" {{ 1/0 }}': other}
        for model, scores in zip(odd, (OLD, NEW), strict=True)
        for n, score in enumerate(scores)
        for group in "pq"
        for other in "rs"
    ]
    init(write(tmp_path / "{{ log }} [1].jsonl", rows))
    variables = chosen(tmp_path, "it's")
    assert variables["judge_baseline_models"] == odd[1:]
    found = run(tmp_path, "judge_score_summary", **variables).rows("judge_score_summary")
    assert len(found) == 8 and {row["model"]: row["mean_score"] for row in found} == {odd[0]: 0.5, odd[1]: 0.75}


def test_settings_are_replaced_only_when_asked(tmp_path):
    log, settings = write(tmp_path / "log.csv", [{"id": 1, "rating": 4}]), tmp_path / "mirror_judge.yml"
    settings.write_text("mine")
    with pytest.raises(MirrorJudgeError, match="--force"):
        init(log)
    with pytest.raises(MirrorJudgeError, match="one of your inputs"):
        init(log, "--to", log, "--force")
    init(log, "--to", "other.yml")
    assert settings.read_text() == "mine"
    init(log, "--force")
    assert settings.read_text() == (tmp_path / "other.yml").read_text()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.csv": [{"city": "Oslo"}]}, "It has: city"),
        ({"a.csv": [{"id": 1, "annotator": "Ann", "pick": "A"}]}, "labels alone"),
        ({"a.csv": [{"order": "AB", "pick": "first"}, {"order": "BA", "pick": "first"}]}, "Add a column pair_id"),
        ({"a.csv": [{"id": 1, "pick": "first"}], "b.csv": [{"id": 1, "verdict": "first"}]}, "layouts differ"),
        ({}, "Check the spelling"),
    ],
)
def test_files_that_cannot_be_mapped_get_the_cause_and_no_settings(tmp_path, files, message):
    for name, rows in files.items():
        write(tmp_path / "logs" / name, rows)
    with pytest.raises(MirrorJudgeError, match=message):
        init("logs")
    assert not (tmp_path / "mirror_judge.yml").exists()


def test_a_large_file_is_sampled_by_case_and_a_title_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setattr(sampling, "SAMPLE", 200)
    monkeypatch.setattr(sampling, "TOP_ROWS", 20)
    lines = [f"{q}-{n};{order};{slot}" for q, order, _, slot in sorted(CALLS, key=lambda c: c[1]) for n in range(200)]
    (tmp_path / "log.csv").write_text("\n".join(["Verdicts, March", "", "id;shown;pick", *lines]))
    assert re.search(r"sample of \d{3} of the 4,000 rows", init("log.csv"))
    variables = chosen(tmp_path)
    assert "position_randomized" not in variables["judge_log_columns"]
    assert lead(tmp_path, variables) == (1000, 400, 600)


def test_a_map_reaches_nested_fields_in_every_kind_of_entry(tmp_path):
    rows = [
        {"n": q, "a b": {"c.d": {"ab": one, "ba": other}}, "mixed": {"x": q if q % 2 else f"s{q}"}}
        for q, (one, other) in enumerate(PAIRS)
    ]
    columns = {"pair_id": "mixed.x", "winner": {"by": "order", "columns": {"AB": "a b.c.d.ab", "BA": "a b.c.d.BA"}}}
    variables = {"judge_log": write(tmp_path / "log.jsonl", rows), "judge_log_columns": columns}
    built = run(tmp_path, "judge_winrates", **variables)
    check(built.row("judge_winrates"), wins_B=5, wins_A=2)
    assert {"s0", "1"} < {row["pair_id"] for row in built.rows("judge_pair_verdicts")}
    columns["pair_id"] = "mixed.y"
    assert "names mixed.y, but no row" in refusal(tmp_path, **variables)


def test_a_map_reaches_a_nested_field_beside_a_harness_reader(tmp_path):
    row = {"model_a": "x", "model_b": "y", "winner": "model_b", "question_id": 1, "meta": {"Topic": "law"}}
    variables = {"judge_log_format": "battles", "judge_log_columns": {"segment": "meta.Topic"}}
    built = run(tmp_path, "judge_pair_verdicts", judge_log=write(tmp_path / "log.jsonl", [row]), **variables)
    assert built.row("judge_pair_verdicts")["segment"] == "law"


def test_line_number_is_a_number_or_a_text_as_the_map_needs(tmp_path):
    columns = {
        "pair_id": "(line_number + 1) // 2",
        "order": "case when line_number % 2 = 1 then 'AB' else 'BA' end",
        "judgment_id": "lpad(line_number, 3, '0') || ' line_number'",
        "segment": "if(line_number > 10, 'late line_number', 'early')",
    }
    log = write(tmp_path / "log.csv", [{"judge_choice": slot} for *_, slot in CALLS])
    built = run(tmp_path, "judge_winrates", judge_log=log, judge_log_columns=columns)
    check(built.row("judge_winrates"), wins_B=5, wins_A=2, ties=3)
    check(built.row("stg_judge__log", judgment_id="012 line_number"), pair_id="6", segment="late line_number")


@pytest.mark.parametrize(
    ("name", "answers", "rate"),
    [
        ("order_in_name", ["in old_first$"], 0.75),
        ("winner_column.csv", [], 0.75),
        ("both_orders.csv", ["side"], 0.625),
        ("object_responses.jsonl", [], 1),
        ("battles_55k.csv", [r"\[x\]"], 0),
    ],
)
def test_logs_that_were_misread(tmp_path, name, answers, rate):
    init(outside_folder("JUDGE_CASES") / "files" / name)
    built = run(tmp_path, "judge_winrates", **chosen(tmp_path, *answers))
    check(built.row("judge_winrates"), corrected_winrate_B=rate)


@pytest.mark.parametrize(
    ("name", "answers", "expected"),
    [
        ("runs", ["before"], {("before", "default"): 0.2, ("after", "default"): 0.8}),
        ("mixed_scales.csv", [], {("unknown", "cited"): 0.975, ("unknown", "relevance"): 0.875}),
    ],
)
def test_scores_that_were_misread(tmp_path, name, answers, expected):
    init(outside_folder("JUDGE_CASES") / "files" / name)
    assert means(tmp_path, chosen(tmp_path, *answers)) == expected


def test_an_encoding_that_was_named_is_kept(tmp_path):
    init(outside_folder("JUDGE_CASES") / "files/cp1252.csv", "--vars", "{judge_csv_encoding: windows-1252}")
    assert chosen(tmp_path)["judge_csv_encoding"] == "windows-1252"


def public(path):
    return outside_folder("JUDGE_PUBLIC_DATA") / path


def test_home_made_public_files_give_their_authors_figures(tmp_path):
    init(public("native/homemade/qlora"))
    assert lead(tmp_path, chosen(tmp_path, "in gpt-3.5-vs")) == (19, 20, 41)

    init(public("native/homemade/pandalm"), "--force")
    built = run(tmp_path, "judge_human_agreement", **chosen(tmp_path, "1 is A, 2 is B, 0 is tie", "yes, at random"))
    assert built.row("judge_human_agreement")["agreement"] == pytest.approx(0.6677, abs=5e-5)

    init(public("native/homemade/azure"), "--force")
    found = means(tmp_path, chosen(tmp_path, r"\[baseline\]"))
    for name in ("baseline", "baseline2"):
        published = json.loads(public(f"native/homemade/azure/{name}/summary.json").read_text())
        assert 1 + 4 * found[name, "gpt_relevance"].expected == pytest.approx(
            published["gpt_relevance"]["mean_rating"], abs=0.0051
        )

    init(public("native/homemade/llmfao"), "--force")
    variables = chosen(tmp_path, "yes, at random")
    built, rows = run(tmp_path, "judge_winrates", **variables), pd.read_csv(variables["judge_log"][0])
    won = built.query("select sum(scored_pairs * corrected_winrate_B) from judge_winrates").iloc[0, 0]
    assert won == pytest.approx(rows.winner.map({"left": 0, "tie": 0.5, "right": 1}).sum())
    assert variables["judge_labels_columns"]["rater_id"] == "worker"


def assert_same(folder, mart, keys, figures, variables, clean):
    found, expected = (
        run(folder / name, mart, **given).query(f"select {keys}, {figures} from {mart} order by {keys}")
        for name, given in (("theirs", variables), ("clean", clean))
    )
    pd.testing.assert_frame_equal(found, expected)


@pytest.mark.parametrize("shape", ["long", "wide"])
def test_llmbar_renamed_and_reshaped(tmp_path, shape):
    clean = {"judge_log": public("canonical/llmbar/judgments.parquet")}
    clean |= {"judge_labels": public("canonical/llmbar/labels.parquet")}
    log, labels = map(pd.read_parquet, clean.values())
    log.columns, labels.columns = ["set", "case", "shown", "pick", "grader", "template"], ["set", "case", "gold"]
    if shape == "wide":
        log = log.pivot(index=["set", "case", "grader", "template"], columns="shown", values="pick")
        log = log.add_prefix("verdict_").reset_index()
    log.to_csv("log.csv", index=False)
    labels.to_csv("people.csv", index=False)
    init("log.csv", "people.csv")
    keys = "experiment_id, judge_model_id, rubric_version"
    assert_same(tmp_path, "judge_human_agreement", keys, "agreement", chosen(tmp_path), clean)


def test_hanna_with_a_column_for_each_criterion_and_each_rater(tmp_path):
    clean = {"judge_score_log": public("canonical/hanna/scores.parquet")}
    clean |= {"judge_labels": public("canonical/hanna/labels.parquet")}
    scores, labels = (
        pd.read_parquet(file).rename(columns={"item_id": "story_id", "model": "system"}) for file in clean.values()
    )
    scores = scores.rename(columns={"judge_model_id": "grader"})
    scores.pivot(index=["story_id", "system", "grader"], columns="criterion", values="score").to_csv("scores.csv")
    labels = labels.rename(columns={"criterion": "aspect"})
    labels.pivot(index=["story_id", "system", "aspect"], columns="rater_id", values="human_score").to_csv("raters.csv")
    init("scores.csv", "raters.csv")
    variables = chosen(tmp_path, r"\[Human\]")
    keys, clean = "judge_model_id, criterion", clean | {"judge_score_range": [1, 5]}
    assert_same(tmp_path, "judge_human_agreement", keys, "columns('agreement|spearman|labeled')", variables, clean)


def test_the_command_goes_from_the_error_to_a_build(tmp_path):
    write(tmp_path / "log.csv", [{"case": q, "shown": order, "pick": slot} for q, order, _, slot in CALLS])
    assert "mirror-judge init" in command(tmp_path, "build", "log.csv").errors
    assert command(tmp_path, "init", "log.csv").success
    check(command(tmp_path, "build").row("judge_winrates"), wins_B=5, wins_A=2, ties=3)
