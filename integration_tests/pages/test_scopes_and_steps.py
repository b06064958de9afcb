"""Each figure says whose it is, each order is the command's, and each step that a page offers can be taken."""

import re
import shutil
from datetime import datetime
from urllib.parse import urlsplit

import duckdb
import pytest
import yaml
from browsing import client_of, held_client, links, panels, table, words
from harness import run, write_inputs
from showcase import scored

from mirror_judge.answering import answers, wording
from mirror_judge.building.withholding import withhold
from mirror_judge.pages.app import PAGES


@pytest.fixture
def client(showcase):
    return held_client(showcase.database)


def follow(client, page, text):
    return client.get(next(address for address, found in links(page) if found == text)).text


def listed(page):
    return sum(total for total, _ in panels(page).values())


@pytest.mark.parametrize(
    ("page", "experiment", "column", "size"),
    [
        ("decision", "locales", "locale", 60),
        ("scores", "scored locales", "locale", 60),
        ("decision", "window", "judged_at", None),
    ],
)
def test_a_finding_opens_exactly_its_cases(client, showcase, page, experiment, column, size):
    group = showcase.rows("judge_groups", experiment_id=experiment, group_by=column)[0]
    for path in ("", page):
        text = client.get(f"/{path}", query_string={"experiment": experiment}).text
        counts = {address: int(count) for address, count in links(text) if "group_of" in address}
        assert (size or group["cases"]) in counts.values()
        assert all(listed(client.get(address).text) == count for address, count in counts.items())
    (address,) = [address for address, count in counts.items() if count == (size or group["cases"])]
    rows = table(client, "items" if page == "scores" else "pairs", urlsplit(address).query)
    ids = {int(row.get("pair_id") or row["item_id"]) for row in rows}
    assert ids == set(range(0, 300, 5)) if size else len(ids & set(range(100, 160))) >= 50


def test_nothing_ships_after_a_failed_data_test(showcase, client, tmp_path):
    addresses = ["/", "/decision?experiment=side+a", "/table/launches.csv", "/table/decisions.csv"]
    assert all("Ship" in client.get(address).text for address in addresses)
    copy = tmp_path / "marts.duckdb"
    shutil.copy(showcase.database, copy)
    with duckdb.connect(copy) as connection:
        columns = "? as built_at, '[]' as inputs, '{}' as vars, ? as failures"
        connection.execute(f"create table judge_builds as select {columns}", [datetime(2026, 1, 1), '["Bad"]'])
        withhold(connection)
    failed = held_client(copy)
    for address in [*addresses, "/scores"]:
        response = failed.get(address)
        assert response.status_code == 200 and "Ship" not in response.text, address
    assert "a data test failed" in failed.get(addresses[1]).text


def test_cost_and_failed_calls_are_those_of_the_experiment(client):
    for experiment, cost, errors in [("prompts", 10, 0), ("cheap+prompts", 1, 1 / 3)]:
        (row,) = [row for row in table(client, "agreement", f"experiment={experiment}") if "prompt-2" in row["judge"]]
        assert [float(row["usd_per_1000_calls"]), float(row["error_rate"])] == pytest.approx([cost, errors])
    assert float(table(client, "errors", "experiment=cheap+prompts")[0]["cost_usd"]) == pytest.approx(0.072)


def test_two_prompts_have_two_names_and_their_drift_shows_its_flips(client):
    (drift,) = table(client, "drift", "experiment=prompts")
    assert [drift["previous_judge"], drift["judge"]] == [f"j5 (rubric v1, prompt prompt-{n})" for n in (1, 2)]
    assert "12 of 36 all 12 are flips" in words(client.get("/judge_audit?experiment=prompts").text)


def test_the_days_include_the_losses_that_have_no_date(demo):
    client, decision = held_client(demo.database), demo.row("judge_decisions", experiment_id="api_bot")
    days = table(client, "days", f"decision={decision['comparison_id']}")
    points = sum(int(day["scored_pairs"]) * float(day["day_winrate"]) for day in days)
    assert points / (decision["scored_pairs"] - 15) == pytest.approx(decision["corrected_winrate"])
    assert not any(day["winrate_low"] for day in days)
    assert listed(follow(client, panels(client.get("/decision?experiment=api_bot").text)["days"][1], "15")) == 15


def test_a_judge_filter_is_kept_and_both_win_rates_name_their_judge(demo):
    client = held_client(demo.database)
    page = follow(client, client.get("/?judge=acme-judge-latest").text, "The decision")
    assert re.search(r"rests on cobalt-judge-2026-01-10 .* By acme-judge-latest \(rubric v3\) alone: ", words(page))
    assert 'value="acme-judge-latest" selected' in page


def test_a_launch_shows_its_caveats(demo):
    client = held_client(demo.database)
    for experiment, page in [("friendly_tone", "decision"), ("cheaper_bot", "scores"), ("api_bot", "")]:
        caveats = demo.row("judge_launches", experiment_id=experiment)["caveats"]
        shown = words(client.get(f"/{page}?experiment={experiment}").text)
        assert all(line in shown for line in caveats.splitlines())


def test_the_judges_are_in_the_order_of_the_command_and_drift_is_not_corrected_for(demo):
    client, ranked = held_client(demo.database), [row["contract_id"] for row in answers.read(demo.database).judges]
    lines = table(client, "judge_lines")
    assert len(ranked) == 3 and [row["contract_id"] for row in lines[:3]] == ranked
    assert demo.count("judge_audit", check_name="drift", status="warn", is_mitigated=True)
    assert not any("drift" in row["mitigated"] for row in lines)


def test_decisions_are_in_the_order_of_their_launches(demo):
    def order(name):
        rows = table(held_client(demo.database), name)
        keys = ("experiment_id", "candidate_model", "incumbent_model")
        return list(dict.fromkeys(tuple(row[key] for key in keys) for row in rows if row["comparison_id"]))

    assert order("decisions") == order("launches")


def test_a_filter_that_hides_the_leaderboard_says_so(client):
    page = client.get("/leaderboard?experiment=panel").text
    assert "under these filters" in page and "ratings" in panels(follow(client, page, "Clear the filters"))


@pytest.mark.parametrize("pin", ["decision", "comparison", "contract"])
def test_another_judge_can_be_chosen_in_a_list(client, showcase, pin):
    own = showcase.row("judge_decisions", experiment_id="panel", judge_model_id="j1")
    value = own["contract_id" if pin == "contract" else "comparison_id"]
    page = client.get(f"/cases?{pin}={value}&experiment=panel&judge=j2").text
    assert listed(page) == 60 and "by j2" in page and "by j1" not in page


def test_a_case_leads_on_and_back_and_marks_its_judge(client):
    query = "experiment=panel&judge=j2"
    ids = [row["pair_id"] for row in table(client, "pairs", query)]
    page = follow(client, client.get(f"/cases?{query}").text, ids[49])
    assert re.search("Winner j2 .* j1 .* j3", words(page)) and 'class="chosen">j2<' in page
    page = follow(client, page, "Next case")
    assert f"Pair {ids[50]}<" in page and f"Pair {ids[49]}<" in follow(client, page, "Previous case")
    assert "Rows 51 to 60 of 60" in follow(client, page, "Back to the list")
    changed = panels(client.get("/scores?experiment=scored").text)["changed_items"][1]
    assert "Baseline: old" in follow(client, client.get(links(changed)[0][0]).text, "Next case")


def test_an_alert_charts_its_own_figure(client, showcase):
    alert = showcase.row("judge_alerts", experiment_id="live scores", segment="fr")
    days = [float(day["bridged"]) for day in table(client, "alert_line", f"alert={alert['alert_id']}")]
    assert days[0] - days[-1] == pytest.approx(0.3, abs=0.08)
    assert "Mean score in that group" in client.get("/monitor?experiment=live+scores").text
    alert = showcase.row("judge_alerts", experiment_id="outage", kind="judge_errors")
    days = [float(day["bridged"]) for day in table(client, "alert_line", f"alert={alert['alert_id']}")]
    assert [days[0], days[-1]] == pytest.approx([0, 0.5])


def test_the_best_threshold_can_be_pasted_and_leaves_the_labels_as_they_were(tmp_path, showcase):
    # People pass 1 to 3. This judge gives each response a grade less, so that the best threshold is not the default.
    scores, labels = scored()
    labels = [label | {"human_score": 1 + n % 5} for n, label in enumerate(labels)]
    scores = [row | {"score": max(1, n % 5)} for n, row in enumerate(scores[: len(labels)])]
    inputs = write_inputs(tmp_path, {"judge_score_log": scores, "judge_labels": labels})
    scale, marts = (
        {"range": [1, 5], "lower_is_better": True},
        "judge_thresholds judge_human_agreement judge_case_labels",
    )
    before = run(tmp_path / "before", marts, **inputs, judge_criteria={"harm": scale})
    copy = shutil.copy(showcase.database, tmp_path / "shown.duckdb")
    with duckdb.connect(copy) as connection:
        connection.execute(f"attach '{before.database}' as own (read_only)")
        connection.execute("create or replace table judge_thresholds as from own.judge_thresholds")
    (line,) = re.findall("<code>(judge_criteria.*?)</code>", client_of(copy).get("/scores?experiment=scored").text)
    pasted = yaml.safe_load(words(line))["judge_criteria"]["harm"]
    after = run(tmp_path / "after", marts, **inputs, judge_criteria={"harm": scale | pasted})
    assert [one.row("judge_human_agreement")["agreement"] for one in (before, after)] == pytest.approx([0.8, 1])
    assert after.rows("judge_case_labels") == before.rows("judge_case_labels")


def test_the_demos_disagreements_alerts_and_changed_scores_lead_to_texts(demo):
    with_texts = "from judge_cases where coalesce(response, response_a) is not null"
    keys = "experiment_id, criterion, model_a, model_b, pair_id, model, item_id"
    fallen = "select experiment_id, criterion, null, null, null, model, item_id from judge_scores"
    fallen += " where occurred_at >= (select min(first_day) from judge_alerts)"
    changed = "select experiment_id, criterion, null, null, null, candidate_model, item_id from judge_changed_items"
    cases = f"(select {keys} from judge_disagreements union {fallen} union {changed})"
    assert demo.query(f"select count(*) from ({cases} except select {keys} {with_texts})").iloc[0, 0] == 0


@pytest.mark.parametrize("page", PAGES)
def test_no_page_uses_a_code_or_a_word_of_our_own(demo, page):
    text = words(held_client(demo.database).get(f"/{page}").text.partition("<main>")[2])
    codes = [code for code in wording.CHECKS if "_" in code]
    ours = ["mitigated", "borrowed", "soundest", "pass mark", "floor rule", "slot", "blocked by", "your vars", "bridge"]
    ours += ["holds the launch", "does it hold"]
    assert not [word for word in codes + ours if word in text.lower()]
