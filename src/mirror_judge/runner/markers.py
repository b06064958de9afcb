"""Where a judge's text holds its verdict. The macro verdict_from_text follows the same rules."""

import re
from collections.abc import Iterable

TAG = r"(?:<{0}(?:think|thinking|thought)>|\[{0}think\])"
# An opening tag within a line is only talk about one.
THINKING = [re.compile(rf"(?is)^.*{TAG.format('/')}"), re.compile(rf"(?is)(?:^|\n)[ \t]*{TAG.format('')}.*")]


def final_text(text: str) -> str:
    for pattern in THINKING:
        text = pattern.sub("", text, count=1)
    return text


def last_marker(text: str, marker: re.Pattern[str], shown: Iterable[str] = ()) -> str | None:
    """The last `[[` opens the verdict, as reasoning often quotes others. If that one is malformed, there is none.

    A marker that the judge was `shown` in the case itself must also end the text, without quotes.
    """
    found = marker.match(text, max(0, text.rfind("[[")))
    if not found:
        return None
    is_last_word = re.fullmatch(r"[\s.*]*", text[found.end() :])
    return found[1] if is_last_word or not any(found[0] in one for one in shown) else None
