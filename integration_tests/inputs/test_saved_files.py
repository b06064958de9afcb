"""Files as people save them give the clean file's result. Each is an experiment of one build."""

import gzip
import json
from datetime import datetime

import pandas as pd
import pyarrow as pa
import pytest
from harness import run

from mirror_judge import MirrorJudgeError
from mirror_judge.building.conversions import readable

HEADER = "experiment_id,pair_id,order,judge_choice,judge_confidence,judged_at"
BODY = "@,7,AB,second,0.75,2026-01-02 03:04:05\n@,7,BA,tie,0.75,2026-01-02 03:04:05\n"
CLEAN = f"{HEADER}\n{BODY}"
TIME = "2026-01-02 03:04:05"
RECORDS = [dict(zip(HEADER.split(","), line.split(","), strict=True)) for line in BODY.splitlines()]
LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)

TEXT_FILES = {
    "clean.csv": CLEAN,
    "semicolons.csv": CLEAN.replace(",", ";").replace("0.75", "0,750"),
    "tabs.tsv": CLEAN.replace(",", "\t"),
    "bom_crlf.csv": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "empty_rows.csv": f"\n{HEADER}\n\n,,,,,\n{BODY}  \n,,\n\n",
    "title.csv": f'Judge log,,,,,\n"exported, by order",,,,,\n\n{CLEAN}',
    "excel_separator_line.csv": "sep=;\n" + CLEAN.replace(",", ";"),
    "case_and_spaces.csv": HEADER.upper().replace(",", " , ").replace("PAIR_ID", "Pair ID")
    + "\n"
    + BODY.replace("second", " Second\u00a0").replace(",7,", ", 7 ,").replace("AB", "ab"),
    "spellings.csv": CLEAN.replace("AB", "A/B").replace("BA", "b-a").replace("second", "2").replace("tie", "Draw"),
    "ordinals.csv": CLEAN.replace("second", "2nd").replace("0.75", "75%"),
    "all_quoted.csv": "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    "line_breaks.csv": f"{HEADER},rationale\n" + BODY.replace("\n", ',"one, ""two""\n# 日本語"\n'),
    "no_last_line_break.csv": CLEAN.rstrip(),
    "index_and_blank_columns.csv": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "other_columns.csv": CLEAN.replace("order", "presentation_order")
    .replace("judge_choice", "winner")
    .replace("second", "B"),
    "zone.csv": CLEAN.replace(TIME, "2026-01-02T05:04:05+02:00"),
    "spaced_zone.csv": CLEAN.replace(TIME, "2026-01-02 05:04:05 +0200"),
    "utc.csv": CLEAN.replace(TIME, f"{TIME} UTC"),
    "run1.csv": CLEAN,
    "run[1].csv": CLEAN,
    "experiment_id=007/own_column.csv": CLEAN,
    "line_break_in_verdict.jsonl": LINES.replace("second", "second\\n"),
    "long_text.csv": f"{HEADER},rationale\n" + BODY.replace("\n", "," + "x" * 5_000_000 + "\n"),
    "long_line.json": json.dumps([record | {"rationale": "x" * 20_000_000} for record in RECORDS]),
    "zulu.csv": CLEAN.replace(TIME, "2026-01-02T03:04:05.000Z"),
    "epoch_seconds.csv": CLEAN.replace(TIME, "1767323045"),
    "epoch_milliseconds.csv": CLEAN.replace(TIME, "1767323045000"),
    "it's a {{ name }} 日本.csv": CLEAN,
    "packed.csv.gz": CLEAN,
    "crlf_then_lf.csv": CLEAN.replace("\n", "\r\n", 2),
    "joined_files.csv": f"{HEADER}\n" + BODY.replace("\n", f"\n\ufeff{HEADER}\n", 1),
    "many_title_lines.csv": "A title\n" * 40 + CLEAN,
    "nul.csv": f"{HEADER},rationale\n" + BODY.replace("\n", ",a\0b\n"),
    "left_and_right.csv": CLEAN.replace("second", "Right"),
    "half_an_emoji.jsonl": "".join(json.dumps(r | {"rationale": "😀 \\ud83d \ud83d"}) + "\n" for r in RECORDS),
    "lines.jsonl": LINES,
    "packed.jsonl.gz": LINES,
    "bom_and_blank_lines.jsonl": "\ufeff" + LINES.replace("\n", "\r\n\r\n"),
    "numbers.jsonl": LINES.replace('"7"', "7").replace('"0.75"', "0.75").replace(f'"{TIME}"', "1767323045"),
    "mixed_ids.jsonl": LINES.replace('"7"', "7", 1),
    "key_case.jsonl": LINES.replace("pair_id", "Pair_ID "),
    "array.json": "\ufeff" + json.dumps(RECORDS, indent=2),
    "one_line_array.json": json.dumps(RECORDS),
}
PARQUET_FILES = {
    "integer_ids.parquet": {"pair_id": 7, "judge_confidence": 0.75, "judged_at": pd.Timestamp(TIME)},
    "float_ids.parquet": {"pair_id": 7.0, "judged_at": pd.Timestamp(TIME, tz="UTC").tz_convert("Asia/Tokyo")},
}
HIVE = "experiment_id=007"


@pytest.fixture(scope="module")
def built(folder):
    logs = folder / "the team's logs"
    (logs / HIVE).mkdir(parents=True)
    for name, text in TEXT_FILES.items():
        data = text.replace("@", name).encode()
        (logs / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    for name, columns in PARQUET_FILES.items():
        pd.DataFrame(RECORDS).assign(experiment_id=name, **columns).to_parquet(logs / name)
    pd.DataFrame(RECORDS).drop(columns="experiment_id").to_parquet(logs / HIVE / "part.parquet")
    (logs / ".ipynb_checkpoints").mkdir()
    (logs / ".ipynb_checkpoints/clean.csv").write_text(CLEAN)
    for litter in ("_SUCCESS", ".DS_Store", "nothing.csv", "nothing.jsonl"):
        (logs / litter).touch()
    return run(folder, "judge_calls", judge_log=[logs, logs / "run[1].csv"])


@pytest.mark.parametrize("name", [*TEXT_FILES, *PARQUET_FILES, "007"])
def test_gives_the_clean_result(built, name):
    columns = ["pair_id", "presentation_order", "winner", "judge_confidence", "judged_at", "status", "reason"]
    found = [[row[column] for column in columns] for row in built.rows("judge_calls", experiment_id=name)]
    time = datetime.fromisoformat(TIME)
    assert found == [["7", "AB", "B", 0.75, time, "used", None], ["7", "BA", "tie", 0.75, time, "used", None]]


def test_no_other_row_appears(built):
    assert len(built.rows("judge_calls")) == 2 * (len(TEXT_FILES) + len(PARQUET_FILES) + 1)


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_a_named_encoding(tmp_path, encoding):
    (tmp_path / "log.csv").write_text(CLEAN.replace("@", "café"), encoding=encoding)
    built = run(tmp_path, "judge_calls", judge_log=tmp_path / "log.csv", judge_csv_encoding=encoding)
    assert len(built.rows("judge_calls", experiment_id="café", status="used")) == 2


@pytest.mark.parametrize(("name", "text"), [("log.csv.zst", CLEAN), ("log.jsonl.zst", LINES)], ids=["csv", "jsonl"])
def test_the_command_reads_zstd_only_if_it_is_whole(tmp_path, name, text):
    frames = [pa.compress(part.encode(), "zstd", asbytes=True) for part in (text[:40], text[40:])]
    (log := tmp_path / name).write_bytes(packed := b"".join(frames))
    given = {
        "judge_log": str(tmp_path / "*.zst"),
        "judge_log_columns": {"segment": "filename", "criterion": "run_name"},
    }
    with readable(given) as variables:
        built = run(tmp_path, "stg_judge__log", **variables)
    assert built.count("stg_judge__log", segment=str(log), criterion="log") == 2
    for length in set(range(1, len(packed))) - {len(frames[0])}:
        log.write_bytes(packed[:length])
        with pytest.raises(MirrorJudgeError, match="is cut off"), readable(given):
            pass


def test_a_converted_file_keeps_its_name_beside_others(tmp_path, monkeypatch):
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs/today.csv").write_text(CLEAN)
    (tmp_path / "runs/before.csv.zst").write_bytes(pa.compress(CLEAN.encode(), "zstd", asbytes=True))
    monkeypatch.chdir(tmp_path / "runs")
    with readable(
        {"judge_log": "../runs", "judge_log_columns": {"segment": "filename", "criterion": "run_name"}}
    ) as given:
        built = run(tmp_path, "stg_judge__log", **given)
    assert {(row["criterion"], row["segment"]) for row in built.rows("stg_judge__log")} == {
        ("today", "../runs/today.csv"),
        ("before", "../runs/before.csv.zst"),
    }


def test_column_map(tmp_path):
    (tmp_path / "log.jsonl").write_text('{"Request ID": 1, "order": "x", "swap": true, "meta": {"pick": "first"}}\n')
    columns = {
        "pair_id": "Request ID",
        "order": "case when swap then 'BA' else 'AB' end",
        "judge_choice": "meta.pick",
        "segment": "order",
        "position_randomized": True,
    }
    row = run(tmp_path, "judge_calls", judge_log=tmp_path / "log.jsonl", judge_log_columns=columns).row("judge_calls")
    assert (row["pair_id"], row["winner"], row["segment"], row["position_randomized"]) == ("1", "B", "x", True)


def test_a_file_that_the_map_does_not_describe_keeps_its_own_columns(tmp_path):
    (tmp_path / "old.csv").write_text("pair_id,swapped,judge,judge_choice\n1,yes,gpt,first\n")
    (tmp_path / "new.csv").write_text("pair_id,order,judge_model_id,judge_choice\n2,BA,claude,first\n")
    columns = {"order": "case when swapped = 'yes' then 'BA' else 'AB' end", "judge_model_id": "judge"}
    built = run(tmp_path, "judge_calls", judge_log=tmp_path / "*.csv", judge_log_columns=columns)
    assert {(row["judge_model_id"], row["winner"]) for row in built.rows("judge_calls")} == {
        ("gpt", "B"),
        ("claude", "B"),
    }


def test_ids_whose_digits_are_lost_do_not_merge(tmp_path):
    pd.DataFrame(RECORDS).assign(pair_id=2.0**70).to_parquet(tmp_path / "log.parquet")
    built = run(tmp_path, "judge_calls", judge_log=tmp_path / "log.parquet")
    assert {row["status"] for row in built.rows("judge_calls")} == {"rejected"}
