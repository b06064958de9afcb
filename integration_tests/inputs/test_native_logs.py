"""Real files as their harnesses wrote them."""

import pandas as pd
import pytest
from harness import build, check, outside_folder, run

pytestmark = pytest.mark.long

RATES = ["model_a", "model_b", "scored_pairs", "tie_rate", "corrected_winrate_B", "corrected_winrate_B_low"]


@pytest.fixture(scope="module")
def public():
    return outside_folder("JUDGE_PUBLIC_DATA")


@pytest.fixture(scope="module")
def canonical(public, folder):
    """test_public_logs.py checks these copies against the published figures."""
    return run(folder, "judge_winrates", judge_log=public / "canonical/*/judgments.parquet")


@pytest.mark.parametrize(("name", "experiment"), [("fastchat_pair", "ja_vicuna"), ("alpaca_eval", "alpaca_eval")])
def test_native_and_canonical_agree(public, canonical, tmp_path, name, experiment):
    native = run(tmp_path, "judge_winrates", judge_log=public / "native" / name, judge_log_format=name)
    columns = ", ".join([*RATES, "weighted_winrate_B"])
    expected = canonical.query(
        f"select {columns} from judge_winrates where experiment_id = ? order by 1, 2", experiment
    )
    found = native.query(f"select {columns} from judge_winrates order by 1, 2")
    found = found.merge(expected[["model_a", "model_b"]])
    pd.testing.assert_frame_equal(found, expected, rtol=0, atol=1e-9)
    if name == "fastchat_pair":
        check(native.row("judge_winrates", model_b="phi-3-dpo"), wins_B=20, wins_A=18, ties=35, total_pairs=75)


def test_fastchat_single(public, tmp_path):
    path = public / "native/fastchat_single"
    built = run(tmp_path, "int_judge__items", judge_score_log=path, judge_score_log_format="fastchat_single")
    means = built.query("select 1 + 9 * avg(score) as mean from int_judge__items group by contract_id order by 1")
    assert means["mean"].tolist() == pytest.approx([7.70, 7.85, 7.925])


def test_arena_hard(public, tmp_path):
    built = build(tmp_path, judge_log=public / "native/arena_hard", judge_log_format="arena_hard")
    assert not built.count("judge_calls", status="rejected")
    published = pd.read_csv(public / "published/arena_hard_ko.csv", index_col="model").score
    found = built.query("from judge_winrates where judge_model_id = 'ensemble'").set_index("model_b").weighted_winrate_B
    baseline = "claude-3.7-sonnet"
    assert len(found) == 27 and (100 * found - published).drop(baseline).abs().max(skipna=False) <= 0.05

    slots = built.row("judge_position_bias", model_b=baseline)
    assert slots["p_value"] < 0.01 and slots["position_bias_low"] * slots["position_bias_high"] > 0
    assert not built.count("judge_launches", candidate_model=baseline, is_ready_to_ship=True)
    check(built.row("judge_audit", model_b="Phi-3-medium-128k-instruct", check_name="judge_health"), status="fail")


def test_battles(public, tmp_path):
    built = run(tmp_path, "judge_winrates", judge_log=public / "native/battles", judge_log_format="battles")
    rates = built.query("from judge_winrates")
    assert len(rates) == 3 and rates.used_calls.sum() == 1348 and rates.scored_pairs.sum() < 1348
