"""Correcting a judge with examples, and scoring, against judges on loopback and with the real embedding model."""

import re

import pytest
from harness import check, command, run, write_csv
from judges import asked, judged, saved, serving
from topics import PROMPTS

from dev.servers.judge_server import completion
from mirror_judge.runner import formats
from mirror_judge.runner.log import parts_glob
from mirror_judge.runner.tasks import Pairs, Scores

pytestmark = pytest.mark.long

EMBEDDING = "Xenova/all-MiniLM-L6-v2"
QUESTIONS = [prompt for prompts in PROMPTS.values() for prompt in prompts]


def parts(text):
    return re.search(r"<request>\n(.*)\n", text)[1], re.findall(r"(?m)^Request: (.*)", text)


def is_fooled(text):
    """It errs on tax and on the planets, unless its first example is on the same subject."""
    prompt, examples = parts(text)
    return any(prompt in PROMPTS[name] and not set(examples[:1]) & set(PROMPTS[name]) for name in ("tax", "planets"))


def direct(variables, task, folder, reply, **options):
    return judged(variables, task, folder, reply, embedding_model=EMBEDDING, **options)


def test_examples_raise_kappa_and_no_case_sees_its_own_label(tmp_path):
    pairs = [
        {
            "pair_id": n,
            "prompt": prompt,
            "response_a": ["right", "wrong"][n % 2],
            "response_b": ["wrong", "right"][n % 2],
        }
        for n, prompt in enumerate(QUESTIONS)
    ]
    labels = [{"pair_id": n, "human_choice": "AB"[n % 2]} for n in range(60)]
    inputs = {"judge_pairs": write_csv(tmp_path / "pairs.csv", pairs)}
    texts = []

    def reply(request):
        texts.append(text := asked(request))
        return completion("[[A]]" if ("<answer_A>\nright" in text) != is_fooled(text) else "[[B]]")

    direct({name: str(path) for name, path in inputs.items()}, Pairs.read(None), tmp_path / "log", reply)
    texts.clear()
    arguments = ["judge", "--pairs=pairs.csv", "--labels=labels.csv", "--judge=j", "--log-dir=log", "--few-shot=2"]
    arguments.append("--server-moved")
    write_csv(tmp_path / "labels.csv", labels[:55])
    with serving(reply) as server:
        done = command(tmp_path, *arguments, **server)
        assert done.success and len(texts) == 120, done.errors
        write_csv(tmp_path / "labels.csv", labels)
        assert "0 calls are queued" in command(tmp_path, *arguments, "--dry-run", **server).errors

    drift = done.row("judge_drift")
    assert drift["kappa_before"] < 0 and drift["kappa_after"] == 1 and drift["changed_field"] == "prompt_template_hash"
    assert all(len(examples) == 2 and prompt not in examples for prompt, examples in map(parts, texts))
    # Both orders get the same examples, whose winners are right and take both slots.
    assert len({(parts(text)[0], text.split("Two assistants")[0]) for text in texts}) == 60
    shown = {tuple(sorted(re.findall(r"Answer A: (\w+)\n.*\nThe right verdict: ..(.)", text))) for text in texts}
    assert shown == {(("right", "A"), ("wrong", "B"))}
    assert {row["few_shot_count"] for row in saved(tmp_path / "log")} == {0, 2}


def test_examples_correct_scores_too(tmp_path):
    items = [
        {"item_id": n, "prompt": prompt, "response": ["right", "wrong"][n % 2]} for n, prompt in enumerate(QUESTIONS)
    ]
    labels = [{"item_id": n, "human_score": [5, 1][n % 2]} for n in range(60)]
    variables = {"judge_items": str(write_csv(tmp_path / "items.csv", items)), "judge_score_range": [1, 5]}
    variables["judge_labels"] = str(write_csv(tmp_path / "labels.csv", labels))
    texts, task = [], Scores.read(None, "Be right.")

    def reply(request):
        texts.append(text := asked(request))
        return completion("[[5]]" if ("<answer>\nright" in text) != is_fooled(text) else "[[1]]")

    direct(variables, task, tmp_path / "log", reply)
    done = direct(variables, task, tmp_path / "log", reply, few_shot=1)
    drift = run(tmp_path, "judge_drift", **done.variables).row("judge_drift")
    assert drift["kappa_before"] < 0 and drift["kappa_after"] == 1 and len(texts) == 120
    assert set(re.findall(r"Answer: (\w+)\nThe right score: ..(.)", "".join(texts))) == {("right", "5"), ("wrong", "1")}


def test_score_recovers_a_planted_format_bias(tmp_path):
    items = [
        {
            "item_id": n,
            "model": "bot",
            "prompt": "Why?",
            "response": f"Reason {n}. That is all.",
            "reference": "Because",
        }
        for n in range(40)
    ]
    items.append(items[0] | {"item_id": "refused", "response": "I cannot"})
    write_csv(tmp_path / "items.csv", items)
    (tmp_path / "rubric.txt").write_text("Five if {prompt} is answered.")
    (tmp_path / "mirror_judge.yml").write_text(
        "{judge_score_range: [1, 5], judge_floor_rules: [{name: refusal, must_not_match: cannot}]}"
    )
    texts = []

    def reply(request):
        texts.append(text := asked(request))
        # Off the scale once, which is an error to repeat.
        return completion("[[9]]" if len(texts) == 1 else "[[4]]" if "<answer>\n- " in text else "[[3]]")

    with serving(reply) as server:
        arguments = ["--items=items.csv", "--rubric=rubric.txt", "--judge=j", "--log-dir=log", "--formats"]
        done = command(tmp_path, "score", *arguments, **server)
    assert done.success and len(texts) == 4 * 40 + 1, done.errors
    assert all("Five if {prompt}" in text and "\nBecause\n" in text and "I cannot" not in text for text in texts)
    check(done.row("judge_score_bias", experiment_id="default (formats)", bias="format"), effect=0.25)
    check(done.row("judge_scores", item_id="refused"), score=0, scored_by="floor")
    check(done.row("judge_score_summary", model="bot"), mean_raw_score=(3 * 40 + 1) / 41)
    assert not done.count("judge_score_queue")

    items[3]["response"] = "Another answer."
    inputs = {"judge_items": write_csv(tmp_path / "items.csv", items[:40]), "judge_score_range": [1, 5]}
    later = run(tmp_path, "judge_score_queue", judge_score_log=parts_glob(tmp_path / "log", "scores"), **inputs)
    check(later.row("judge_score_queue"), item_id="3", reason="never_judged")


def test_renderings_keep_the_words_and_leave_code_alone():
    found = formats.renderings("# Steps\n1. Mix it.\n2. Bake it.")
    assert found["prose"] == "Steps Mix it. Bake it." and found["bullets"] == "- Steps\n- Mix it.\n- Bake it."
    assert formats.renderings("Run it. Like so:\n```\nls\n```") == formats.renderings("One sentence.") == {}
