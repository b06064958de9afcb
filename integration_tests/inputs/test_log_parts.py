"""The runner's log as files: they stay few, and a kill at any point loses no call."""

import os
import sys

import duckdb
import pytest
from harness import command, shell, write_csv
from judges import saved, serving

from dev.servers.judge_server import completion
from mirror_judge.runner import parts
from mirror_judge.runner.log import COLUMNS, write_file

KILLED = """
import os, pathlib, sys
from mirror_judge.runner.parts import only_writer
steps = iter(range(int(sys.argv[1])))
def counted(act):
    return lambda *arguments, **more: os._exit(9) if next(steps, None) is None else act(*arguments, **more)
pathlib.Path.replace, pathlib.Path.unlink = counted(pathlib.Path.replace), counted(pathlib.Path.unlink)
with only_writer(pathlib.Path.cwd()):
    pass
"""


# Before the note, before the merged part, and before, amid and after the removal of the small ones.
@pytest.mark.parametrize("steps", [0, 1, 2, 12, 22])
def test_a_kill_while_parts_are_merged_loses_no_call_and_doubles_none(tmp_path, steps):
    write_file(first := tmp_path / "calls-mine.parquet", COLUMNS["calls"], [{"judgment_id": "mine"}])
    with duckdb.connect() as connection:
        for number in range(20):
            part = tmp_path / f"{parts.part_name('calls')}.parquet"
            connection.sql(f"select '{number}' as judgment_id").write_parquet(str(part))
    assert shell([sys.executable, "-c", KILLED, str(steps)], tmp_path).returncode == 9
    with parts.only_writer(tmp_path):
        assert sorted(row["judgment_id"] for row in saved(tmp_path)) == sorted(["mine", *map(str, range(20))])
    assert first.exists() and len(list(tmp_path.glob("*.parquet"))) == 2


@pytest.mark.long
def test_a_long_run_resumes_about_as_quickly_as_from_one_file(tmp_path):
    """They lie in the parts that a run of seven hours writes."""
    pairs = [{"pair_id": n, "response_a": f"poor {n}", "response_b": f"good {n}"} for n in range(25_000)]
    arguments = ["judge", "--pairs", write_csv(tmp_path / "pairs.csv", pairs), "--judge=j", "--log-dir=log"]
    requests = []
    with serving(lambda request: requests.append(1) or completion("Well, " * 80 + "[[A]]")) as server:
        command(tmp_path, *arguments, "--max-calls=1", **server)
        (model,) = (tmp_path / "log").glob("calls-*")
        with duckdb.connect() as connection:
            connection.execute(f"""
                create table calls as select * replace (
                    md5(range::varchar) as judgment_id, (range // 2)::varchar as pair_id,
                    ['AB', 'BA'][1 + range % 2] as presentation_order,
                    'mj1:' || md5('-' || md5('poor ' || range // 2) || md5('good ' || range // 2) || '-')
                    || '+-' as text_hash
                ) from '{model}', range(50000)
            """)
            for start in range(0, 50_000, 120):
                rows = connection.sql(
                    f"select * exclude (range) from calls where range between {start} and {start + 119}"
                )
                rows.write_parquet(str(model.with_name(f"{parts.part_name('calls')}.parquet")))
        model.unlink()
        seconds = []
        for _ in range(2):
            before = sum(os.times()[2:4])
            done = command(tmp_path, *arguments, **server)
            seconds.append(sum(os.times()[2:4]) - before)
    print(f"50,000 calls resume in {seconds[0]:.1f} CPU seconds, and from one file in {seconds[1]:.1f}")
    assert done.success and len(requests) == 1 and done.count("judge_calls", status="used") == 50_000
    assert len(list((tmp_path / "log").glob("calls-*"))) == 1 and seconds[0] < 1.5 * seconds[1]
