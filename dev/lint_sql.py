"""sqlfluff on the SQL as `written`, or as the macros have `rendered` it. What has passed before is not read again."""

import gc
import hashlib
import re
import runpy
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

from sqlfluff.core import FluffConfig, Linter

from mirror_judge import building
from mirror_judge.building.models import model_files
from mirror_judge.project import ROOT

STUBS = ROOT / "integration_tests" / "lint_stubs" / "__init__.py"
# Layout is the author's business, and is linted in the models as they are written.
RENDERED_RULES = "AL04,AL08,AM01,AM02,AM05,AM06,AM08,CP01,CP03,CP04,CP05,CV01,CV05,CV08,RF01,ST03,ST08"
OVERRIDES = {"written": {}, "rendered": {"templater": "raw", "rules": RENDERED_RULES}}


def written() -> dict[str, str]:
    files = [*model_files().values(), *ROOT.glob("tests/*.sql"), *ROOT.glob("analyses/*.sql")]
    return {str(file.relative_to(ROOT)): file.read_text(encoding="utf-8") for file in files}


def rendered() -> dict[str, str]:
    """On the demo, which has every input, and with a roster."""
    with building.scratch({"judge_roster": [{"judge_model_id": "one"}, {"judge_model_id": "two"}]}) as session:
        session.run("stg_judge__log")
        models = session.models.with_ancestors(list(model_files()))
    # sqlfluff knows a lambda of two arguments only in its older spelling.
    return {name: re.sub(r"lambda (\w+, \w+):", r"(\1) ->", node.sql) for name, node in models.items()}


def setup(kind: str) -> str:
    """All that a result depends on besides the SQL. The stubs follow the macros' names."""
    settings = [ROOT / "pyproject.toml", STUBS, *sorted(ROOT.glob("models/**/.sqlfluff"))]
    stubs = runpy.run_path(str(STUBS))
    return repr(
        (
            version("sqlfluff"),
            OVERRIDES[kind],
            [file.read_bytes() for file in settings],
            sorted(stubs["stubs"]),
            sorted(stubs["LISTS"]),
        )
    )


@cache
def linter(kind: str, folder: Path) -> Linter:
    # It makes millions of objects, and would spend a fifth of its time looking for cycles among them.
    gc.set_threshold(200_000, 50, 100)
    return Linter(FluffConfig.from_path(str(folder), overrides=dict(OVERRIDES[kind])))


def faults(kind: str, name: str, sql: str) -> list[str]:
    found = linter(kind, (ROOT / name).parent).lint_string(sql, name).get_violations()
    return [f"{name}:{fault.line_no}:{fault.line_pos} {fault.rule_code()} {fault.desc()}" for fault in found]


def main(kind: str) -> int:
    record, common = ROOT / "target" / f"linted_{kind}", setup(kind)
    sources = written() if kind == "written" else rendered()
    digests = {name: hashlib.sha256(f"{common}{sql}".encode()).hexdigest() for name, sql in sources.items()}
    passed = set(record.read_text().split()) if record.exists() else set()
    due = sorted((name for name in sources if digests[name] not in passed), key=lambda name: -len(sources[name]))
    with ProcessPoolExecutor() as pool:
        found = dict(zip(due, pool.map(partial(faults, kind), due, map(sources.get, due)), strict=True))
    record.parent.mkdir(exist_ok=True)
    record.write_text("\n".join(digest for name, digest in digests.items() if not found.get(name)))
    lines = [line for name in sorted(found) for line in found[name]]
    print(*lines, f"sqlfluff read {len(due)} of {len(sources)} files, and found {len(lines)} faults.", sep="\n")
    return bool(lines)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
