"""Conversations and retrieved passages, as a judge can read them."""

import json
from typing import Any

ROLES = ("system", "developer", "user", "assistant", "tool", "function")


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


def part_text(part: Any) -> str:
    """A part of a message, as OpenAI or Anthropic write it."""
    if isinstance(part, list):
        return "\n".join(filter(None, map(part_text, part)))
    if not isinstance(part, dict):
        return "" if part is None else plain(part)
    if isinstance(called := part.get("function"), dict) or part.get("name"):
        called = called or part
        return (
            f"(calls the tool {called.get('name')} with {plain(called.get('arguments') or called.get('input') or {})})"
        )
    if part.get("type") == "tool_result":
        return f"(the tool returns: {part_text(part.get('content'))})"
    return plain(part["text"]) if part.get("text") is not None else f"({part.get('type', 'a part')}, not shown)"


def transcript(text: str) -> str:
    turns = [
        f"{' '.join(filter(None, [one['role'].capitalize(), one.get('name')]))}: "
        + part_text([one.get("content"), one.get("tool_calls"), one.get("function_call")])
        for one in messages(text)
    ]
    return "\n\n".join(turns) or text


def passages(text: str) -> list[str]:
    found = as_list(text)
    return [plain(one) for one in found] if found or text.strip() == "[]" else [text]


def numbered(text: str) -> str:
    found = passages(text)
    return "\n\n".join(f"[{place}] {one}" for place, one in enumerate(found, 1)) if found[1:] else "".join(found)
