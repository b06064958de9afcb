"""The queue of cases to label, and the page on which to label them."""

import re
import shlex
import shutil

import duckdb
import pytest
from browsing import client_of, tab_on, words
from click.testing import CliRunner
from harness import ROOT, build, check, command, run, write_csv, write_inputs
from logs import mirrored

from mirror_judge.building.history import build_command
from mirror_judge.cli import cli
from mirror_judge.pages import app
from mirror_judge.pages.label_file import LabelFile
from mirror_judge.pages.labelling import answers

TEXTS = {"response_a": "apple", "response_b": "berry", "model_a": "secret-a", "model_b": "secret-b"}
INPUTS = {
    "judge_log": mirrored("pairs", "BBA1" * 25, judge_model_id="secret-judge", rationale="secret", **TEXTS),
    "judge_score_log": [
        {"experiment_id": "scores", "item_id": "i", "model": "secret-a", "score": 2, "response": "fig"},
        *({"experiment_id": "ten", "criterion": "ten", "item_id": n, "score": 7, "response": "kiwi"} for n in "xyz"),
    ],
}
SETTINGS = {"judge_label_target": 30, "judge_keep_text": True, "judge_score_range": [1, 5]}
SETTINGS |= {"judge_criteria": {"ten": {"range": [1, 10]}}}


@pytest.fixture(scope="module")
def built(folder):
    return build(folder, **write_inputs(folder, INPUTS), **SETTINGS)


@pytest.fixture
def labels(tmp_path):
    return LabelFile(tmp_path / "labels.csv", "rater 1")


def form(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page))


def test_a_random_sample_comes_first_and_then_the_flips(built):
    queue = built.query("from judge_label_queue where experiment_id = 'pairs' order by queue_rank")
    sample, rest = queue[:30], queue[30:]
    assert set(sample.reason) == {"random_sample"} and set(rest.reason) == {"likely_error"}
    assert set(rest.pair_id) == {str(n) for n in range(3, 100, 4)} - set(sample.pair_id)
    assert set(sample.pair_id.astype(int) % 4) == {0, 1, 2, 3}


@pytest.mark.long
def test_the_page_is_blind_and_the_next_build_reads_its_file(built, labels, tmp_path):
    client, sides = client_of(built.database, labels), set()
    for _ in range(33):
        page = client.get("/label?experiment=pairs").text
        assert "secret" not in page
        sides.add(side := "1" if page.index("berry") < page.index("apple") else "2")
        # A second click adds nothing.
        for _ in range(2):
            client.post("/label?experiment=pairs", data=form(page) | {"answer": side})
    assert sides == {"1", "2"} and [row["human_choice"] for row in labels.rows()] == ["B"] * 33

    # Another server goes on from the file.
    client = client_of(built.database, labels)
    page = client.get("/label?experiment=scores").text
    assert "You have given 33" in words(page) and "secret" not in page
    client.post("/label?experiment=scores", data=form(page) | {"answer": "5"})

    inputs = write_inputs(tmp_path, INPUTS) | {"judge_labels": labels.path}
    again = run(tmp_path, "judge_label_queue judge_human_agreement judge_case_labels", **inputs, **SETTINGS)
    check(again.row("judge_human_agreement", experiment_id="pairs"), labeled_count=30)
    check(again.row("judge_case_labels", item_id="i"), human_score=1, rater_id="rater 1")
    assert len(again.rows("judge_case_labels", is_targeted=True)) == 3
    assert {row["experiment_id"] for row in again.rows("judge_label_queue", reason="random_sample")} == {"ten"}


def test_another_sites_page_cannot_post(built, labels):
    client = client_of(built.database, labels)
    ours = form(client.get("/label").text) | {"answer": "1"}
    refused = client.post("/label", data=ours | {"token": ""})
    assert refused.status_code == 403 and "give it again" in refused.text and form(refused.text)["case"]
    assert client.post("/label", data=ours, headers={"Origin": "http://example.invalid"}).status_code == 403
    assert not labels.rows()


@pytest.mark.long
def test_keys_and_undo_in_a_browser(built, labels):
    with tab_on(built.database, labels, width=390) as tab:
        tab.goto("/label?experiment=ten")
        for keys, score in [(["1", "0"], 10), (["1", "Enter"], 1), (["7"], 7)]:
            with tab.expect_navigation():
                for key in keys:
                    tab.keyboard.press(key)
            assert re.search(rf"Your last answer: Score {score}\b", tab.locator("main").inner_text())
        tab.goto("/label?experiment=pairs")
        for key, given in [("t", 4), ("1", 5), ("u", 4)]:
            with tab.expect_navigation():
                tab.keyboard.press(key)
            assert f"You have given {given}" in tab.locator("main").inner_text()
    assert [row["human_choice"] or row["human_score"] for row in labels.rows()] == ["10", "1", "7", "tie"]


def test_two_raters_on_one_case_both_count_and_undo_takes_only_its_own_label(built, labels):
    clients = [client_of(built.database, file) for file in (labels, LabelFile(labels.path, "rater 2"))]
    pages = [client.get("/label?experiment=pairs").text for client in clients]
    for client, page in zip(clients, pages, strict=True):
        client.post("/label", data=form(page) | {"answer": "t", "comment": 'Both, "é"\nwrong'})
    first, second = labels.rows()
    assert first["pair_id"] == second["pair_id"] and second["comment"] == 'Both, "é"\nwrong'
    clients[0].post("/label", data=form(clients[0].get("/label?experiment=pairs").text) | {"answer": "1"})
    undo = form(clients[0].get("/label").text) | {"answer": "u"}
    for _ in range(2):
        clients[0].post("/label", data=undo)
    assert labels.rows() == [first, second]


def test_an_answer_is_saved_and_can_be_undone_after_its_case_has_left_the_queue(built, labels, tmp_path):
    database = shutil.copy(built.database, tmp_path / "marts.duckdb")
    quick, slow = (client_of(database, file) for file in (LabelFile(labels.path, "rater 2"), labels))
    pages = [client.get("/label?experiment=pairs").text for client in (quick, slow)]
    quick.post("/label", data=form(pages[0]) | {"answer": "1"})
    with duckdb.connect(database) as connection:
        connection.execute("delete from judge_label_queue where pair_id = ?", [labels.rows()[0]["pair_id"]])
    slow.post("/label", data=form(pages[1]) | {"answer": "t", "comment": "Late"})
    check(labels.rows()[1], pair_id=labels.rows()[0]["pair_id"], human_choice="tie", comment="Late")
    slow.post("/label", data=form(slow.get("/label").text) | {"answer": "u"})
    assert len(labels.rows()) == 1 and form(slow.get("/label").text)["case"] == form(pages[1])["case"]


@pytest.mark.long
def test_labelling_stores_no_text_unasked(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(app, "serve", lambda served, *_: shown.append(served.test_client().get("/label").text))
    log = write_csv(tmp_path / "log.csv", INPUTS["judge_log"])
    done = command(tmp_path, "build", log)
    arguments = ["label", str(log), f"--db={done.database}", f"--to={tmp_path}/labels.csv", "--rater=r"]
    assert CliRunner().invoke(cli, arguments).exit_code == 0
    assert "apple" in shown[0] and not done.count("judge_cases")


@pytest.mark.parametrize(
    ("low", "high", "is_pass_fail", "scores"),
    [(0, 1, True, "0 1"), (0, 1, False, "0 0.25 0.5 0.75 1"), (0, 10, False, "0 1 2 3 4 5 6 7 8 9 10")]
    + [(0, 100, False, "0 25 50 75 100"), (-2, 2, False, "-2 -1 0 1 2")],
)
def test_a_digit_writes_itself_on_any_scale(low, high, is_pass_fail, scores):
    case = {"task": "pointwise", "scale_low": low, "scale_high": high, "is_pass_fail": is_pass_fail}
    written = {key: label["human_score"] for key, (_, label) in answers(case, False).items()}
    assert list(written.values()) == scores.split() and not set(written) & set("uc")
    assert all(key == score for key, score in written.items() if key.isdigit())


def test_a_file_of_version_2_with_a_short_row_is_added_to(built, labels):
    labels.path.write_text((ROOT / "integration_tests/released/v2/labels.csv").read_text() + "pairs,default\n")
    client, before = client_of(built.database, labels), labels.rows()
    client.post("/label", data=form(client.get("/label").text) | {"answer": "1"})
    assert labels.rows()[:-1] == [row | {"comment": ""} for row in before] and len(labels.own_rows()) == 1


@pytest.mark.long
def test_the_hint_builds_the_demo_again_with_the_labels(demo, labels, tmp_path):
    client = client_of(demo.database, labels)
    client.post("/label", data=form(client.get("/label?experiment=friendly_tone").text) | {"answer": "1"})
    hint = build_command({"inputs": "{}", "vars": "{}"}, tmp_path / "mirror_judge.duckdb", labels.path)
    assert command(tmp_path, *shlex.split(hint)[1:]).count("judge_case_labels", rater_id="rater 1") == 1


def test_a_skip_writes_nothing_and_the_command_is_always_shown(built, labels):
    client, seen = client_of(built.database, labels), []
    for _ in range(3):
        page = client.get("/label?experiment=ten").text
        assert "mirror-judge build" in page
        seen.append(form(page)["case"])
        client.post("/label?experiment=ten", data=form(page) | {"answer": "s"})
    page = client.get("/label?experiment=ten").text
    assert len(set(seen)) == 3 and not labels.rows() and "You skipped 3" in page and "case" not in form(page)
    client.post("/label?experiment=ten", data=form(page) | {"answer": "r"})
    assert form(client.get("/label?experiment=ten").text)["case"] == seen[0]


@pytest.mark.long
def test_items_alone_can_be_labelled_and_the_rebuild_keeps_their_texts(tmp_path, monkeypatch):
    pages = []

    def label_one(served, *_):
        client = served.test_client()
        pages.append(client.get("/label").text)
        client.post("/label", data=form(pages[0]) | {"answer": "4"})

    monkeypatch.setattr(app, "serve", label_one)
    items = write_csv(tmp_path / "items.csv", [{"item_id": n, "response": f"fig {n}"} for n in "xyz"])
    inputs = [f"--items={items}", "--vars={judge_score_range: [1, 5]}"]
    done = command(tmp_path, "build", *inputs, "--keep-text")
    arguments = ["label", *inputs, f"--db={done.database}", f"--to={tmp_path}/labels.csv", "--rater=r"]
    assert CliRunner().invoke(cli, arguments).exit_code == 0
    assert "3 to go" in pages[0] and "5 is best" in pages[0]
    (hint,) = re.findall(r"mirror-judge (build .*?)</div>", pages[0])
    scores = write_csv(tmp_path / "scores.csv", [{"item_id": n, "score": 2} for n in "xyz"])
    again = command(tmp_path, *shlex.split(words(hint)), f"--scores={scores}")
    assert again.count("judge_cases") == 3 and again.row("judge_case_labels")["human_score"] == 0.75
