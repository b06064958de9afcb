"""What the judge is asked, and how its answer is read."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from mirror_judge.project import MirrorJudgeError

DEFAULT_TEMPLATE = Path(__file__).with_name("prompt.txt")
SLOTS = {"A": "first", "B": "second", "C": "tie"}


@dataclass(frozen=True)
class Template:
    text: str

    @classmethod
    def read(cls, path: Path) -> "Template":
        try:
            text = path.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise MirrorJudgeError(f"The template cannot be read: {error}. Name a text file in UTF-8.") from error
        for needed in ("{first_response}", "{second_response}", "[[A]]", "[[B]]"):
            if needed not in text:
                raise MirrorJudgeError(f"The template {path} lacks {needed}. Add it, as in {DEFAULT_TEMPLATE}.")
        return cls(text)

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]

    def fill(self, prompt: str, first_response: str, second_response: str, criterion: str = "default") -> str:
        """In one pass, so that a placeholder inside a response stays text."""
        values = {"{prompt}": prompt, "{first_response}": first_response, "{second_response}": second_response}
        values["{criterion}"] = "overall quality" if criterion == "default" else criterion
        is_unasked = criterion != "default" and "{criterion}" not in self.text
        text = "Judge on this criterion alone: {criterion}.\n\n" * is_unasked + self.text
        return re.sub("|".join(map(re.escape, values)), lambda found: values[found[0]], text)


def last_verdict(answer: str) -> str | None:
    markers = re.findall(r"\[\[ *([ABC]) *\]\]", answer)
    return SLOTS[markers[-1]] if markers else None
