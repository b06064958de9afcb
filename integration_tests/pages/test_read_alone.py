"""A page can be explained from the page alone: it claims no more than the marts know, and leads to what it names."""

import re

import pytest
from browsing import client_of, held_client, links, panels, table, words

from mirror_judge.pages.label_file import LabelFile


@pytest.fixture
def client(showcase):
    return held_client(showcase.database)


def panel(client, address, name):
    return panels(client.get(address).text)[name][1]


def follow(client, page, text):
    return client.get(next(address for address, found in links(page) if found == text)).text


def test_the_lowest_scored_response_of_the_latest_run_is_kept_and_shown(client, showcase):
    kept = {(row["item_id"], row["model"]): row for row in showcase.rows("judge_cases", experiment_id="trials")}
    for case, model, said in [("fell", "old", "wrong"), ("shakier", "new", "wrong"), ("steadier", "new", "fine")]:
        assert kept[case, model]["lowest_response"] == f"{case}: run 2 of {model} is {said} on {case}"
        assert kept[case, model]["response"] is None
    assert kept["broke", "old"]["response"] and kept["broke", "old"]["lowest_response"] is None
    page = words(follow(client, panel(client, "/scores?experiment=trials", "changed_items"), "fell"))
    assert re.search("Baseline: old fell: run 2 of old is wrong on fell Its trials .* lowest score", page)
    assert re.search(r"0\.667 on a scale .* 2 of 3 pass 0 on a scale .* 0 of 3 pass", page)


def test_one_trial_is_not_offered_for_a_label_of_the_whole_item(showcase, tmp_path):
    page = words(
        client_of(showcase.database, LabelFile(tmp_path / "to.csv", "me")).get("/label?experiment=trials").text
    )
    assert "8 to go" in page and "Left out: 12 cases" in page and "demo" not in page


def test_the_labelling_page_says_that_the_cases_are_the_demos(demo, tmp_path):
    assert (
        "simulated cases, not yours"
        in client_of(demo.database, LabelFile(tmp_path / "to.csv", "me")).get("/label").text
    )


def test_trials_are_counted_beside_their_rates(client):
    changed = words(panel(client, "/scores?experiment=trials", "changed_items"))
    assert "steadier Passes more often 0.667 2 of 3 trials pass 1 3 of 3" in changed
    assert "shakier Passes less often 1 3 of 3 trials pass 0.667 2 of 3" in changed
    means = words(panel(client, "/scores?experiment=trials", "score_means"))
    assert re.search(r"76\.7% \(.*?\) 23 of 30 trials pass 2 items fail, by the mean", means)


def test_a_judge_whose_checks_mostly_lack_data_is_not_called_sound(demo):
    client = held_client(demo.database)
    for page, name, experiment, is_unchecked in [
        ("scores", "score_gates", "cheaper_bot", True),
        ("scores", "score_gates", "pull_request", True),
        ("decision", "gates", "llm_judge_q2", False),
    ]:
        shown, _, folded = panel(client, f"/{page}?experiment={experiment}", name).partition("<details>")
        assert ("mostly unchecked" in shown) == is_unchecked == ("free of faults" not in folded)
        assert "✓" not in shown and "✗" not in folded
        heading = words(panel(client, f"/judge_audit?experiment={experiment}", "answer"))
        assert heading.startswith("This judge is mostly unchecked") == is_unchecked


def test_a_panel_answers_for_the_checks_of_its_members(client, showcase):
    checks = showcase.rows("judge_audit", experiment_id="panel")
    lacking = sum(row["status"] in ("too_few", "not_measured") for row in checks)
    assert f"{lacking} of {len(checks)} checks" in panel(client, "/decision?experiment=panel", "gates")


def test_a_launch_leads_to_the_other_experiments_on_its_models(demo):
    client = held_client(demo.database)
    for address in ("/?experiment=llm_judge_q2", "/decision?experiment=llm_judge_q2"):
        page = client.get(address).text
        assert "api_bot ( Hold ), calibration ( Hold )" in words(page)
        assert "customer_tier" in follow(client, page, "calibration")


def test_a_decision_without_a_lead_shows_what_blocks_it_and_tests_no_lead(demo):
    client = held_client(demo.database)
    found = panels(client.get("/decision?experiment=calibration").text)
    assert "sensitivity" not in found and "sensitivity" in panels(client.get("/decision?experiment=llm_judge_q2").text)
    assert "enterprise customer_tier ✗ it clearly loses here 15.9% 69" in words(found["segments"][1])
    assert panels(follow(client, found["segments"][1], "69"))["pairs"][0] == 69
    assert "acme-judge-latest (rubric v3) fails our checks" in words(found["gates"][1])
    assert found["gates"][1].count("judge_waived_gates: [segments]") == 1


def test_a_decision_on_scores_is_a_decision(demo):
    client = held_client(demo.database)
    page = client.get("/decision?experiment=cheaper_bot").text
    assert "Do not ship" in page and "changed_items" in panels(follow(client, page, "See its cases and checks"))
    assert "pull_request" in panel(client, "/decision", "score_launches")


def test_the_scores_keep_to_their_launch_and_lead_to_the_rest(demo):
    client = held_client(demo.database)
    page = client.get("/scores").text
    assert "cheaper_bot" not in panels(page)["score_means"][1]
    assert "production" in panels(follow(client, page, "production"))["score_means"][1]


def test_the_scores_say_one_thing_of_a_likely_loss(demo):
    client = held_client(demo.database)
    address = "/scores?experiment=pull_request"
    assert panel(client, address, "score_comparisons").count("range is for new cases") == 1
    assert demo.row("judge_launches", experiment_id="pull_request")["obstacle"] == "it is probably worse"
    runs = words(panel(client, address, "runs"))
    assert re.findall(r"(\w+) commit-2 lower from this run on", runs) == ["solved", "total"]


def test_labels_without_a_usable_verdict_are_told_apart(demo):
    agreement = words(panel(held_client(demo.database), "/judge_audit?experiment=reply_quality", "agreement"))
    assert "80 the kappa is on the 53 with a usable verdict" in agreement


def test_the_leaderboard_names_its_doubts_first(demo):
    top = words(held_client(demo.database).get("/leaderboard").text.partition("<table")[0])
    assert re.search("warnings on .*length bias.* iris-6 may not deserve rank 2.* rank 5", top)


def test_a_series_names_its_judge_and_its_scale(demo):
    series = {row["experiment_id"]: row for row in table(held_client(demo.database), "series")}
    assert series["calibration"]["judge"].startswith("acme-judge-latest") and not series["calibration"]["scale_judge"]
    assert series["production"]["scale_judge"].startswith("cobalt-judge-2026-01-10")


def test_the_home_page_has_one_card_for_an_arena_and_alerts_in_place_of_a_mean(demo):
    cards = words(panel(held_client(demo.database), "/", "answers"))
    assert cards.count("six_models") == 1 and "production 2 open alerts" in cards
    assert re.search("reply_quality .* by people’s labels, it is 0.485.* This judge fails", cards)


def test_a_case_names_the_rule_that_settled_it(demo):
    assert "B broke your rule refusal" in held_client(demo.database).get("/cases?experiment=api_bot&by=floor").text


def test_a_log_without_dates_says_so_once(client):
    page = client.get("/monitor?experiment=scored").text
    assert "nothing to monitor" in page and page.count("occurred_at") == 1
