"""The command monitor, with a webhook of our own on 127.0.0.1, and the runner's anchors."""

import json
import subprocess
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from harness import COMMAND, check, command, run, users_environment, write_csv
from judges import asked, saved, serving
from logs import mirrored
from traffic import days, since

from dev.servers.judge_server import completion
from dev.servers.listener import listening

pytestmark = pytest.mark.long
SECRET, MODEL = "a-secret-of-ours", "<!channel> @everyone {{ x }} it's"


@contextmanager
def webhook():
    hook = SimpleNamespace(status=200, titles=[], arrived=threading.Event(), may_answer=threading.Event())
    hook.may_answer.set()

    def answer(request):
        hook.titles += [json.loads(request.body)["title"]] * (hook.status == 200)
        hook.arrived.set()
        hook.may_answer.wait()
        return hook.status, {}, {}

    with listening(answer) as listener:
        hook.environment = {"JUDGE_NOTIFY": f"{listener.url.replace('http', 'json')}/{SECRET}", "NO_PROXY": "127.0.0.1"}
        yield hook


def traffic(folder, count):
    """It falls on the 21st day, and is back from the 24th."""
    shift = since(20, 30, -0.25) - since(23, 30, -0.25)
    days(np.random.default_rng(0), 30, 100, shift, model=MODEL).query(f"day < {count}").to_csv(folder / "scores.csv")
    return ["monitor", "--scores", "scores.csv", "--vars", f"judge_today: 2026-01-{count + 1:02}"]


def test_an_alert_is_sent_once_as_it_opens_and_once_as_it_closes(tmp_path):
    with webhook() as hook:

        def monitor(count, *more):
            done = command(tmp_path, *traffic(tmp_path, count), *more, **hook.environment)
            assert SECRET not in done.output + done.errors
            return done

        assert monitor(20).code == 0 and hook.titles == []
        hook.status = 500
        failed = monitor(22, "--output=markdown")
        assert failed.code == 2 and "tries again" in failed.errors and failed.output.startswith("### 1 open alert")
        hook.status = 200
        assert monitor(22).code == monitor(23).code == 1
        (title,) = hook.titles
        assert title.replace("\u200b", "") == f"{MODEL}: score drop"
        assert "<!channel" not in title and "@everyone" not in title

        # Killed while the closing message is on its way.
        hook.arrived.clear()
        hook.may_answer.clear()
        arguments, environment = [*COMMAND, *traffic(tmp_path, 30)], users_environment(**hook.environment)
        with subprocess.Popen(arguments, cwd=tmp_path, env=environment) as process:
            assert hook.arrived.wait(60)
            process.kill()
        hook.may_answer.set()
        closed = monitor(30, "--output=json")
        assert hook.titles[1:] == [f"Closed: {title}"] * 2
        assert closed.code == json.loads(closed.output)["exit_code"] == 0

        # Too little history is one doubt, and broken settings are another.
        assert monitor(3).code == 2 and len(hook.titles) == 4
        (tmp_path / "mirror_judge.yml").write_text("judge_roster: [")
        assert monitor(3).code == monitor(3).code == 2
        assert ["cannot tell" in title for title in hook.titles[3:]] == [True, True]
    assert not [path for path in tmp_path.iterdir() if path.is_file() and SECRET.encode() in path.read_bytes()]


def test_a_wrong_address_is_refused_and_not_shown(tmp_path):
    done = command(tmp_path, "monitor", "--notify", f"nowhere://{SECRET}")
    assert done.code == 2 and "Address 1 of --notify" in done.errors and SECRET not in done.errors


def test_a_log_that_stopped_is_an_alert_by_the_clock(tmp_path):
    done = command(tmp_path, *traffic(tmp_path, 12)[:3])
    assert done.code == 1 and "no data" in done.output
    assert str(done.row("judge_alerts")["first_day"]) == "2026-01-15"


def test_each_build_adds_its_launches_to_the_history(tmp_path):
    for results in ("BBBA" * 60, "AAAB" * 60):
        done = command(tmp_path, "build", write_csv(tmp_path / "log.csv", mirrored("mine", results)))
    history = done.query("from judge_launch_history inner join judge_builds using (built_at) order by built_at")
    assert history.verdict.tolist() == ["ship", "do_not_ship"]


def test_anchors_for_pairs_are_labelled_ones_first(tmp_path):
    inputs = {
        "judge_log": mirrored("mine", "BA" * 20, judge_model_id="old") + mirrored("mine", "B", judge_model_id="new"),
        "judge_pairs": [{"experiment_id": "mine", "pair_id": n} for n in range(43)],
        "judge_labels": [{"pair_id": n, "human_choice": "A"} for n in (7, 8)],
    }
    paths = {name: write_csv(tmp_path / f"{name}.csv", rows) for name, rows in inputs.items()}
    built = run(tmp_path, "judge_queue", **paths, judge_roster=[{"judge_model_id": "new"}], judge_anchors=5)
    queued = {int(row["pair_id"]) for row in built.rows("judge_queue")}
    assert len(queued) == 7 and queued > {7, 8, 40, 41, 42}


def test_a_new_judge_or_scale_is_asked_only_what_changed(tmp_path):
    requests = []

    def reply(request):
        requests.append(request["model"])
        quality = int(asked(request).partition("reply ")[2][:3]) % 5
        return completion(f"[[{2 * quality if 'from 0 to 10' in asked(request) else 1 + quality}]]")

    def score(count, judge, *more, tone=(1, 5)):
        items = [
            {"item_id": n, "criterion": name, "response": f"reply {n:03}", "occurred_at": f"2026-01-{1 + n // 10:02}"}
            for n in range(count)
            for name in ("tone", "facts")
        ]
        criteria = {"tone": {"range": tone}, "facts": {"range": [1, 5]}}
        arguments = ["--items", write_csv(tmp_path / "items.csv", items), "--rubric=rubric.txt", "--log-dir=log"]
        requests.clear()
        done = command(
            tmp_path,
            "score",
            *arguments,
            "--judge",
            judge,
            "--vars",
            json.dumps({"judge_criteria": criteria}),
            *more,
            **server,
        )
        assert done.success, done.errors
        return done

    (tmp_path / "rubric.txt").write_text("Be fair.")
    with serving(reply) as server:
        score(60, "old")
        score(70, "new", "--anchors=30")
        assert requests == ["new"] * 2 * (10 + 30)
        score(80, "new")
        assert len(requests) == 2 * 10
        done = score(90, "new", "--anchors=30", tone=(0, 10))
        assert len(requests) == 2 * 10 + 30
    log = pd.DataFrame(saved(tmp_path / "log", "scores"))
    assert log.groupby("criterion").prompt_template_hash.nunique().to_dict() == {"facts": 1, "tone": 2}
    # The old scores keep their own scale, and the new ones, which average 4 of 10, are mapped onto it.
    check(done.row("judge_daily_scores", criterion="tone", judge_model_id="old", day="2026-01-01"), mean_score=0.5)
    check(done.row("judge_daily_scores", criterion="tone", day="2026-01-09"), mean_score=0.4, bridged_mean_score=0.5)
