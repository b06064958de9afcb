"""The dashboards, as files and in a browser."""

import json
import os
import shutil
import signal
import subprocess
import time
import urllib.request

import pytest
from harness import DBT, ROOT, evaluate, make, own_paths, run, shell, write_csv
from logs import mirrored
from playwright.sync_api import expect, sync_playwright

from dev.servers.spark_cluster import free_port
from mirror_judge.boards import BOARDS

MARKUP = "<img src=x onerror=\"document.title='ran'\"> **it's** {{ 7 * 6 }}"
LOG = mirrored("first", "BBBA" * 10, model_b=MARKUP) + mirrored("it's second", "BAAA" * 10)


@pytest.fixture(scope="module")
def built(folder):
    return run(folder, "mirror_judge", judge_log=write_csv(folder / "log.csv", LOG))


def test_a_report_on_a_bare_log_says_what_would_fill_each_panel(built, folder):
    done = make(folder, "report")
    assert done.success, done.output
    pages = {board: (folder / f"target/report/{board}.html").read_text() for board in BOARDS}
    assert all((folder / f"target/report/{board}.png").read_bytes().startswith(b"\x89PNG") for board in BOARDS)
    assert "Add a judged_at column" in pages["decision"] and "Add a segment column" in pages["decision"]
    assert "Add judge_labels" in pages["judge_audit"] and "Add a cost_usd column" in pages["data_health"]
    assert all(
        f">{way}<" in pages["simulator"] for way in ("Always A first", "Always B first", "Random order", "Mirror")
    )
    assert not any("<img src=x" in page or 'src="http' in page for page in pages.values())


@pytest.fixture(scope="module")
def address(built, folder):
    port = free_port()
    environment = os.environ | {name: str(path) for name, path in own_paths(folder).items()}
    with subprocess.Popen(
        ["make", "dashboard", f"PORT={port}"], cwd=ROOT, env=environment, start_new_session=True
    ) as server:
        try:
            for _ in range(240):
                try:
                    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}/")
                    break
                except OSError:
                    time.sleep(0.5)
            yield f"http://127.0.0.1:{port}"
        finally:
            os.killpg(server.pid, signal.SIGTERM)


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on the path")
def test_a_filter_changes_a_figure_and_markup_stays_text(address):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{address}/decision/")
        body = page.locator("body")
        expect(body).to_contain_text("75.0% (")
        expect(body).to_contain_text("<img src=x onerror=")
        expect(body).to_contain_text("{{ 7 * 6 }}")
        assert page.title() != "ran" and not page.locator("img[src=x]").count()

        page.get_by_role("combobox", name="Experiment").press("Enter")
        page.get_by_role("option", name="it's second").click()
        expect(body).not_to_contain_text("75.0% (", timeout=60_000)
        expect(body).to_contain_text("25.0% (")


def test_the_simulator_board_agrees_with_the_simulation(built, folder):
    settings = ["--var", "truth=60", "--var", "bias=15", "--var", "pairs=200"]
    command = [DBT.with_name("dct"), "render", "charts/simulator.yml", "--no-cache", "--no-warnings", *settings]
    done = shell([*command, "--format", "data", "-o", folder / "data.json"], ROOT, DO_NOT_TRACK=1, **own_paths(folder))
    assert done.returncode == 0, done.stdout
    rows = json.loads((folder / "data.json").read_text())["queries"]["strategies"]["rows"]
    simulated = evaluate(folder / "simulated", "{{ compare_strategies(200, 0.6, 0.15, 1, 1000) }}").set_index(
        "strategy"
    )
    assert len(rows) == 4
    for row in rows:
        found = simulated.loc[row["label"].lower().replace(" ", "_")]
        assert [found.mean_winrate_B, found.spread] == pytest.approx([row["estimate"], row["spread"]], abs=0.004)
