"""What a server's replies mean."""

import contextlib
import math
import re
from dataclasses import dataclass, field
from typing import Any

from mirror_judge.runner.markers import final_text

FINISHED = (
    None,
    "",
    "stop",
    "end_turn",
    "eos",
    "eos_token",
    "stop_sequence",
    "complete",
    "tool_calls",
    "function_call",
)
BAD_KEY = r"api[ _-]?key.{0,30}(not valid|invalid|expired)|(invalid|incorrect).{0,12}api[ _-]?key"
NO_CREDIT = r"insufficient[ _](quota|credits?|balance|funds)|credit balance|out of credits"
FLAGGED = r"flagged|moderation|content[ _](filter|policy|management)"
TOO_LARGE = r"request (is )?too large|prompt is too long|exceeds? .{0,30}context|context[ _]length[ _]exceeded"


@dataclass(frozen=True)
class Reply:
    """`text` is all that was said, and `final` what follows any thinking. With a `fault`, it holds no verdict."""

    text: str
    final: str = ""
    fault: str | None = None
    facts: dict[str, object] = field(default_factory=dict)
    tokens: list[dict[str, Any]] = field(default_factory=list)
    ending: str | None = None
    tool_calls: list[Any] = field(default_factory=list)

    def chance_of(self, marker: re.Pattern[str]) -> float | None:
        """The probability of the token that opens the last marker's content."""
        found = list(marker.finditer("".join(token["token"] for token in self.tokens)))
        end = 0
        for token in self.tokens if found else []:
            end += len(token["token"])
            if end > found[-1].start(1):
                return None if token.get("logprob") is None else min(1.0, math.exp(token["logprob"]))
        return None


def remedy(status: int, body: str, key_name: str) -> str | None:
    """For a fault that every call would meet."""
    if status == 402 or (status in (400, 403, 429) and re.search(NO_CREDIT, body, re.I)):
        return "Add credit to the account."
    if status == 401 or (status == 400 and re.search(BAD_KEY, body, re.I)):
        return f"Check {key_name}."
    if status == 403 and not re.search(FLAGGED, body, re.I):
        return f"Check {key_name}, and that it may use this model."
    if status == 404:
        return "Check the model's name, and its base URL, which usually ends in /v1."
    if status == 400 and re.search("unsupported[ _](parameter|value)|unknown name", body, re.I):
        return "Leave that setting out."
    return None


async def correct_status(response: Any) -> None:
    """Lets the SDK retry an error that came as a 200, and not retry what no wait would fix."""
    if response.status_code == 200:
        body: Any = {}
        with contextlib.suppress(ValueError):
            body = response.json()
        body = body if isinstance(body, dict) else {}
        choice = next(iter(body.get("choices") or []), None) or {"finish_reason": "error"}
        if (error := body.get("error") or choice.get("error")) or choice.get("finish_reason") == "error":
            code = str(error.get("code") if isinstance(error, dict) else "")
            response.status_code = int(code) if re.fullmatch("[45][0-9][0-9]", code) else 502
            if re.search(BAD_KEY, str(error), re.I) or re.search(NO_CREDIT, str(error), re.I):
                response.status_code = 400
    if response.status_code >= 429 and re.search(TOO_LARGE, response.text, re.I):
        response.status_code = 413
    if response.status_code == 413 or remedy(response.status_code, response.text, ""):
        response.headers["x-should-retry"] = "false"


def read_reply(body: dict[str, Any]) -> Reply:
    """A server that is only roughly compatible may leave anything out."""
    choice, usage = body["choices"][0], body.get("usage") or {}
    message, ending = choice.get("message") or {}, choice.get("finish_reason")
    text = message.get("content") or ""
    if isinstance(text, list):
        text = "".join(part.get("text") or "" for part in text if part.get("type") in ("text", "output_text"))
    fault = None if (ending and ending.lower()) in FINISHED else "cut_off"
    if message.get("refusal") or (ending or "").lower().startswith(("content_filter", "refusal")):
        text, fault = message.get("refusal") or text, "refusal"
    read, written = usage.get("prompt_tokens"), usage.get("completion_tokens")
    # Some servers count the tokens of thinking in the total alone.
    if read and usage.get("total_tokens"):
        written = max(written or 0, usage["total_tokens"] - read)
    facts = {"input_tokens": read, "output_tokens": written}
    tokens = (choice.get("logprobs") or {}).get("content") or []
    facts["served_model_id"] = body.get("model")
    called = message.get("function_call")
    tool_calls = message.get("tool_calls") or ([{"type": "function", "function": called}] if called else [])
    return Reply(text, final_text(text), fault, facts, tokens, ending, tool_calls)
