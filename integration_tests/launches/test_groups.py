"""The search of every column for a group that is lost, or that carries the result."""

import numpy as np
import pandas as pd
import pytest
from harness import build, check, command, reading, run, write_inputs
from scipy.stats import ttest_1samp

PAIRS = 600
START = pd.Timestamp("2026-03-02 08:00")
PLACE = np.arange(PAIRS)
IS_SMALL = PLACE % 3 == 0


def wins(share, count=PAIRS):
    """Evenly spread, with no chance in it."""
    return (np.arange(count) * 0.6180339887) % 1 < share


def calls(name, is_b, **columns):
    shared = {"experiment_id": name, "pair_id": np.arange(len(is_b)), "model_a": "old", "model_b": "new"}
    shared |= {"judge_model_id": "judge", "prompt_template_hash": name, "winner": np.where(is_b, "B", "A")}
    return pd.concat(pd.DataFrame(shared | {"presentation_order": order} | columns) for order in ("AB", "BA"))


def scores(name, old, new, **columns):
    rows = {"experiment_id": name, "item_id": np.arange(len(old)), "judge_model_id": "judge"}
    own = [
        {key: value[side] if isinstance(value, tuple) else value for key, value in columns.items()} for side in (0, 1)
    ]
    return pd.concat(
        pd.DataFrame(rows | {"model": model, "score": score} | more)
        for model, score, more in zip(("old", "new"), (old, new), own, strict=True)
    )


def pairwise():
    lost, carried = wins(np.where(IS_SMALL, 0.38, 0.72)), wins(np.where(IS_SMALL, 0.8, 0.5))
    tier = np.where(IS_SMALL, "enter'prise {{ x }}", "free")
    early = PLACE < 180
    times = START + pd.to_timedelta(PLACE, "m")
    by_order = calls("by order", lost)
    by_order["first_shown"] = np.where((by_order.winner == "B") == (by_order.presentation_order == "BA"), "yes", "no")
    return [
        calls("tier", lost, **{"Customer Tier": tier}),
        calls("ignored", lost, reviewer=tier),
        calls("dev", carried, split=np.where(IS_SMALL, "dev", "test")),
        calls("level", wins(0.65), split=np.where(IS_SMALL, "dev", "test"), judged_at=times),
        calls("echo", wins(0.65), outcome_code=np.where(wins(0.65), "up", "down")),
        calls("verdict again", wins(0.65), preferred=np.where(wins(0.65) & (PLACE % 4 > 0), "new", "old")),
        by_order,
        calls("people", wins(0.65), human_is_b=wins(0.65) ^ (PLACE % 5 == 0)),
        calls("gold", wins(0.65), gold=1 + (wins(0.65) ^ (PLACE % 5 == 0))),
        calls("outage", wins(np.where(early, 0.95, 0.5)), judged_at=times),
        calls("sorted", wins(np.where(early, 0.95, 0.5)), judged_at=times, language=np.where(early, "ja", "en")),
        calls("one side", carried, documents_a=np.where(IS_SMALL, 0, 5), documents_b=5),
        calls(
            "both sides",
            (wins(0.7) | (PLACE % 9 == 0)) & (PLACE % 9 != 1),
            stuck_a=PLACE % 9 == 0,
            stuck_b=PLACE % 9 == 1,
        ),
        calls("talks", wins(0.6)[PLACE // 15], conversation_id=PLACE // 15),
        calls("sessions", wins(0.6), conversation_id=PLACE % 3),
        calls("private", wins(0.6), email=[f"user{n // 4}@private.example" for n in PLACE], note="private " * 9),
        calls("sixty", wins(0.8, 60)),
    ]


def pointwise():
    rng = np.random.default_rng(3)
    old, noise = rng.uniform(0.65, 0.85, 200), np.tile([0.05, -0.05], 100)
    is_refund = np.arange(200) < 5
    failed = np.where(np.arange(200) % 3 == 0, np.nan, old)
    return [
        scores(
            "five",
            1.0 * (np.arange(200) % 10 != 9),
            1.0 * ((np.arange(200) % 10 != 8) & ~is_refund),
            topic=np.where(is_refund, "refunds", "orders"),
        ),
        scores("turns", old, old + noise + np.where(np.arange(200) % 5 == 0, -0.1, 0.03), turn=np.arange(200) % 5),
        scores("temperature", old, old + noise, temperature=(0.0, 0.7)),
        scores("failed for both", failed, failed + noise),
        scores("outcome", 1.0 * wins(0.7, 200), 1.0 * wins(0.7, 200)[::-1], ok=(wins(0.7, 200), wins(0.7, 200)[::-1])),
    ]


@pytest.fixture(scope="module")
def inputs():
    return {"judge_log": pd.concat(pairwise()), "judge_score_log": pd.concat(pointwise())}


VARS = {"judge_baseline_models": ["old"], "judge_ignored_columns": ["Reviewer"]}


@pytest.fixture(scope="module")
def built(folder, inputs):
    """From CSV files, which staging stores."""
    for name, rows in inputs.items():
        rows.to_csv(folder / f"{name}.csv", index=False)
    return build(folder, **VARS, **{name: folder / f"{name}.csv" for name in inputs})


@pytest.mark.parametrize(
    ("experiment", "gates", "finding"),
    [
        ("tier", "segments", "new loses where customer tier = enter'prise {{ x }}"),
        ("ignored", None, None),
        ("dev", None, "The result rests on the 200 pairs where split = dev"),
        ("level", None, None),
        ("echo", None, "outcome_code = down"),
        ("verdict again", None, None),
        ("by order", None, None),
        ("people", None, None),
        ("gold", None, "gold = 1"),
        ("outage", "run", "judged from 2026-03-02 08:00:00 to 2026-03-02 10:59:00"),
        ("sorted", None, "language = ja"),
        ("one side", "run", "documents_a = 0"),
        ("both sides", None, None),
        ("sixty", None, None),
        ("five", "segments", "topic = refunds"),
        ("turns", "segments", "turn = 0"),
        ("temperature", None, "The two runs also differ in temperature (0 to 0.7)."),
        ("failed for both", None, "Neither model has a score on 67 of 200 items."),
        ("outcome", None, None),
    ],
)
def test_a_group_blocks_or_is_said(built, experiment, gates, finding):
    launch = built.row("judge_launches", experiment_id=experiment)
    assert gates in launch["blocking_gates"].split(", ") if gates else launch["is_ready_to_ship"]
    assert finding in launch["findings"] if finding else launch["findings"] is None


def test_the_figures_of_a_group_are_plain_means(built, inputs):
    is_b = wins(np.where(IS_SMALL, 0.38, 0.72))
    lost = built.row("judge_groups", experiment_id="tier", finding="lost")
    check(lost, cases=200, figure_inside=is_b[IS_SMALL].mean(), figure_outside=is_b[~IS_SMALL].mean(), kind="prompts")
    both = inputs["judge_score_log"].query("experiment_id == 'turns' and turn == 0")
    gains = both.pivot(index="item_id", columns="model", values="score").eval("new - old")
    interval = ttest_1samp(gains, 0).confidence_interval()
    found = built.query("from int_judge__estimates where group_by = 'turn' and group_value = '0'").iloc[0]
    assert [found.estimate_low, found.estimate_high] == pytest.approx(list(interval), abs=1e-6)


def test_conversations_are_the_cluster_where_there_are_twenty(built):
    prompts = "select experiment_id, count(distinct prompt_id) from judge_pair_verdicts group by all"
    assert {"talks": 40, "sessions": PAIRS}.items() <= dict(built.query(prompts).to_numpy()).items()


def test_few_prompts_may_win_and_the_answer_says_that_they_are_few(built):
    assert "So few prompts" in built.row("judge_launches", experiment_id="sixty")["caveats"]


def test_a_rare_or_long_value_is_in_no_table(built):
    with reading(built.database) as connection:
        names = [name for (name,) in connection.sql("select table_name from information_schema.tables").fetchall()]
        texts = {
            name: str(connection.sql(f"select distinct columns(*)::varchar from {name}").fetchall()) for name in names
        }
    assert "enter'prise" in texts["stg_judge__log"]
    assert [name for name in names if "private.example" in texts[name] or "private private" in texts[name]] == []


def test_swapping_the_sides_and_shuffling_the_rows_finds_the_same_groups(built, inputs, tmp_path):
    log = inputs["judge_log"].query("experiment_id != 'one side'").sample(frac=1, random_state=1)
    swapped = log.assign(model_a="new", model_b="old", winner=log.winner.map({"A": "B", "B": "A"}))
    again = run(tmp_path, "judge_groups", **VARS, **write_inputs(tmp_path, {"judge_log": swapped}))
    found = """select experiment_id, group_by, group_value, finding, cases, round(figure_inside, 9) from judge_groups
        where task = 'pairwise' and experiment_id <> 'one side' order by all"""
    pd.testing.assert_frame_equal(built.query(found), again.query(found))


@pytest.mark.long
def test_one_of_200_columns_is_found_through_judge_pairs_and_the_answer_says_it_once(tmp_path):
    rng = np.random.default_rng(0)
    calls("default", wins(np.where(IS_SMALL, 0.3, 0.75))).to_csv(tmp_path / "log.csv", index=False)
    columns = {f"column {n}": rng.choice(list("wxyz"), PAIRS) for n in range(200)} | {"column 137": IS_SMALL}
    pd.DataFrame({"pair_id": PLACE} | columns).to_csv(tmp_path / "pairs.csv", index=False)
    done = command(tmp_path, "check", "log.csv", "--pairs", "pairs.csv")
    assert done.code == 1 and " ".join(done.output.split()).count("loses where column 137 = true") == 1, done.output
    assert done.output.split("\n\n")[1].startswith("Look first: new loses where")
