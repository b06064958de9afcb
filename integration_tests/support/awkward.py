"""Values on which engines tend to differ, and the macros that must read them alike."""

NUMBERS = [
    "1",
    " 1.5 ",
    "-.5",
    "5.",
    "+2e3",
    "1e-05",
    "0,5",
    "1,234",
    "85%",
    "$3",
    "NaN",
    "inf",
    "1e",
    "--1",
    "٣",
    "007",
    "7.0",
]
TIMES = [
    *["2024-02-29", "2026-02-29", "1900-02-29", "2000-02-29", "2026-04-31", "2026-13-01", "2026/3/2", "1772400000"],
    *["2026-03-02 25:00:00", "2026-03-02 10:61", "2026-03-02 10:30", "2026-03-02T23:30:00.123-03:00", "1772400000123"],
    *["2026-03-02T10:00:00Z", "2026-03-02 10:00:00 UTC", "2026-03-02 10:00:00 +0530", "2026-02-30T10:00:00Z"],
]
JSON = [
    *[
        '{"a": [1, -2.5e3, {"b": null}], "c": "\\"\\u00e9\\ud83d\\ude00"}',
        '{"a": null}',
        '{"b": {"a": 1}}',
        '["a"]',
        "[]",
    ],
    *[
        '{"a": 1,}',
        "[1 2]",
        "[01]",
        "{1: 2}",
        '{"a": NaN}',
        '["\\x"]',
        '["\\ud83d"]',
        '["a\nb"]',
        "[[1]",
        '{"a": "\\u0000"}',
    ],
    '[{"role": "assistant", "content": "one"}, {"role": "assistant", "content": [{"text": "t"}, {"text": "\\u00e9"}]}]',
    '[{"role": "assistant", "tool_calls": [{"name": "look", "n": 1}]}, {"role": "user", "content": "no"}]',
]
WORDS = [
    "",
    None,
    "a\nb",
    "a b",
    "ab",
    "A-B",
    "СЛОВО",
    "é1",
    "a.b\n",
    "errorRate",
    "ERROR_free",
    "terror",
    "Error: 429",
    "GPT-4o",
]
TEXTS = NUMBERS + TIMES + JSON + WORDS
PATTERNS = [
    *[
        "a.b",
        "(?s)a.b",
        "a[^x]b",
        r"\bb\b",
        r"a\Bb",
        "^b",
        "(?m)^b",
        "(?m)a$",
        r"b\z",
        "b$",
        r"^\w+$",
        r"^\d$",
        r"a\x20b",
    ],
    *[
        "(?i)слово",
        "(?i)^[a-c][-x]b",
        "(?i)^[^a]",
        "(?i:a)-b",
        "A(?i)-b",
        "(?i)a-(?-i:b)",
        r"(?i)a[\s.]B",
        "(?P<one>a)b",
        "[.(]b",
    ],
]
EXPRESSIONS = [
    *(f"read_{kind}('given', 'text')" for kind in ("number", "count", "id", "time", "word")),
    *(f"{macro}('given')" for macro in ("response_format", "final_answer", "model_family", "names_a_fault")),
    "reads_as_error('given')",
    "breaks_rule({'json_keys': ['a']}, 'given', 'given', '0')",
    *(f"has_match('given', {pattern!r})" for pattern in PATTERNS),
    "mcnemar_p_value('place * place * place', '3 * place')",
]


def query(relation):
    columns = (f"{{{{ mirror_judge.{expression} }}}} as value_{place}" for place, expression in enumerate(EXPRESSIONS))
    return f"select place, {', '.join(columns)} from {relation}"
