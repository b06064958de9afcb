"""Conversations and retrieved passages, as a judge can read them.

Tool calls are read as OpenAI, Anthropic, Inspect and LangChain write them.
"""

import json
import re
from typing import Any

ROLES = ("system", "developer", "user", "assistant", "tool", "function")
# Parts that a judge cannot read, or that the user never saw.
NOT_SHOWN = re.compile("image|audio|video|^(input_)?file$|^document$|^inline_?data$|thinking|reasoning", re.I)


def as_list(text: str) -> list[Any]:
    try:
        value = json.loads(text) if text.lstrip().startswith("[") else None
    except ValueError:
        return []
    return value if isinstance(value, list) else []


def messages(text: str) -> list[dict[str, Any]]:
    """Empty unless the text is a JSON list of chat messages."""
    found = as_list(text)
    is_chat = all(isinstance(one, dict) and one.get("role") in ROLES for one in found)
    return [{name: value for name, value in one.items() if value is not None} for one in found] if is_chat else []


def plain(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def first_of(part: dict[str, Any], *names: str) -> Any:
    return next((part[name] for name in names if part.get(name) is not None), None)


def part_text(part: Any) -> str:
    """A part of a message. One in a layout that is not known is shown as it is, so that no action goes unseen."""
    if isinstance(part, list):
        return "\n".join(filter(None, map(part_text, part)))
    if not isinstance(part, dict):
        return "" if part is None else plain(part)
    part = {name: value for name, value in part.items() if value is not None}
    kind, called = str(part.get("type", "")), part["function"] if isinstance(part.get("function"), dict) else part
    if kind.endswith(("tool_result", "_output")) and (result := first_of(part, "content", "output")) is not None:
        return f"(the tool returns: {part_text(result)})"
    name, arguments = first_of(called, "name", "function"), first_of(called, "arguments", "args", "input", "parameters")
    if name and arguments is not None:
        return f"(calls the tool {name} with {plain(arguments)})"
    if "text" in part:
        return plain(part["text"])
    hidden = next(filter(NOT_SHOWN.search, [kind] if kind else part), None)
    return f"({hidden}, not shown)" if hidden else plain(part)


def turn(message: dict[str, Any]) -> str:
    """The Responses API writes a tool's call and its result as items without a role."""
    if "role" not in message:
        return part_text(message)
    speaker = " ".join(map(str, filter(None, [message["role"].capitalize(), first_of(message, "name", "function")])))
    said = ("content", "parts", "refusal", "tool_calls", "toolCalls", "invalid_tool_calls", "function_call", "error")
    return f"{speaker}: {part_text([message.get(name) for name in said])}"


def transcript(text: str) -> str:
    found = as_list(text)
    if not all(isinstance(one, dict) for one in found):
        return text
    items = [{name: value for name, value in one.items() if value is not None} for one in found]
    roles = [one["role"] for one in items if "role" in one]
    return "\n\n".join(map(turn, items)) if roles and all(role in ROLES for role in roles) else text


def passages(text: str) -> list[str]:
    found = as_list(text)
    return [plain(one) for one in found] if found or text.strip() == "[]" else [text]


def numbered(text: str) -> str:
    found = passages(text)
    return "\n\n".join(f"[{place}] {one}" for place, one in enumerate(found, 1)) if found[1:] else "".join(found)
