"""Lints the SQL that the macros give. A model whose SQL has passed before is not read again."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from mirror_judge import building
from mirror_judge.building.models import model_files
from mirror_judge.project import ROOT

PASSED = ROOT / "target" / "linted"
# Layout is the author's business, and is linted in the models as they are written.
RULES = "AL04,AL08,AM01,AM02,AM05,AM06,AM08,CP01,CP03,CP04,CP05,CV01,CV05,CV08,RF01,ST03,ST08"


def rendered() -> dict[str, str]:
    """On the demo, which has every input, and with a roster."""
    with building.scratch({"judge_roster": [{"judge_model_id": "one"}, {"judge_model_id": "two"}]}) as session:
        session.run("stg_judge__log")
        return {name: node.sql for name, node in session.models.with_ancestors(list(model_files())).items()}


def main() -> int:
    passed = set(PASSED.read_text().split()) if PASSED.exists() else set()
    models = rendered()
    digests = {name: hashlib.sha256(f"{RULES}{sql}".encode()).hexdigest() for name, sql in models.items()}
    with tempfile.TemporaryDirectory() as folder:
        for name in (name for name in models if digests[name] not in passed):
            (Path(folder) / f"{name}.sql").write_text(models[name], encoding="utf-8")
        options = ["--templater", "raw", "--config", "pyproject.toml", "--rules", RULES, "--processes", "2"]
        code = subprocess.call([sys.executable, "-m", "sqlfluff", "lint", *options, folder], cwd=ROOT)
    if not code:
        PASSED.parent.mkdir(exist_ok=True)
        PASSED.write_text("\n".join(digests.values()))
    return code


if __name__ == "__main__":
    sys.exit(main())
