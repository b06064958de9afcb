"""The pages, on the demo and on a log with a little of everything."""

import lzma
import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest
from browsing import client_of, held_client, links, panels, tab_on, table, words
from harness import COMMAND, ROOT, command, evaluate, users_environment
from showcase import NAME

from mirror_judge.building import swap
from mirror_judge.pages import marts, report
from mirror_judge.pages.app import PAGES
from mirror_judge.pages.view import QUERIES, View


@pytest.fixture(scope="module")
def client(demo):
    return client_of(demo.database)


def test_home_and_a_decision_lead_with_the_answer(client, demo):
    assert re.search("llm_judge_q2 Ship .* six_models dune-1 ", words(client.get("/").text))
    decision = demo.row("judge_decisions", experiment_id="llm_judge_q2")
    assert f"wins {decision['winrate_B']:.1%}" in words(client.get("/decision").text)
    assert f"Built {demo.row('judge_builds')['built_at']:%Y-%m-%d %H:%M} UTC" in client.get("/").text


@pytest.mark.parametrize("page", PAGES)
def test_sentences_do_not_run_together(client, page):
    assert not re.findall(r"\w+[.][A-Z][a-z]+", client.get(f"/{page}").text.partition("<main>")[2])


@pytest.mark.parametrize("given", [{}, {"judge": "cobalt-judge-2026-01-10"}])
def test_every_query_is_counted_as_it_is_listed(demo, given):
    with marts.reading(demo.database, with_text=True) as (connection, _):
        for name in (file.removesuffix(".sql") for file in QUERIES.list_templates() if not file.startswith("_")):
            # A second page is always counted, however short the table.
            view = View(connection, "", given | {f"page_{name}": "2"})
            assert view.table(name, 1).total == len(view.rows(name)), name


def test_a_download_has_the_views_filters(client):
    page = client.get("/judge_audit?experiment=api_bot").text
    downloads = [address for address, text in links(page) if text == "Download CSV"]
    assert downloads and all("experiment=api_bot" in address for address in downloads)
    assert [row["experiment_id"] for row in table(client, "decisions", "experiment=api_bot")] == ["api_bot"]
    assert "measured in the experiment" in page and "add labels" not in page


def test_wins_and_ties_add_up_to_the_headline_with_the_floor(client, demo):
    decision = demo.row("judge_decisions", experiment_id="api_bot")
    rows = [row for row in table(client, "tally", f"decision={decision['comparison_id']}") if row["points"]]
    assert sum(int(row["pairs"]) for row in rows if row["scored_by"] == "floor") == 15
    assert sum(float(row["points"]) for row in rows) / decision["scored_pairs"] == pytest.approx(
        decision["corrected_winrate_B"]
    )


def test_the_grid_agrees_with_the_scorecard_and_the_best_judge_is_first(client):
    fails = {
        (row["contract_id"], row["experiment_id"], row["criterion"], row["check_name"])
        for row in table(client, "scorecard")
        if row["mark"] == "fail"
    }
    assert fails and fails == {
        (row["contract_id"], row["experiment_id"], row["criterion"], name)
        for row in table(client, "grid")
        for name in row
        if row[name] == "fail"
    }
    kappas = [float(row["kappa"]) for row in table(client, "agreement", "experiment=calibration")]
    assert kappas == sorted(kappas, reverse=True)


def test_a_panel_shows_its_own_slices_and_members(showcase):
    client = held_client(showcase.database)
    query = "decision=" + showcase.row("judge_decisions", experiment_id="panel", is_primary=True)["comparison_id"]
    assert {row["scenario"]: row["pairs_touched"] for row in table(client, "sensitivity", query)}["latest"] == "60"
    assert {row["segment"]: float(row["winrate"]) for row in table(client, "segments", query)} == {"s0": 1, "s1": 0.5}
    assert [row["is_member"] for row in table(client, "judges", query)] == ["True"] * 3
    assert sum(int(row["scored_pairs"]) for row in table(client, "days", query)) == 60


def test_data_health_names_the_cases(showcase):
    client = held_client(showcase.database)
    assert re.search("Judge the missing order.* lonely .* B shown first", words(client.get("/data_health").text))
    assert "failed-item" in client.get("/data_health?experiment=scored").text


def test_a_waived_gate_is_shown_and_a_blocking_one_leads_to_its_cases(showcase):
    client = held_client(showcase.database)
    assert re.search(
        "! waived by you Does the result stand without repeats", words(client.get("/decision?experiment=side+a").text)
    )
    _, gates = panels(client.get("/scores?experiment=scored").text)["score_gates"]
    assert "judge_waived_gates: [people]" in words(gates) and "[regression]" not in words(gates)
    worse = table(client, "items", dict(map(reversed, links(gates)))["The items that fell"].partition("?")[2])
    drops = [float(row["raw_score"]) - float(row["opponent_raw_score"]) for row in worse]
    assert drops == [3] * 14 + [1] * 15 and worse[0]["opponent_response"] == f"old says {worse[0]['item_id']}"


def test_thresholds_are_on_the_users_scale(showcase):
    client = held_client(showcase.database)
    marks = table(client, "tradeoff")
    # Low is good, so a higher mark is kinder.
    assert [int(float(row["raw_threshold"])) for row in marks] == [1, 2, 3, 4]
    caught = [int(row["true_negatives"]) for row in marks]
    assert caught == sorted(caught, reverse=True) and "at most 2" in words(client.get("/scores?experiment=scored").text)


def test_a_judge_filter_shows_its_current_rubric_and_not_its_kindest(showcase):
    page = words(held_client(showcase.database).get("/decision?judge=j4").text)
    assert "judged by j4 (rubric v2)" in page
    rates = {row["rubric_version"]: row["winrate"] for row in showcase.rows("judge_decisions", judge_model_id="j4")}
    assert rates["v1"] > rates["v2"]


def test_many_decisions_and_boards_are_all_within_reach(showcase):
    client = held_client(showcase.database)
    first, second = (client.get(f"/decision?experiment=arena&page_decisions={n}").text for n in (1, 2))
    assert "Rows 1 to 30 of 36" in first and "Rows 31 to 36 of 36" in second
    assert list(panels(first))[:2] == ["answer", "launches"]
    boards = [a for a, _ in links(panels(client.get("/leaderboard").text)["boards"][1]) if a.startswith("/leader")]
    assert len(boards) == 2 and all(panels(client.get(address).text)["boards"][0] == 2 for address in boards)


@pytest.mark.parametrize(("search", "pairs"), [("où est ", 2), ("terse", 400), ("content", 0), ("rubric_version", 0)])
def test_a_search_finds_what_a_case_shows_and_no_key_of_json(showcase, search, pairs):
    assert len(table(held_client(showcase.database), "pairs", urlencode({"q": search}))) == pairs


def test_a_case_shows_its_chat_context_and_comments(showcase):
    client = held_client(showcase.database)
    address = next(a for a, _ in links(client.get("/cases?q=gare").text) if a.startswith("/case?"))
    assert re.search(r"User: Où est la gare\? Context \[1] North \[2] South .* Terse", words(client.get(address).text))


def test_the_audit_counts_what_did_not_pass(client, demo):
    answer = words(panels(client.get("/judge_audit?experiment=six_models").text)["answer"][1])
    checks = demo.rows("judge_audit", experiment_id="six_models")
    unmeasured = sum(row["status"] in ("too_few", "not_measured") for row in checks)
    assert unmeasured and f" {unmeasured} lacked data" in answer and f"Of {len(checks)} " in answer


def test_the_monitor_draws_one_series_across_a_change_of_judge(client, demo):
    (alert,) = demo.rows("judge_alerts", kind="score_drop")
    days = table(client, "series_days", f"series={alert['series_id']}")
    (change,) = [day for day in days if day["is_new_judge"] == "True"]
    assert change["is_new_scale"] == "False" and float(change["bridged"]) < float(change["as_judged"])
    page = words(client.get("/monitor").text)
    assert "2 open alerts" in page and f"On {change['day']} the judge became" in page and alert["alert_id"] in page


def test_a_series_of_pairs_is_on_the_candidates_side(showcase):
    series = showcase.row("judge_series", experiment_id="side a")["series_id"]
    (day,) = table(held_client(showcase.database), "series_days", f"series={series}")
    assert [float(day["bridged"]), float(day["as_judged"])] == pytest.approx([2 / 3, 2 / 3])


def test_a_download_without_a_database_says_so(tmp_path):
    response = client_of(tmp_path / "none.duckdb").get("/table/decisions.csv")
    assert response.status_code == 503 and "There is no database" in response.text


def test_a_server_in_the_background_of_a_script_stops_on_sigterm(showcase, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *COMMAND, "dashboard", f"--db={showcase.database}"]
    with subprocess.Popen(
        [*arguments, f"--port={port}"], cwd=tmp_path, env=users_environment(), stdout=subprocess.PIPE
    ) as server:
        try:
            assert server.stdout.readline().startswith(b"Open")
            server.send_signal(signal.SIGTERM)
            assert server.wait(20) in (0, 2)
        finally:
            server.kill()


def test_the_pages_import_nothing_that_windows_lacks():
    sources = "\n".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    assert "import flask" in sources
    assert not re.findall(r"(?m)^(?:import|from) (?:fcntl|termios|resource|pwd|grp|pty|tty)\b", sources)


def test_texts_stay_text(showcase):
    client = held_client(showcase.database)
    query = urlencode({"experiment": "side a", "candidate": NAME})
    case = next(address for address, _ in links(client.get(f"/cases?{query}").text) if address.startswith("/case?"))
    for address in ("/", f"/decision?{query}", f"/cases?{query}", case):
        page = client.get(address).text
        assert NAME in words(page) and "<script>" not in page and "<b>mine" not in page, address
    assert table(client, "decisions", query)[0]["candidate"] == f"'{NAME}"
    assert len(table(client, "pairs", urlencode({"q": "IT'S"}))) == 240 and not table(client, "pairs", "q=%25")


@pytest.mark.parametrize(
    ("source", "experiment", "text"), [("showcase", "panel", "--keep-text"), ("demo", "llm_judge_q2", "demo has no")]
)
def test_a_case_without_texts_says_why(request, source, experiment, text):
    client = held_client(request.getfixturevalue(source).database)
    cases = [a for a, _ in links(client.get(f"/cases?experiment={experiment}").text) if a.startswith("/case?")]
    assert text in client.get(cases[1]).text


def test_another_host_and_unknown_addresses_are_refused(client):
    assert client.get("/", headers={"Host": "example.invalid"}).status_code == 400
    assert {client.get(a).status_code for a in ("/nothing", "/case", "/table/_shared.csv", "/label")} == {404}


@pytest.mark.parametrize("query", ["truth=", "pairs=-1", "bias=much", "truth=nan"])
def test_the_simulator_refuses_a_wrong_value(client, query):
    page = client.get(f"/simulator?{query}")
    assert page.status_code == 200 and "needs a number" in page.text and "0.0%" not in words(page.text)


def test_the_simulator_agrees_with_the_simulation(client, folder):
    simulated = evaluate(folder / "sql", "{{ compare_strategies(500, 0.55, 0.2, 1, runs=400) }}")
    rows = table(client, "strategies")
    assert sorted(float(row["estimate"]) for row in rows) == pytest.approx(sorted(simulated.mean_winrate_B), abs=0.005)
    assert sorted(float(row["spread"]) for row in rows) == pytest.approx(sorted(simulated.spread), rel=0.1)
    assert float(rows[-1]["tie_rate"]) == pytest.approx(0.4)
    clipped = words(client.get("/simulator?truth=95").text)
    assert "cut to 5 percentage points" in clipped and re.search("Both orders 95.0% .* Stays within", clipped)


def test_a_database_of_version_1_opens(tmp_path):
    (tmp_path / "old.duckdb").write_bytes(
        lzma.decompress((ROOT / "integration_tests/released/v1/marts.duckdb.xz").read_bytes())
    )
    client = client_of(tmp_path / "old.duckdb")
    assert all("An earlier release" in client.get(f"/{page}").text for page in PAGES)
    assert "mirror-judge build YOUR_LOG" in client.get("/decision?experiment=llm_judge_q2").text


@pytest.mark.long
def test_the_report(showcase, tmp_path):
    shutil.copy(showcase.database, tmp_path)
    folder, arguments = tmp_path / "report", ["report", "--db=marts.duckdb", "--to=report", "--experiment=side a"]

    def text():
        return "".join(path.read_text() for path in folder.glob("*.html"))

    assert command(tmp_path, *arguments, "--keep-text").success and "theirs here" in text()
    assert command(tmp_path, *arguments).success and "theirs here" not in text()
    assert "This copy has no prompts or responses" in (folder / "cases.html").read_text()
    assert all((folder / address.split("#")[0]).is_file() for address, _ in links(text()))
    assert "Clear the filters" not in (folder / "index.html").read_text()
    for name in ("decision", "judge_audit", "data_health", "simulator"):
        assert (folder / f"{name}.html").exists() and (folder / f"{name}.png").read_bytes().startswith(b"\x89PNG")
    misspelt = command(tmp_path, "report", "--db=marts.duckdb", "--experiment=sidea")
    assert misspelt.code == 2 and "side a" in misspelt.errors


@pytest.mark.long
def test_a_case_of_the_report_leads_on_and_back_in_the_list_that_it_was_opened_from(showcase, tmp_path):
    report.write(showcase.database, tmp_path, {"experiment": "trials"}, with_text=True)
    (failing,) = [a for a, text in links((tmp_path / "scores.html").read_text()) if "cases-" in a and text == "2"][:1]
    with tab_on(showcase.database) as tab:
        for page, section in [("scores.html", "changed_items"), ("cases.html", "items"), (failing, "items")]:
            tab.goto((tmp_path / page).as_uri())
            first, second = tab.locator(f"#{section} tbody a").all_inner_texts()[:2]
            tab.locator(f"#{section} tbody a").first.click()
            assert tab.locator("h1").inner_text() == f"Item {first}"
            tab.get_by_role("link", name="Next case").click()
            assert tab.locator("h1").inner_text() == f"Item {second}"
            tab.get_by_role("link", name="Back to the list").click()
            assert tab.url.endswith(f"/{page}#{section}")


@pytest.mark.long
def test_a_full_copy_says_what_it_left_out(demo, tmp_path, monkeypatch):
    monkeypatch.setattr(report, "MOST_OF_A_PAGE", {"decision": 2, "cases": 2, "case": 0})
    monkeypatch.setattr(report, "MOST_OF_ANOTHER", 1)
    report.write(demo.database, tmp_path, {}, with_text=False)
    (narrowed,) = (path.read_text() for path in tmp_path.glob("decision-*.html"))
    assert "This copy leaves out" in narrowed and ("decision.html", "Decision") in links(narrowed)
    assert all((tmp_path / address.split("#")[0]).is_file() for address, _ in links(narrowed))


@pytest.mark.parametrize("width", [1280, 390])
@pytest.mark.long
def test_in_a_browser(demo, showcase, tmp_path, width):
    served = tmp_path / "marts.duckdb"
    shutil.copy(demo.database, served)
    with tab_on(served, width=width) as tab:
        for page in PAGES:
            tab.goto(f"/{page}")
            assert tab.evaluate("document.documentElement.scrollWidth") <= width, page
            heights = tab.eval_on_selector_all("svg text", "all => all.map(one => one.getBoundingClientRect().height)")
            assert min(heights, default=12) >= 11, page

        tab.goto("/judge_audit")
        tab.locator("#scorecard").get_by_text("Next").click()
        tab.select_option("select[name=experiment]", "calibration")
        tab.get_by_role("button", name="Filter").click()
        assert "✗ fail" in tab.locator("#scorecard tbody tr").first.inner_text()
        tab.get_by_role("link", name="Decision").click()
        assert "experiment=calibration" in tab.url
        tab.locator("#segments tbody a").first.click()
        tab.locator("#pairs tbody a").first.click()
        assert tab.locator("h1").inner_text().startswith("Pair t")

        tab.goto("/decision?experiment=side+a")
        assert tab.locator("h1").inner_text() == "Nothing matches these filters"
        # As a build ends.
        swap.swap_in(Path(shutil.copy(showcase.database, tmp_path / "draft")), served)
        tab.reload()
        assert tab.locator("h1").inner_text().startswith("Ship")
        assert f"{NAME} wins 66.7%" in tab.locator("main").inner_text()
