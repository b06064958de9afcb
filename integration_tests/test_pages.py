"""The pages, on the demo and on a log with awkward names."""

import lzma
import re
import shutil
from pathlib import Path
from urllib.parse import urlencode

import pytest
from browsing import client_of, links, tab_on, table, words
from harness import ROOT, build, command, evaluate, make, write_inputs
from logs import call, mirrored

from mirror_judge.building import swap
from mirror_judge.pages import marts
from mirror_judge.pages.app import PAGES
from mirror_judge.pages.view import QUERIES, View

NAME = "=1+1 <script>x</script> {{ 7 * 7 }} it's"


@pytest.fixture(scope="module")
def awkward(folder):
    texts = {"prompt": NAME, "response_a": "<b>mine</b>", "response_b": "theirs here", "rationale": NAME}
    log = [
        row | texts | {"prompt_id": row["pair_id"]}
        for row in mirrored("side a", "AAB" * 80, model_a=NAME, model_b="old")
    ]
    for judge, results in [("j1", "BBBA"), ("j2", "BBAA"), ("j3", "BABA")]:
        log += [
            row | {"segment": f"s{int(row['pair_id']) % 2}", "judged_at": f"2026-01-0{1 + int(row['pair_id']) % 3}"}
            for row in mirrored("panel", results * 15, judge_model_id=judge)
        ]
    log += [*mirrored("gap", "B"), call("gap", "lonely", "AB", "first")]
    scores = [{"experiment_id": "scored", "item_id": "failed-item", "score": None}]
    scores.append({"experiment_id": "scored", "item_id": "fine", "score": 1})
    inputs = write_inputs(folder, {"judge_log": log, "judge_score_log": scores})
    return build(folder, **inputs, judge_baseline_models=["old"], judge_keep_text=True, judge_waived_gates=["repeats"])


@pytest.fixture(scope="module")
def client(demo):
    return client_of(demo.database)


@pytest.mark.parametrize("source", ["demo", "awkward"])
@pytest.mark.long
def test_every_kind_of_link_works_and_every_count_leads_to_its_cases(request, source):
    client, seen, counts = client_of(request.getfixturevalue(source).database), set(), 0
    starts = [f"/{page}" for page in PAGES] + ["/decision?experiment=" + name for name in ("api_bot", "panel")]
    for address, text in (link for start in starts for link in links(client.get(start).text)):
        kind = re.sub(r"(?<!show)(?<!result)=[^&]*", "", address), text.isdigit()
        if kind in seen:
            continue
        seen.add(kind)
        assert client.get(address).status_code == 200, address
        if address.startswith("/cases?") and re.fullmatch("[0-9,]+", text):
            names, counts = ["calls"] if "status=" in address else ["pairs", "items"], counts + 1
            assert sum(len(table(client, name, address[7:])) for name in names) == int(text.replace(",", "")), address
    assert counts >= 6


def test_home_and_a_decision_lead_with_the_answer(client, demo):
    assert re.search("llm_judge_q2 Ship .* six_models .* dune-1 is first", words(client.get("/").text))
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
    assert "borrowed from" in page and "Not measured" not in page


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
    kappas = [float(row["kappa"]) for row in table(client, "agreement") if row["kappa"]]
    assert kappas == sorted(kappas, reverse=True)


def test_a_panel_shows_its_own_slices_and_members(awkward):
    client = client_of(awkward.database)
    query = "decision=" + awkward.row("judge_decisions", experiment_id="panel", is_primary=True)["comparison_id"]
    assert {row["segment"]: float(row["winrate"]) for row in table(client, "segments", query)} == {"s0": 1, "s1": 0.5}
    assert [row["is_member"] for row in table(client, "judges", query)] == ["True"] * 3
    assert sum(int(row["scored_pairs"]) for row in table(client, "days", query)) == 60


def test_data_health_names_the_cases(awkward):
    page = words(client_of(awkward.database).get("/data_health").text)
    assert re.search("Judge the missing order.* lonely .* B shown first .* failed-item", page)


def test_texts_stay_text(awkward):
    client = client_of(awkward.database)
    query = urlencode({"experiment": "side a", "candidate": NAME})
    case = next(address for address, _ in links(client.get(f"/cases?{query}").text) if address.startswith("/case?"))
    for address in ("/", f"/decision?{query}", f"/cases?{query}", case):
        page = client.get(address).text
        assert NAME in words(page) and "<script>" not in page and "<b>mine" not in page, address
    assert table(client, "decisions", query)[0]["candidate"] == f"'{NAME}"
    assert len(table(client, "pairs", urlencode({"q": "IT'S"}))) == 240 and not table(client, "pairs", "q=%25")


def test_a_case_without_texts_says_how_to_keep_them(client):
    address = next(a for a, _ in links(client.get("/cases?experiment=calibration").text) if a.startswith("/case?"))
    assert "--keep-text" in client.get(address).text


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
    assert "clipped to 5 points" in clipped and re.search("Mirror 95.0% .* Stays within", clipped)


def test_a_database_of_version_1_opens(tmp_path):
    (tmp_path / "old.duckdb").write_bytes(
        lzma.decompress((ROOT / "integration_tests/released/v1/marts.duckdb.xz").read_bytes())
    )
    client = client_of(tmp_path / "old.duckdb")
    assert all("An earlier release" in client.get(f"/{page}").text for page in PAGES)
    assert "55.9%" in client.get("/decision?experiment=llm_judge_q2").text


@pytest.mark.long
def test_the_report(awkward, tmp_path):
    shutil.copy(awkward.database, tmp_path)
    folder = tmp_path / "target/report"

    def text():
        return "".join(path.read_text() for path in folder.glob("*.html"))

    assert make(tmp_path, "report", "EXPERIMENT=side a", "KEEP_TEXT=1").success and "theirs here" in text()
    assert make(tmp_path, "report", "EXPERIMENT=side a").success and "theirs here" not in text()
    assert all((folder / address.split("#")[0]).is_file() for address, _ in links(text()))
    for name in ("decision", "judge_audit", "data_health", "simulator"):
        assert (folder / f"{name}.html").exists() and (folder / f"{name}.png").read_bytes().startswith(b"\x89PNG")
    misspelt = command(tmp_path, "report", "--db=marts.duckdb", "--experiment=sidea")
    assert misspelt.code == 2 and "side a" in misspelt.errors


@pytest.mark.parametrize("width", [1280, 390])
@pytest.mark.long
def test_in_a_browser(demo, awkward, tmp_path, width):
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
        swap.swap_in(Path(shutil.copy(awkward.database, tmp_path / "draft")), served)
        tab.reload()
        assert tab.locator("h1").inner_text() == "Ship" and f"{NAME} wins 66.7%" in tab.locator("main").inner_text()
