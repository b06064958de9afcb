"""The README and the guides, followed from an empty folder.

A `console` block is run, and shows what goes to standard output. In it, `[...]` stands for any lines. A `yaml` block
that opens with a file's name is that file. A `sh` block needs a real model, a browser or a long build, and is not run.
"""

import os
import re
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from harness import ROOT, command, shell, users_environment

from mirror_judge.cli import cli
from mirror_judge.practice import files, models
from mirror_judge.project import MirrorJudgeError

PAGES = [
    page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/guides/*.md"))] if "```console" in page.read_text()
]
STEP = re.compile(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)")


def blocks(text):
    return re.findall(r"(?s)```(\w+)\n(.*?)```", text)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return str(listener.getsockname()[1])


def follow(page, folder):
    """Yields each command, the output that the page shows, and the real one."""
    port, code = free_port(), 0
    text = re.sub(r"git: <.*\n.*revision: <.*", f"local: {ROOT}", page.read_text())
    environment = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "DO_NOT_TRACK": 1}
    with ExitStack() as servers:
        for language, block in blocks(text):
            if name := re.match(r"# (\w+\.yml)\n", block):
                (folder / name[1]).write_text(block)
            for line, shown in STEP.findall(block) if language == "console" else []:
                words = shlex.split(line.replace("8099", port))
                if words[0] == "export":
                    environment |= dict(word.split("=") for word in words[1:])
                elif "--serve" in words:
                    pipe = {"stdout": subprocess.PIPE, "text": True, "env": users_environment(**environment)}
                    server = servers.enter_context(subprocess.Popen([*words, "--port", port], cwd=folder, **pipe))
                    servers.callback(server.kill)
                    yield line, shown, (server.stdout.readline() + server.stdout.readline()).replace(port, "8099")
                else:
                    done = shell(["sh", "-c", line.replace("$?", str(code))], folder, subprocess.PIPE, **environment)
                    code = done.returncode
                    assert code == 0 or (code == 1 and "$ echo $?" in block), done.stdout + done.stderr
                    yield line, shown, done.stdout


@pytest.mark.long
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_each_command_prints_what_the_page_shows(page, tmp_path):
    steps = list(follow(page, tmp_path))
    assert len(steps) > 1
    for line, shown, printed in steps:
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("[...]"))
        assert re.fullmatch(pattern, " ".join(printed.split())), f"$ {line}\n{printed}"


def test_the_commands_that_are_not_run_have_real_options():
    text = "".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")])
    code = "".join(block for language, block in blocks(text) if language == "sh").replace("\\\n", "")
    lines = re.findall(r"(?m)^mirror-judge (\w+)([^#\n]*)", code)
    assert lines
    for name, rest in lines:
        known = {option for parameter in cli.commands[name].params for option in parameter.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= known, name + rest


def test_demo_can_run_again_but_replaces_no_file_of_the_users(tmp_path):
    assert files.write(tmp_path) == files.write(tmp_path)
    (tmp_path / "prompts.csv").unlink()
    (tmp_path / "labels.csv").write_text("mine")
    with pytest.raises(MirrorJudgeError, match="labels.csv exists already"):
        files.write(tmp_path)
    assert (tmp_path / "labels.csv").read_text() == "mine" and not (tmp_path / "prompts.csv").exists()


def test_demo_says_that_its_port_is_taken(tmp_path):
    with models.server(0) as server:
        ran = command(tmp_path, "demo", ".", "--serve", "--port", server.server_port)
    assert ran.code == 2 and "Choose another with --port" in ran.errors


def test_a_real_models_name_gets_no_scripted_answer():
    status, body = models.reply("gpt-4o", "Hello")
    assert status == 404 and "simulated-judge" in str(body)
