"""What the judge is asked."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mirror_judge.project import MirrorJudgeError

PLACEHOLDER = re.compile(r"(?<![{])[{]([A-Za-z_]\w*)[}]|[{]([A-Za-z_]\w*)[}](?![}])")


def read_text(path: Path) -> str:
    try:
        return path.expanduser().read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise MirrorJudgeError(f"{path} cannot be read: {error}. Name a text file in UTF-8.") from error


@dataclass(frozen=True)
class Template:
    text: str

    @classmethod
    def read(cls, path: Path, needed: tuple[str, ...], known: tuple[str, ...]) -> "Template":
        text = read_text(path)
        for part in needed:
            if part not in text:
                raise MirrorJudgeError(f"The template {path} lacks {part}. Add it.")
        for found in PLACEHOLDER.finditer(text):
            if found[0][1:-1] not in known:
                raise MirrorJudgeError(
                    f"The template {path} has the unknown placeholder {found[0]}. Use one of: {', '.join(known)}."
                )
        return cls(text)

    def hash(self, settings: Mapping[str, object]) -> str:
        """Part of stored contracts, so without any setting it stays the hash of the text alone."""
        chosen = {name: value for name, value in settings.items() if value is not None}
        if "{reference}" in self.text:
            chosen["reference"] = True
        return hashlib.sha256(
            (self.text + (json.dumps(chosen, sort_keys=True) if chosen else "")).encode()
        ).hexdigest()[:12]

    def fill(self, values: Mapping[str, str], criterion: str = "default", examples: str = "") -> str:
        """In one pass, so that a placeholder inside a response stays text."""
        text = self.text
        if examples and "{examples}" not in text:
            text = "{examples}\n\n" + text
        if criterion != "default" and "{criterion}" not in text:
            text = "Judge on this criterion alone: {criterion}.\n\n" + text
        named = {
            **values,
            "examples": examples,
            "criterion": "overall quality" if criterion == "default" else criterion,
        }
        return re.sub("[{](" + "|".join(named) + ")[}]", lambda found: named[found[1]], text)
