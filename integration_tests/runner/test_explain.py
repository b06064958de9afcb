"""Clusters of a judge's mistakes, with the real embedding model."""

import csv
import random
import shutil

import pytest
from browsing import client_of, words
from harness import command, run, write_csv, write_inputs
from judges import asked, serving
from logs import both_orders
from topics import MISTAKES, NOISE, PROMPTS

from dev.servers.judge_server import completion
from mirror_judge.project import cache_folder

pytestmark = pytest.mark.long

REASONS = [*(text for texts in MISTAKES.values() for text in texts), *NOISE]


def topics_in(path):
    with path.open() as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def explained(folder):
    """The judge errs on the first 60 pairs: all 40 on tax, and 20 of the 140 others."""
    prompts = 2 * PROMPTS["tax"] + [(PROMPTS["baking"] + PROMPTS["planets"])[n % 40] for n in range(140)]
    log = []
    for n, prompt in enumerate(prompts):
        texts = {"prompt": prompt, "rationale": REASONS[n] if n < 60 else "Plainly so.", "judge_model_id": "j"}
        log += both_orders("x", n, "A" if n < 60 else "B", **texts)
    write_csv(folder / "log.csv", log)
    write_csv(folder / "labels.csv", [{"pair_id": n, "human_choice": "B"} for n in range(180)])
    done = command(folder, "explain", "log.csv", "--labels=labels.csv", "--to=topics.csv", "--keep-text")
    assert done.success, done.errors
    return done


@pytest.mark.parametrize("word", MISTAKES)
def test_each_planted_mistake_is_a_cluster_with_a_fitting_name(explained, folder, word):
    (cluster,) = [row for row in explained.rows("judge_failure_clusters") if word in row["topic"]]
    members = [row for row in topics_in(folder / "topics.csv") if row["topic"] == cluster["topic"]]
    firm = {REASONS[int(row["pair_id"])] for row in members if float(row["membership"]) >= 0.5}
    assert firm == set(MISTAKES[word]) and cluster["disagreement_count"] == 16 and word in explained.output


def test_noise_is_no_cluster(explained):
    assert len(explained.rows("judge_failure_clusters")) == len(MISTAKES)


def test_the_weak_subject_is_a_finding(explained):
    assert "tax" in explained.row("judge_findings", dimension="topic")["slice"]


def test_a_fair_judge_rarely_has_a_significant_topic(explained, folder, tmp_path):
    rng = random.Random(0)
    found = [row for row in topics_in(folder / "topics.csv") if row["kind"] == "prompt"]
    inputs = {
        "judge_log": [
            row for k in range(400) for n in range(180) for row in both_orders(str(k), n, "AB"[rng.random() > 0.25])
        ],
        "judge_labels": [{"pair_id": str(n), "human_choice": "B"} for n in range(180)],
        "judge_topics": [{name: row[name] for name in ("pair_id", "kind", "topic", "membership")} for row in found],
    }
    built = run(tmp_path, "judge_findings", **write_inputs(tmp_path, inputs))
    flagged = {row["experiment_id"] for row in built.rows("judge_findings", dimension="topic")}
    print(len(flagged) / 400)
    assert 0 < len(flagged) / 400 <= 0.05


def test_a_model_writes_names_and_fixes(explained, folder, tmp_path):
    shutil.copy(explained.database, tmp_path)

    def reply(request):
        text = asked(request)
        if "<case>" in text:
            return completion(text.split("the judge's reasons: ")[1].split("\n")[0])
        return completion("**Name:** Unchecked sums\nFix: Redo each sum." if "arithmetic" in text else "No idea.")

    with serving(reply) as server:
        done = command(tmp_path, "explain", "--to=topics.csv", "--judge=writer", **server)
    assert done.success, done.errors
    named = {row["topic"]: row["fix"] for row in topics_in(tmp_path / "topics.csv")}
    assert named["Unchecked sums"] == "Redo each sum." and any("polite" in name for name in named)
    done = command(tmp_path, "build", folder / "log.csv", f"--labels={folder / 'labels.csv'}", "--topics=topics.csv")
    assert "For the rubric: Redo each sum." in words(client_of(done.database).get("/judge_audit").text)


def test_a_model_from_a_folder_and_one_that_cannot_be_loaded(explained, folder, tmp_path):
    shutil.copy(explained.database, tmp_path)
    (model,) = (cache_folder() / "models").glob("*MiniLM*/snapshots/*")
    assert command(tmp_path, "explain", "--to=topics.csv", "--embedding-model", model).success
    assert topics_in(tmp_path / "topics.csv") == topics_in(folder / "topics.csv")
    done = command(tmp_path, "explain", "--to=topics.csv", "--embedding-model", tmp_path)
    assert done.code == 2 and "cannot be loaded" in done.errors


def test_the_texts_stay_in_a_database_that_had_them_and_enter_no_other(explained, folder, tmp_path):
    arguments = ["explain", folder / "log.csv", f"--labels={folder / 'labels.csv'}", "--to=topics.csv"]
    assert not command(tmp_path, *arguments).count("judge_cases")
    shutil.copy(explained.database, tmp_path)
    assert command(tmp_path, *arguments).count("judge_cases") == explained.count("judge_cases") > 0
