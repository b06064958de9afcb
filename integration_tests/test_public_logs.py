"""Real logs, against the figures that their authors published."""

import re

import pandas as pd
import pytest
from harness import build, check, outside_folder


@pytest.fixture(scope="module")
def public():
    return outside_folder("JUDGE_PUBLIC_DATA")


@pytest.fixture(scope="module")
def built(public, folder):
    canonical = public / "canonical"
    return build(folder, judge_log=canonical / "*/judgments.parquet")


def test_fastchat(built, public):
    published = re.findall(
        r"^(\S+--\S+) +(\d+) +(\d+) +(\d+) .* (\S+)$", (public / "published/fastchat.txt").read_text(), re.M
    )
    rows = built.rows("judge_winrates", experiment_id="ja_vicuna")
    assert len(published) == len(rows) == 6
    for model, wins, losses, ties, adjusted in published:
        (row,) = [row for row in rows if model in (row["model_a"], row["model_b"])]
        if row["model_b"] == model:
            check(row, wins_B=int(wins), wins_A=int(losses), ties=int(ties), corrected_winrate_B=float(adjusted))
        else:
            check(row, wins_A=int(wins), wins_B=int(losses), ties=int(ties), corrected_winrate_B=1 - float(adjusted))
    flips = built.query("from judge_position_bias where experiment_id = 'ja_vicuna'")
    assert (flips.second_slot_flips.sum(), flips.first_slot_flips.sum()) == (23, 4)


def llmbar(public):
    for published in pd.read_csv(public / "published/llmbar.csv").to_dict("records"):
        yield {name: published[name] for name in ("experiment_id", "judge_model_id", "rubric_version")}, published


def test_llmbar_same_winner(built, public):
    for key, published in llmbar(public):
        row = built.row("judge_winrates", **key)
        assert row["total_pairs"] == published["pairs"]
        assert row["wins_A"] + row["wins_B"] == published["same_winner"] - published["of_which_no_verdict_twice"]


def test_alpaca_eval(built, public):
    for published in pd.read_csv(public / "published/alpaca_eval.csv").itertuples():
        check(
            built.row("judge_winrates", model_b=published.model),
            weighted_winrate_B=published.win_rate / 100,
            corrected_winrate_B=published.discrete_win_rate / 100,
            scored_pairs=published.n_total,
        )
