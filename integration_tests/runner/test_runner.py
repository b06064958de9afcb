"""The runner's arguments, contracts and loop, against servers of our own on 127.0.0.1."""

import json
import signal
import subprocess
import sys
import time

import duckdb
import pytest
from harness import COMMAND, ROOT, check, command, run, shell, users_environment, write_csv
from judges import KEY, asked, saved, serving

from dev.servers.judge_server import completion, judge_server
from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner import loop
from mirror_judge.runner.endpoint import Endpoint, Sampling
from mirror_judge.runner.log import parts_glob
from mirror_judge.runner.options import Options
from mirror_judge.runner.parts import only_writer
from mirror_judge.runner.prompt import Template
from mirror_judge.runner.tasks import Pairs

PAIRS = Pairs.read(None)


def test_texts_stay_text_and_the_judge_is_told_the_criterion():
    template = Template("{prompt}|{first_response}|{reference}")
    call = {"prompt": "\\1", "response_a": "{reference}", "response_b": "", "reference": "{0} {{ x }}"}
    values = PAIRS.values(call | {"presentation_order": "AB"})
    assert template.fill(values) == "\\1|{reference}|{0} {{ x }}"
    assert template.fill(values, "{prompt}").startswith("Judge on this criterion alone: {prompt}.\n\n\\1|")
    assert Template("Which is better in {criterion}?").fill(values, "tone") == "Which is better in tone?"


def test_a_setting_is_part_of_the_contract_only_when_set_and_able_to_change_a_verdict(tmp_path):
    def hashed(**sampling):
        return Options({}, PAIRS, [], Sampling(**sampling), tmp_path).contract("j")["prompt_template_hash"]

    # Stored logs have this hash.
    assert hashed() == hashed(max_tokens=9, timeout=1, logprobs=True) == "7ac727d96437"
    assert len({hashed(), hashed(temperature=0), hashed(seed=0), hashed(system="Be fair.")}) == 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [([], "Name the judge"), (["--judge=j"], "OPENAI_API_KEY is not set"), (["--max-calls=-1"], "not in the range")]
    + [(["--template=nowhere"], "cannot be read"), (["--template", ROOT / "LICENSE"], "lacks {first_response}")]
    + [(["--rubric=nowhere"], "There is no rubric nowhere")],
)
def test_wrong_arguments(tmp_path, arguments, words):
    done = command(
        tmp_path, "judge", "--pairs=p", "--log-dir=d", *arguments and ["--judge=j", *arguments], OPENAI_API_KEY=""
    )
    assert done.code == 2 and words in done.errors, done.errors


def test_one_writer_at_a_time(tmp_path):
    with only_writer(tmp_path), pytest.raises(MirrorJudgeError, match="Another run"), only_writer(tmp_path):
        pass


@pytest.mark.long
def test_from_an_empty_folder_through_a_kill_to_a_report_and_on_to_changed_texts(tmp_path):
    pairs = [
        {"pair_id": n, "prompt": f"question {n}.", "model_b": "secret-name", "criterion": "tact"}
        | {"response_a": "good" if n % 2 else "poor", "response_b": "poor" if n % 2 else "good"}
        for n in range(40)
    ]
    logs, requests, state = tmp_path / "it's [a] log", [], {"delay": 0.3, "served": "v1"}
    arguments = ["judge", "--pairs", write_csv(tmp_path / "pairs.csv", pairs), "--log-dir", logs]

    def provider(name):
        def reply(request):
            requests.append((name, request["model"], asked(request)))
            time.sleep(state["delay"])
            return completion("[[A]]" if "<answer_A>\ngood" in asked(request) else "[[B]]", model=state["served"])

        return reply

    with serving(provider("one")) as server, judge_server(provider("two")) as other:
        roster = [{"judge_model_id": "one"}, {"judge_model_id": "two", "base_url": other}]
        costs = {"cost_usd": "input_tokens * 1e-3"}
        (tmp_path / "mirror_judge.yml").write_text(json.dumps({"judge_roster": roster, "judge_log_columns": costs}))
        with subprocess.Popen(
            [*COMMAND, *arguments, "--concurrency=2"], cwd=tmp_path, env=users_environment(**server)
        ) as process:
            while not list(logs.glob("*.parquet")):
                assert process.poll() is None
                time.sleep(0.1)
            process.send_signal(signal.SIGKILL)
        kept = len(saved(logs))
        assert 0 < kept < 80

        state |= {"delay": 0, "served": "v2"}
        done = command(tmp_path, *arguments, **server)
        assert done.success and "has no clear win" in done.output, done.errors
        # The first judge's close call brings in the second, and only the two calls in flight are made again.
        assert len(requests) <= 160 + 2 and len(saved(logs)) == 160
        assert not done.count("judge_queue")

    assert all(name == model and "criterion alone: tact." in text for name, model, text in requests)
    assert "secret-name" not in str(requests) and KEY not in done.output + done.errors
    check(done.row("judge_winrates", judge_model_id="one"), wins_B=20, wins_A=20, used_calls=80, criterion="tact")
    check(done.row("judge_contracts", judge_model_id="one"), is_pinned=False, served_model_count=2, cost_usd=8)

    broken = [pair | {"response_b": "broken"} if pair["pair_id"] < 30 else pair for pair in pairs]
    inputs = {"judge_log": parts_glob(logs, "calls"), "judge_pairs": write_csv(tmp_path / "pairs.csv", broken)}
    later = run(tmp_path / "later", "judge_queue judge_calls", **inputs)
    assert len(later.rows("judge_calls", status="skipped")) == len(later.rows("judge_queue")) == 120
    check(later.row("judge_winrates", judge_model_id="one"), scored_pairs=10)


@pytest.mark.long
def test_a_capped_run_and_check_on_its_log_agree(tmp_path):
    pairs = [{"pair_id": n, "response_a": f"poor {n}", "response_b": f"good {n}"} for n in range(400)]
    inputs = ["--pairs", write_csv(tmp_path / "pairs.csv", pairs), "--vars", "judge_min_pairs: 50"]
    with serving(lambda request: completion("[[A]]" if "<answer_A>\ngood" in asked(request) else "[[B]]")) as server:
        capped = command(tmp_path, "judge", *inputs, "--judge=j", "--log-dir=log", "--max-calls=120", **server)
    checked = command(tmp_path, "check", "log/calls-*.parquet", *inputs)
    assert checked.code == 0 and "340 pairs still to judge" in " ".join(checked.output.split()), checked.output
    assert checked.output.splitlines()[0] in capped.output


@pytest.fixture
def run_with_queue(tmp_path, monkeypatch):
    """The runner's loop, with a fixed queue of 9 pairs in place of a build."""

    def export(options, variables, path, plan):
        texts = "'j' as judge_model_id, 'p' as prompt, 'a' as response_a, 'b' as response_b, true as has_texts"
        keys = "range as batch, range::varchar as pair_id, unnest(['AB', 'BA']) as presentation_order"
        duckdb.sql(f"select {keys}, {texts} from range(9)").write_parquet(str(path))
        return {"calls": 18, "due": 18, "textless": 0, "reference": 0, "context": 0}

    def judge(reply, **options):
        with judge_server(reply) as url:
            return loop.judge_queue(Options({}, PAIRS, [Endpoint("j", url)], Sampling(), tmp_path, **options))

    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(loop.queue, "export", export)
    return judge


def test_a_cap_and_the_causes_of_errors(run_with_queue, tmp_path):
    done = run_with_queue(lambda request: completion("no idea"), max_calls=4)
    built = run(tmp_path / "built", "judge_calls judge_winrates", **done.variables)
    assert [row["offending_value"] for row in built.rows("judge_calls")] == ["unreadable"] * 4
    check(built.row("judge_winrates"), total_pairs=2)


def test_a_wrong_setting_uses_up_one_attempt_only(run_with_queue, tmp_path):
    with pytest.raises(MirrorJudgeError, match="Check --max-tokens"):
        run_with_queue(lambda request: completion("It is", "length"))
    assert len(saved(tmp_path)) == 18


def test_calls_without_an_answer_are_counted_for_the_exit_code(run_with_queue):
    assert run_with_queue(lambda request: (200, {"error": "Overloaded"})).unanswered == 18


def test_a_dry_run_makes_no_call(run_with_queue, tmp_path, capsys):
    assert run_with_queue(lambda request: completion("[[A]]"), dry_run=True) is None
    assert "18 calls are queued" in capsys.readouterr().err and not saved(tmp_path)


def test_the_runner_needs_no_other_extra(tmp_path):
    others = "{'sklearn', 'fastembed', 'flask', 'gepa', 'opentelemetry', 'torch'}"
    code = f"import sys, mirror_judge.cli, mirror_judge.runner.loop; print({others} & set(sys.modules))"
    assert shell([sys.executable, "-c", code], tmp_path).stdout == "set()\n"
