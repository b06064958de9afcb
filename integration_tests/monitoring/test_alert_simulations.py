"""How often the alerts are wrong, through the SQL. `pytest -s` prints the table of the docs."""

import zlib

import numpy as np
import pandas as pd
import pytest
from harness import ROOT, opened, run, write_inputs
from traffic import START, days, since, with_new_judge

pytestmark = pytest.mark.long


def one_segment_falls(rng):
    rows = days(rng, 42)
    return rows.assign(score=rows.score * np.where((rows.segment == "billing") & (rows.day >= 35), 0.8, 1))


# Each kind's runs, its traffic, and the causes of the drop that must be open at its end.
FOUND = {
    "A drop of 0.1, after three days": (lambda rng: days(rng, 38, shift=since(35, 38, -0.1)), "model"),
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
    "A slide of 0.1 over a month": (lambda rng: days(rng, 65, shift=-np.arange(-34, 31).clip(0) / 300), "model"),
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


@pytest.mark.parametrize("size", [200, 5000])
@pytest.mark.parametrize("weekend", [0, -0.04])
def test_nor_do_weekends_or_much_traffic(tmp_path, size, weekend):
    """Each day's mean is drawn whole, as 1,000 such series would be 450 million rows."""
    rng, (series, day) = np.random.default_rng(size), np.indices((1000, 90)).reshape(2, -1)
    mean = 0.6 + weekend * (day % 7 > 4) + rng.normal(0, np.hypot(0.02, 0.25 / size**0.5), len(day))
    measures = pd.DataFrame({"series_id": series, "time": START + pd.to_timedelta(day, "D"), "mean": mean})
    measures = measures.assign(measure="score", segment_by="", segment="", era="", cases=size, size=1.0 * size)
    measures = measures.assign(variance=0.25**2, bridge_variance=0.0, margin=0.02, looks=1.0)
    with opened(tmp_path, {"judge_items": [str(ROOT / "seeds/judge_demo_items.csv")]}) as building:
        building.connection.register("measures", measures)
        building.connection.execute(
            "create table int_judge__measures as select *, time::date as day, null::double as level from measures"
        )
        tests = building.models["int_judge__day_tests"].sql
        ((raised,),) = building.connection.sql(
            f"select count(distinct series_id) from ({tests}) where has_fallen"
        ).fetchall()
    print(f"\n| {size} a day, weekends {weekend} | {raised / 1000:.1%} |")
    assert raised <= 50
