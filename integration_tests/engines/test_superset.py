"""The dashboard, imported into Superset and read in Chromium. JUDGE_PICTURE names a file for the demo's picture."""

import os
import shutil
import sys

import psycopg
import pytest
from harness import ROOT, build, command, shell
from playwright.sync_api import expect, sync_playwright

from dev.servers.postgres import find_initdb, postgres
from dev.servers.superset import superset

PASSWORD = "a-secret-of-ours"
LAUNCHES, ALERTS, PICKED, BY_DAY = "Launches, over", "Open alerts", "The comparison in", "Win rate by day"
BY_COLUMN, COMPARISONS, SCORES, AGE = "Win rate by the column", "Win rate and position", "Scores, from", "Age of"
FIGURES = """
    select *, left(comparison_id, 6) as tag
    from judge_winrates join judge_position_bias using (comparison_id, experiment_id, judge_model_id)
"""
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def warehouse():
    with postgres(find_initdb(), PASSWORD) as address:
        yield address


@pytest.fixture(scope="module")
def tab(warehouse, folder):
    with superset(ROOT / ".venv-superset/bin", folder, PASSWORD, warehouse) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1400, "height": 1900})
        tab.set_default_timeout(60_000)
        tab.goto(f"{address}/login/")
        tab.fill("#username", "admin")
        tab.fill("#password", PASSWORD)
        tab.keyboard.press("Enter")
        tab.wait_for_url("**/welcome/**")
        tab.address = address
        yield tab


def imported(tab, schema, database="evals", password=PASSWORD):
    line = [sys.executable, "bi/superset/import_dashboard.py", tab.address, "--database", database, "--schema", schema]
    return shell(line, ROOT, SUPERSET_PASSWORD=password, NO_PROXY="127.0.0.1")


def publish(built, warehouse, schema):
    done = command(built.database.parent, "publish", "--db", built.database, "--to", warehouse, "--schema", schema)
    assert done.success, done.errors


def show(tab, schema):
    done = imported(tab, schema)
    assert done.returncode == 0, done.stdout
    tab.goto(done.stdout.split()[-1])
    return done.stdout


def chart(tab, title):
    return tab.locator(".dashboard-component-chart-holder", has=tab.locator(".header-title", has_text=title))


def rows(tab, title, count):
    """The cells as the viewer reads them, once the table has that many rows."""
    found = chart(tab, title).locator("tbody tr")
    expect(found).to_have_count(int(count))
    return found.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.innerText))")


def choose(tab, name, value):
    tab.get_by_role("combobox", name=name).first.fill(value, force=True)
    tab.locator(".ant-select-dropdown:visible .ant-select-item-option", has_text=value).first.click()
    tab.keyboard.press("Escape")


def apply(tab):
    tab.get_by_role("button", name="Apply filters").click()


def is_by_day(response):
    return "/chart/data" in response.url and "echarts_timeseries_line" in (response.request.post_data or "")


def assert_reads(cells, figure, low, high):
    """The figure is the mart's, as rounded. The interval has fewer refinements than the mart's."""
    read = [float(cell.strip("%")) / (100 if "%" in cell else 1) for cell in cells]
    assert read[0] == pytest.approx(figure, abs=0.00051) and read[1:] == pytest.approx([low, high], abs=0.02)


def assert_shows_the_marts(tab, built):
    marts = {row["tag"]: row for row in built.rows(f"({FIGURES})")}
    for name, pairs, *cells, bias, flips in rows(tab, COMPARISONS, len(marts)):
        row = marts[name[-6:]]
        assert_reads(cells, *(row[f"corrected_winrate_B{end}"] for end in ("", "_low", "_high")))
        assert int(pairs) == row["scored_pairs"]
        shares = [float(cell.strip("%").replace("−", "-")) / 100 for cell in (bias, flips)]
        assert shares == pytest.approx([row["position_bias"], row["flip_rate"]], abs=0.00051)
    assert_shows_the_scores(tab, built)


def assert_shows_the_scores(tab, built):
    for experiment, model, criterion, judge, items, *cells, passes in rows(
        tab, SCORES, built.count("judge_score_summary")
    ):
        keys = {"experiment_id": experiment, "model": model, "criterion": criterion, "contract_id[:6]": judge[-6:]}
        row = built.row("judge_score_summary", **keys)
        assert_reads(cells, *(row[f"mean_score{end}"] for end in ("", "_low", "_high")))
        assert int(items) == row["scored_items"]
        assert float(passes.strip("%")) == pytest.approx(100 * row["pass_rate"], abs=0.051)


@pytest.fixture(scope="module")
def first_import(tab, warehouse, demo):
    publish(demo, warehouse, "demo")
    return imported(tab, "demo").stdout


def test_the_published_demo(tab, demo, first_import):
    with tab.expect_response(is_by_day, timeout=300_000) as drawn:
        assert show(tab, "demo") == first_import
    days = drawn.value.json()["result"][0]["data"]
    marts = demo.query("from judge_daily_winrates where experiment_id = 'llm_judge_q2' order by day")
    assert [day["Win rate"] for day in days] == pytest.approx(marts.winrate_B.tolist())
    assert all(day["Low"] < day["Win rate"] < day["High"] for day in days)
    assert_shows_the_marts(tab, demo)
    launches = demo.query("from judge_launches order by answer_rank").headline.tolist()
    assert [row[1] for row in rows(tab, LAUNCHES, len(launches))] == launches
    assert {row[2] for row in rows(tab, ALERTS, 2)} == {
        row["message"] for row in demo.rows("judge_alerts", is_open=True)
    }
    expect(chart(tab, BY_DAY).locator("canvas")).to_be_visible()
    if picture := os.environ.get("JUDGE_PICTURE"):
        rows(tab, BY_COLUMN, 4)
        tab.wait_for_timeout(2000)
        tab.screenshot(path=picture, clip={"x": 0, "y": 60, "width": 1400, "height": 1290})

    # The comparison follows the experiment.
    choose(tab, "Experiment", "api_bot")
    expect(tab.locator(".ant-select-selection-item", has_text="api_bot: ")).to_be_visible()
    apply(tab)
    assert rows(tab, LAUNCHES, 1)[0][0] == "api_bot" and rows(tab, COMPARISONS, 1)[0][1] == "111"
    expect(chart(tab, PICKED)).to_contain_text("api_bot: ")


def test_a_core_with_the_users_columns(tab, warehouse, own_log):
    """As dbt leaves it: the facts are views, and there are no launches, alerts or times."""
    publish(own_log, warehouse, "stored")
    with psycopg.connect(warehouse, autocommit=True) as server:
        server.execute("create schema core")
        for name in ("judge_pair_facts", "judge_score_facts", "judge_winrates", "judge_score_summary"):
            server.execute(f"create view core.{name} as select * from stored.{name}")
    show(tab, "core")
    assert_shows_the_marts(tab, own_log)
    assert rows(tab, AGE, 1) == [["Not recorded"] * 2]

    choose(tab, "Judge", "gemini-2.5-pro")
    expect(tab.locator(".ant-select-selection-item", has_text="by gemini-2.5-pro")).to_be_visible()
    choose(tab, "Column", "customer_tier")
    tab.get_by_text("No filter", exact=True).click()
    # The popover starts off the screen, and a forced click does not wait for it.
    expect(tab.get_by_role("button", name="APPLY", exact=True)).to_be_in_viewport(ratio=1)
    tab.get_by_role("combobox", name="Range type").click(force=True)
    tab.locator(".ant-select-item-option", has_text="Advanced").click()
    for box, day in zip(
        tab.locator(".time-range-popover input.ant-input").all(), ("2026-03-05", "2026-03-15"), strict=True
    ):
        box.fill(day)
    expect(tab.locator(".time-range-popover")).to_contain_text("2026-03-05 ≤ col < 2026-03-15")
    tab.get_by_role("button", name="APPLY", exact=True).click()
    apply(tab)
    tiers = own_log.rows("""(
        select customer_tier, count(*) as pairs, avg(score_B) as rate from judge_pair_verdicts
        where judge_model_id = 'gemini-2.5-pro' and judged_at >= '2026-03-05' and judged_at < '2026-03-15' group by all
    )""")
    assert [row[1:4] for row in rows(tab, BY_COLUMN, 2)] == [
        [tier["customer_tier"], str(tier["pairs"]), f"{tier['rate']:.1%}"] for tier in tiers
    ]
    assert "no judge_launches" in rows(tab, LAUNCHES, 1)[0][1] and "no judge_alerts" in rows(tab, ALERTS, 1)[0][2]


@pytest.mark.parametrize("name", ["pairs", "splits", "scores"])
def test_a_cell_that_mixes_series_has_no_figure(tab, warehouse, first_import, name):
    """What a viewer gets who makes a chart of their own, and does not group it."""
    listed = tab.request.get(f"{tab.address}/api/v1/dataset/?q=(page_size:100)").json()["result"]
    (number,) = [one["id"] for one in listed if one["table_name"] == f"demo {name}"]
    dataset = tab.request.get(f"{tab.address}/api/v1/dataset/{number}").json()["result"]
    figures = ", ".join(metric["expression"] for metric in dataset["metrics"])
    with psycopg.connect(warehouse, options="-c search_path=demo") as server:
        count, *found = server.execute(f"select count(*), {figures} from ({dataset['sql']}) as facts").fetchone()
    assert count and len(found) >= 4 and set(found) == {None}


def test_a_log_without_pairs(tab, warehouse, tmp_path):
    built = build(tmp_path, judge_score_log=str(ROOT / "seeds/judge_demo_score_log.csv"))
    publish(built, warehouse, "scores")
    show(tab, "scores")
    assert_shows_the_scores(tab, built)
    for title in (PICKED, BY_DAY, BY_COLUMN, COMPARISONS):
        expect(chart(tab, title)).to_contain_text("No ")
    choose(tab, "Experiment", "cheaper_bot")
    apply(tab)
    rows(tab, SCORES, 4)


def test_a_wrong_name_or_password_is_said(tab):
    assert "has no fact views" in imported(tab, "public").stdout
    assert "has no connection other" in imported(tab, "demo", database="other").stdout
    refused = imported(tab, "demo", password=f"not-{PASSWORD}")
    assert refused.returncode and "refused security/login" in refused.stdout and PASSWORD not in refused.stdout
