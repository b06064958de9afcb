"""Each kind of alert, its life, and the series behind it."""

import numpy as np
import pandas as pd
import pytest
from harness import build, check, on_frames, run, write_inputs
from logs import both_orders
from scipy import stats
from traffic import START, days, since, with_new_judge

from mirror_judge import monitoring

TODAY, COUNT, DAY = "2026-02-20", 50, 35
FLOOR = [{"name": "refusal", "must_not_match": "^No$"}]


def on(day):
    return (START + pd.Timedelta(days=day)).date()


def calm(rng, shift=0.0, **more):
    return days(rng, COUNT, 100, shift, between=0.005, **more)


def after(rows, day=DAY, **columns):
    return rows.assign(**{name: np.where(rows.day >= day, value, rows.get(name)) for name, value in columns.items()})


def scores(rng):
    fall, hard = since(DAY, COUNT, -0.2), calm(rng)
    zoned = calm(rng)
    return {
        "steady": calm(rng),
        "it's a drop": calm(rng, fall),
        "recovered": calm(rng, since(20, COUNT, -0.2) - since(23, COUNT, -0.2)),
        "twice": calm(rng, since(20, COUNT, -0.15) + since(DAY, COUNT, -0.15)),
        "one_segment": hard.assign(score=hard.score * np.where((hard.segment == "login") & (hard.day >= DAY), 0.6, 1)),
        "new_model": after(calm(rng, fall), model="bot-2"),
        "kinder": with_new_judge(rng, calm(rng, fall), DAY, 0.14),
        "untimed_anchors": with_new_judge(rng, calm(rng, fall), DAY, 0.14, 1000).drop(columns="occurred_at"),
        "stricter": with_new_judge(rng, calm(rng), DAY, -0.14),
        "unbridged": with_new_judge(rng, calm(rng, fall), DAY, 0.14, 0),
        "behind_the_name": after(calm(rng, served_model_id="v1"), served_model_id="v2"),
        "two_servers": calm(rng, served_model_id=rng.choice(["east", "west"], 100 * COUNT)),
        "errors": (rows := calm(rng)).assign(score=rows.score.mask((rows.day >= DAY) & (rows.item_id % 3 == 0))),
        "minimum": calm(rng, criterion="needs 0.7"),
        "stopped": calm(rng).query("day < 45"),
        "stopped_and_misdated": after(
            calm(rng).query("day < 45 or item_id == 4999"), 45, occurred_at=np.datetime64("2062")
        ),
        "weekdays": calm(rng).query("day % 7 < 5 and day < 47"),
        "after_an_outage": calm(rng, fall).query("day < 10 or day > 45"),
        "first_week": calm(rng).query("day > 44"),
        "trickle": calm(rng).query("day < 30 or item_id % 100 == 0"),
        "no_times": calm(rng).drop(columns=["occurred_at", "judged_at"]),
        "late": zoned.assign(judged_at=START + pd.Timedelta(days=COUNT)),
        "floor": calm(rng).query("day < 35 or item_id % 4 > 0"),
        "sampled_floor": calm(rng).query("day < 35 and item_id % 10 > 0 or item_id % 10 in (1, 2, 3)"),
        "people": calm(rng),
        "overdue": calm(rng),
        "slide": calm(rng, -np.arange(-24, 26).clip(0) / 100),
        "relapse": calm(rng, since(20, COUNT, -0.2) - since(23, COUNT, -0.2) + since(30, COUNT, -0.3)),
        "one_off": calm(rng).query("day < 20"),
        "one_of_two": pd.concat([calm(rng, criterion="tone").query("day < 10"), calm(rng, criterion="facts")]),
    }


@pytest.fixture(scope="module")
def log():
    return pd.concat(
        rows.assign(experiment_id=n, rubric_version=n) for n, rows in scores(np.random.default_rng(1)).items()
    )


@pytest.fixture(scope="module")
def inputs(folder, log):
    number = np.arange(100 * COUNT)
    listed = pd.DataFrame(
        {"item_id": number, "model": "bot", "occurred_at": START + pd.to_timedelta(number // 100, "D")}
    )
    items = [
        listed.assign(experiment_id=name, response=np.where(is_refusal, "No", "Yes " + listed.item_id.astype(str)))
        for name, is_refusal in [("floor", (number >= 3500) & (number % 4 == 0)), ("sampled_floor", number % 10 == 0)]
    ]
    people = log.query("experiment_id == 'people' and item_id % 5 == 0")
    labels = pd.concat(
        [
            people.assign(human_score=people.score * np.where(people.day >= DAY, 0.4, 1)),
            log.query("experiment_id == 'overdue' and day < 2").assign(human_score=lambda rows: rows.score),
        ]
    )
    rng = np.random.default_rng(2)
    # The baseline is on side B in half of the pairs.
    calls = [
        row | {"occurred_at": f"{on(n // 80)}T23:30:00-02:00"} | dict(zip(["model_a", "model_b"], models, strict=True))
        for n in range(80 * (COUNT - 1))
        for models in [("old", "new") if n % 2 else ("new", "old")]
        for is_won in [rng.random() < (0.7 if n // 80 < DAY else 0.3)]
        for row in both_orders("pairs", n, "B" if is_won == (models[1] == "new") else "A")
    ]
    rows = {"judge_score_log": log, "judge_items": pd.concat(items), "judge_log": calls}
    rows["judge_labels"] = labels[["experiment_id", "item_id", "human_score"]].assign(
        comment="It's curt.", rater_id="r"
    )
    settings = {"judge_today": TODAY, "judge_floor_rules": FLOOR, "judge_baseline_models": ["old"]}
    return write_inputs(folder, rows) | settings | {"judge_criteria": {"needs 0.7": {"min_score": 0.7}}}


@pytest.fixture(scope="module")
def built(folder, inputs):
    return build(folder, **inputs, judge_keep_text=True)


def open_alerts(built, experiment):
    found = monitoring.read(built.database, experiment, on(COUNT)).open_alerts
    return {" ".join(filter(None, [alert["kind"], alert["cause"], alert["segment"]])) for alert in found}


@pytest.mark.parametrize(
    ("experiment", "expected"),
    [
        ("steady", []),
        ("it's a drop", ["score_drop model"]),
        ("recovered", []),
        ("new_model", ["score_drop model"]),
        ("kinder", ["score_drop model", "judge_drift"]),
        ("untimed_anchors", ["score_drop model", "judge_drift"]),
        ("stricter", ["judge_drift"]),
        ("unbridged", ["judge_changed"]),
        ("behind_the_name", ["judge_changed"]),
        ("two_servers", []),
        ("errors", ["judge_errors"]),
        ("minimum", ["below_minimum"]),
        ("stopped", ["no_data"]),
        ("stopped_and_misdated", ["no_data"]),
        ("weekdays", []),
        ("after_an_outage", ["score_drop model"]),
        ("late", []),
        ("floor", ["floor_failures", "score_drop model"]),
        ("sampled_floor", []),
        ("people", ["score_drop model", "agreement_drop"]),
        ("overdue", ["calibration_overdue"]),
        ("pairs", ["winrate_drop model"]),
    ],
)
def test_what_is_open(built, experiment, expected):
    assert open_alerts(built, experiment) == set(expected)


@pytest.mark.parametrize(
    ("experiment", "status", "code"),
    [
        ("steady", "watched", 0),
        ("it's a drop", "watched", 1),
        ("first_week", "no_history", 2),
        ("trickle", "too_few", 2),
        ("no_times", "no_times", 2),
    ],
)
def test_a_series_is_watched_or_says_why_not(built, experiment, status, code):
    row = built.row("judge_series", experiment_id=experiment)
    assert row["status"] == status and (row["reason"] is None) == (status == "watched")
    assert monitoring.read(built.database, experiment, on(COUNT)).exit_code() == code


def test_an_old_database_is_no_quiet_pass(built):
    assert monitoring.read(built.database, "steady", on(COUNT + 5)).exit_code() == 2


def test_the_figures_of_a_drop_are_daily_means(built, log):
    alert = built.row("judge_alerts", experiment_id="it's a drop")
    means = log[log.experiment_id == "it's a drop"].groupby("day").score.mean()
    check(alert, figure_before=means[DAY - 28 : DAY].mean(), figure_now=means[-3:].mean())
    check(alert, figure_after=means[DAY:].mean())
    assert alert["opened_on"] == on(DAY) and alert["alert_id"].endswith(str(on(DAY)))


def test_the_test_is_students_on_daily_means(folder):
    means = np.random.default_rng(3).normal(0.6, 0.03, 29) - since(28, 29, 0.1)
    line = dict.fromkeys(["series_id", "measure", "segment_by", "segment", "era"], "one")
    line |= {"cases": 500, "size": 500.0, "variance": 0.01, "bridge_variance": 0.0, "margin": 0.0, "looks": 1}
    rows = pd.DataFrame(line | {"day": pd.date_range("2026-01-01", periods=29), "mean": means, "level": np.nan})
    found = on_frames(folder, "int_judge__day_tests", int_judge__measures=rows).query("span == 1").nlargest(1, "day")
    expected = stats.ttest_ind(means[28:], means[:28], alternative="less").pvalue
    assert stats.norm.cdf(found.z.item()) == pytest.approx(expected, rel=0.01)


def test_a_bridge_maps_by_the_means_and_deviations_of_the_anchors(built, log):
    both = log[log.experiment_id == "kinder"].pivot(index="item_id", columns="judge_model_id", values="score")
    old, new = both.dropna()["old-judge"], both.dropna()["new-judge"]
    row = built.row("judge_daily_scores", experiment_id="kinder", day=on(40))
    check(row, bridged_mean_score=old.mean() + (row["mean_score"] - new.mean()) * old.std() / new.std())
    assert (
        built.count("(from judge_daily_scores where bridged_mean_score is not null)", experiment_id="kinder") == COUNT
    )


def test_an_alert_closes_when_the_series_is_back(built):
    check(built.row("judge_alerts", experiment_id="recovered"), opened_on=on(20), is_open=False, is_accepted=False)
    assert on(25) <= built.row("judge_alerts", experiment_id="recovered")["closed_on"] <= on(28)
    check(built.row("judge_alerts", experiment_id="stricter", kind="score_drop"), cause="judge", is_open=False)


def test_a_segment_and_a_new_model_are_named(built):
    named = [(row["segment"], row["message"]) for row in built.rows("judge_alerts", experiment_id="one_segment")]
    assert any(segment == "login" or "segment login" in message for segment, message in named)
    alert = built.row("judge_alerts", experiment_id="new_model")
    assert alert["model"] == "bot-2" and "the place of bot." in alert["message"]


def test_days_follow_the_traffic_in_utc(built):
    assert built.count("judge_daily_scores", experiment_id="late", scored_items=100) == COUNT
    assert built.row("judge_alerts", experiment_id="pairs")["first_day"] == on(DAY + 1)


def test_floored_items_count_on_their_day_in_the_share_that_was_scored(built, log):
    judged = log.query("experiment_id == 'floor' and day == 40").score
    check(built.row("judge_daily_scores", experiment_id="floor", day=on(40)), mean_score=judged.sum() / 100)
    # 30 of the 90 sound items were scored, so 3 of the 10 refusals count.
    check(built.row("judge_daily_scores", experiment_id="sampled_floor", day=on(40)), scored_items=33)


def test_each_open_alert_leads_to_its_cases(built):
    queries = [alert["cases_query"] for alert in monitoring.read(built.database, None, on(COUNT)).open_alerts]
    assert len(set(queries)) > 10 and all(
        len(built.query(text)) for text in queries if text and "judge_drift" not in text
    )


@pytest.mark.parametrize("experiment", ["it's a drop", "slide", "relapse", "pairs"])
def test_the_query_opens_the_cases_since_the_fall_began(built, experiment):
    (alert,) = monitoring.read(built.database, experiment, on(COUNT)).open_alerts
    cases = built.query(alert["cases_query"])
    scores = cases.score_B.where(cases.model_b == "new", 1 - cases.score_B) if experiment == "pairs" else cases.score
    assert cases.occurred_at.min().date() == alert["first_day"] and scores.is_monotonic_increasing
    check(alert, figure_after=scores.mean())


def test_a_slide_and_a_relapse_are_dated(built):
    slide = built.row("judge_alerts", experiment_id="slide")
    assert on(22) <= slide["first_day"] <= on(29) < slide["opened_on"]
    assert f"slowly, from about {slide['first_day']}" in slide["message"]
    assert f"it is {slide['figure_now']:.2f}" in slide["message"]
    assert "It began on 2026-01-31." in built.row("judge_alerts", experiment_id="relapse", is_open=True)["message"]


def test_without_a_clock_the_other_series_show_that_one_stopped(log, tmp_path):
    names = ["steady", "stopped", "weekdays", "one_off", "one_of_two", "stopped_and_misdated"]
    inputs = write_inputs(tmp_path, {"judge_score_log": log[log.experiment_id.isin(names)]})
    found = run(tmp_path, "judge_alerts", **inputs).rows("judge_alerts", kind="no_data")
    assert {(row["experiment_id"], row["opened_on"]) for row in found} == {("stopped", on(47)), ("one_of_two", on(12))}


def test_an_accepted_alert_closes_and_hides_no_further_drop(built, inputs, tmp_path):
    first, plain = (built.row("judge_alerts", experiment_id=name) for name in ("twice", "it's a drop"))
    # A late row could have moved the day.
    ids = [first["alert_id"], plain["alert_id"][:9] + str(on(DAY + 2))]
    again = run(tmp_path, "judge_alerts", **inputs, judge_accepted_alerts=ids)
    check(again.row("judge_alerts", experiment_id="it's a drop"), is_accepted=True, is_open=False)
    further = again.row("judge_alerts", experiment_id="twice", is_open=True)
    assert on(DAY) <= further["opened_on"] <= on(DAY + 2)
    assert further["figure_before"] == pytest.approx(0.45, abs=0.03)


def test_new_traffic_gets_new_labels_and_comments_are_kept(built):
    queue = built.query("""
        select item_id::int // 100 >= 30 as is_new, count(*) as cases, min(queue_rank) as first
        from judge_label_queue where experiment_id = 'overdue' and reason = 'random_sample' group by 1""")
    # The first 30 days have their 200 labels, and 20 days of the next 30 have passed.
    assert queue.to_numpy().tolist() == [[True, 134, 1]]
    comments = built.row("judge_cases", experiment_id="overdue", item_id="0")["comments"]
    assert comments == """[{"rater_id":"r","comment":"It's curt."}]"""
