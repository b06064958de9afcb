"""How often the alerts are wrong, through the SQL. `pytest -s` prints the table of the docs."""

import zlib

import numpy as np
import pandas as pd
import pytest
from harness import ROOT, opened, run, write_inputs
from traffic import START, days, since, swings, with_new_judge

pytestmark = pytest.mark.long


def slide(count, day):
    return -np.arange(1 - day, count + 1 - day).clip(0, 30) / 300


def one_segment_falls(rng):
    rows = days(rng, 42)
    return rows.assign(score=rows.score * np.where((rows.segment == "billing") & (rows.day >= 35), 0.8, 1))


# Each kind's runs, its traffic, and the causes of the drop that must be open at its end.
FOUND = {
    "A drop of 0.1, after three days": (lambda rng: days(rng, 38, shift=since(35, 38, -0.1)), "model"),
    "The same where days correlate by 0.8": (
        lambda rng: days(rng, 38, shift=since(35, 38, -0.1), likeness=0.8),
        "model",
    ),
    "The same behind a kinder judge with 200 anchors": (
        lambda rng: with_new_judge(rng, days(rng, 38, shift=since(35, 38, -0.1 / 0.7), between=0.02 / 0.7), 35, 0.1),
        "model",
    ),
    "Harder traffic, after three days": (lambda rng: days(rng, 38, hard=0.25 + since(35, 38, 0.35)), "traffic"),
    "A stricter judge with 200 anchors": (
        lambda rng: with_new_judge(rng, days(rng, 38, between=0.02 / 0.7), 35, -0.1),
        "judge",
    ),
    "A stricter judge with none": (lambda rng: with_new_judge(rng, days(rng, 38), 35, -0.1, 0), "unknown"),
    "A slide of 0.1 over a month": (lambda rng: days(rng, 65, shift=slide(65, 35)), "model"),
    "A fall of 0.13 in a quarter of the traffic, after a week": (one_segment_falls, "model"),
}
STEADY, STEADY_RUNS, RUNS = "A steady 90 days in four segments", 100, 50


@pytest.fixture(scope="module")
def drops(folder):
    kinds = {kind: (draw, RUNS) for kind, (draw, _) in FOUND.items()} | {STEADY: (lambda r: days(r, 90), STEADY_RUNS)}
    runs = []
    for kind, (draw, count) in kinds.items():
        rng = np.random.default_rng(zlib.crc32(kind.encode()))
        runs += [draw(rng).assign(experiment_id=f"{kind}|{number}") for number in range(count)]
    built = run(folder, "judge_alerts", **write_inputs(folder, {"judge_score_log": pd.concat(runs)}))
    return built.query("select split_part(experiment_id, '|', 1) as name, * from judge_alerts where cause is not null")


@pytest.mark.parametrize("kind", FOUND)
def test_a_drop_is_found_with_its_cause_alone(drops, kind):
    causes = drops[(drops.name == kind) & drops.is_open].groupby("experiment_id").cause.agg(set)
    share = (causes == {FOUND[kind][1]}).sum() / RUNS
    print(f"\n| {kind} | {share:.0%} |")
    assert share >= 0.8


def test_a_steady_series_rarely_raises_a_drop(drops):
    share = drops[drops.name == STEADY].experiment_id.nunique() / STEADY_RUNS
    print(f"\n| {STEADY} | {share:.0%} |")
    assert share <= 0.05


def alerts_on(folder, shift, likeness=0.0, size=200, count=1000):
    """The alerts' own SQL on many series. Each day's mean is drawn whole, as the cases would be 450 million rows."""
    rng, (series, day) = np.random.default_rng(size), np.indices((count, len(shift))).reshape(2, -1)
    mean = 0.6 + shift + swings(rng, (count, len(shift)), 0.02, likeness)
    mean = mean.ravel() + rng.normal(0, 0.25 / size**0.5, len(day))
    measures = pd.DataFrame({"series_id": series.astype(str), "time": START + pd.to_timedelta(day, "D"), "mean": mean})
    measures = measures.assign(measure="score", segment_by="", segment="", era="", cases=size, size=1.0 * size)
    measures = measures.assign(variance=0.25**2, bridge_variance=0.0, margin=0.02, looks=1.0)
    with opened(folder, {"judge_score_log": str(ROOT / "seeds/judge_demo_score_log.csv")}) as building:
        building.run("int_judge__fall_alerts")
        execute = building.connection.execute
        building.connection.register("measures", measures)
        execute("""
            create or replace table int_judge__measures as
            select *, time::date as day, null::double as level from measures;
            insert into int_judge__series by name
            select distinct series_id, series_id as experiment_id from measures""")
        for model in ("day_tests", "falls", "caused_falls", "fall_alerts"):
            execute(f"create or replace table int_judge__{model} as {building.models[f'int_judge__{model}'].sql}")
        found = execute("from int_judge__fall_alerts").df()
    return found.assign(opened=(found.opened_on - START).dt.days, began=(found.first_day - START).dt.days)


@pytest.mark.parametrize("size", [200, 5000])
@pytest.mark.parametrize("weekend", [0, -0.04])
def test_nor_do_weekends_or_much_traffic(tmp_path, size, weekend):
    raised = alerts_on(tmp_path, weekend * (np.arange(90) % 7 > 4), size=size).series_id.nunique()
    print(f"\n| {size} a day, weekends {weekend} | {raised / 1000:.1%} |")
    assert raised <= 50


@pytest.mark.parametrize(("depth", "length"), [(0.15, 1), (0.3, 5)])
def test_a_deep_dip_does_not_hide_the_next_drop(tmp_path, depth, length):
    shift = since(35, 53, -depth) + since(35 + length, 53, depth) + since(50, 53, -0.1)
    found = alerts_on(tmp_path, shift).query("opened >= 50").series_id.nunique() / 1000
    print(f"\n| After a dip of {depth} for {length} | {found:.0%} |")
    assert found >= 0.85


@pytest.mark.parametrize(("likeness", "most_false", "least_found"), [(0, 0.5, 0.9), (0.5, 2, 0.8), (0.8, 5, 0.8)])
def test_days_that_resemble_the_day_before(tmp_path, likeness, most_false, least_found):
    """The count of series is capped well under 50, so 1,000 stand for 20 sets of 50. The first month is history."""
    false = (alerts_on(tmp_path / "steady", np.zeros(90), likeness).opened >= 30).sum() / 20 / 2
    found = alerts_on(tmp_path / "drop", since(35, 38, -0.1), likeness).query("opened >= 35").series_id.nunique() / 1000
    print(f"\n| {likeness} | {false:.1f} | {found:.0%} |")
    assert false <= most_false and found >= least_found


@pytest.mark.parametrize(
    ("shift", "slack", "is_slide"),
    [(since(50, 53, -0.1), 0, False), (since(50, 80, -0.1), 0, False), (slide(80, 50), 7, True)],
    ids=["fresh", "old", "slow"],
)
def test_the_day_on_which_a_fall_began_and_its_size(tmp_path, shift, slack, is_slide):
    found = alerts_on(tmp_path, shift, count=400).query("opened >= 50 and closed_on.isna()")
    dated, told = ((found.began - 50).abs() <= slack).mean(), (found.is_slide == is_slide).mean()
    error = (found.mean_after - found.mean_before - [shift[day:].mean() for day in found.began]).mean()
    print(f"\n| {len(found) / 400:.0%} found | {dated:.0%} dated | {found.began.median()} | {told:.0%} | {error:.3f} |")
    assert len(found) > 320 and min(dated, told) >= (0.7 if is_slide else 0.9) and abs(error) < 0.01
    assert abs(found.began.median() - 50) <= 2
