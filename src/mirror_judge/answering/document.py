"""Headings, paragraphs and tables, for a terminal, a pull request or a notebook. Their text is never markup."""

import html
import re
from dataclasses import dataclass

from rich import box, table
from rich.console import Console
from rich.text import Text


@dataclass(frozen=True)
class Paragraph:
    text: str
    kind: str = "plain"  # Or heading, item, or the detail of an item.


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]
    # What a terminal shows in its place, if anything.
    brief: str | None = None


@dataclass(frozen=True)
class Code:
    """One line to copy, which is never wrapped."""

    text: str


Block = Paragraph | Table | Code


def printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", text)


def print_text(blocks: list[Block]) -> None:
    console = Console(highlight=False)
    with console.capture() as printed:
        draw(console, blocks)
    print(re.sub(r" +$", "", printed.get(), flags=re.MULTILINE), end="")


def draw(console: Console, blocks: list[Block]) -> None:
    console.width = min(console.width, 140) if console.is_terminal else 120
    for place, block in enumerate(blocks):
        if isinstance(block, Table) and block.brief:
            block = Paragraph(block.brief)
        if isinstance(block, Table):
            grid = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for name in block.header:
                grid.add_column(Text(name), overflow="fold")
            for row in block.rows:
                grid.add_row(*(Text(printable(cell)) for cell in row))
            console.print("", grid, sep="\n")
        elif isinstance(block, Code):
            console.print(Text(f"  {printable(block.text)}"), soft_wrap=True)
        else:
            if place and block.kind not in ("item", "detail"):
                console.print()
            text = Text(printable(block.text), style="bold" if block.kind == "heading" else "")
            if block.kind in ("item", "detail"):
                for number, line in enumerate(text.wrap(console, console.width - 2)):
                    line.rstrip()
                    console.print(Text("  " if number or block.kind == "detail" else "- ") + line)
            else:
                console.print(text)


def as_markdown(blocks: list[Block]) -> str:
    def escaped(text: str) -> str:
        # An underscore inside a word is no markup, and an @ would call someone to the pull request.
        marked = re.sub(r"[\\`*\[\]<>|~#&$]|\b_|_\b", lambda found: f"\\{found[0]}", printable(text))
        return marked.replace("@", "@\u200b")

    parts = []
    for block in blocks:
        if isinstance(block, Table):
            lines = [block.header, ["---"] * len(block.header), *block.rows]
            parts.append("\n" + "".join(f"| {' | '.join(map(escaped, line))} |\n" for line in lines))
        elif isinstance(block, Code):
            parts.append(f"\n      {printable(block.text)}\n")
        else:
            opening = {"heading": "\n### ", "item": "- ", "detail": "  - ", "plain": "\n"}[block.kind]
            parts.append(opening + escaped(block.text) + "\n")
    return "".join(parts).strip()


def as_html(blocks: list[Block]) -> str:
    def tagged(tag: str, *texts: str) -> str:
        return "".join(f"<{tag}>{html.escape(text)}</{tag}>" for text in texts)

    parts = []
    for block in blocks:
        if isinstance(block, Table):
            lines = [tagged("th", *block.header), *(tagged("td", *row) for row in block.rows)]
            parts.append("<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>")
        elif isinstance(block, Code):
            parts.append(tagged("pre", block.text))
        else:
            parts.append(tagged({"heading": "h3", "item": "li"}.get(block.kind, "p"), block.text))
    return "\n".join(parts)
