"""Scripts that stand in for two support bots, a judge and a teacher, behind an OpenAI-compatible address."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

from mirror_judge.project import MirrorJudgeError

ENDINGS = {
    "": "I will check, and email you the details.",
    "rude": "You could have looked that up yourself.",
    "invented": "Our founder will bring you a gift today.",
}
# How often each bot gives each ending.
BOTS = {"simulated-old": [50, 15, 35], "simulated-new": [70, 10, 20]}


def response(bot: str, prompt: str) -> str:
    (fault,) = Random(bot + prompt).choices(list(ENDINGS), BOTS[bot])
    return f'{bot}: "{prompt}" {ENDINGS[fault]}'


def fault_of(answer: str) -> str:
    return next((fault for fault, ending in ENDINGS.items() if ending in answer), "")


def rubric_in(request: str) -> str:
    found = re.search(r"(?s)<rubric>(.*?)</rubric>", request)
    return found[1].strip() if found else ""


def judge(request: str) -> str:
    """It sees only the faults that a rubric names. Between equals it often picks the first, and it errs at times."""
    rubric, rng = rubric_in(request) or " ".join(ENDINGS), Random(request)
    faults = map(fault_of, re.findall(r"(?s)<answer(?:_[AB])?>\n(.*?)\n</answer", request))
    merits = [(not fault or fault not in rubric) != (rng.random() < 0.03) for fault in faults]
    if len(merits) == 2:
        return f"A simulated verdict: [[{(rng.choice('AC') + 'AB')[merits[0] - merits[1]]}]]"
    return f"A simulated score: [[{all(merits):d}]]"


def teacher(request: str) -> str:
    """It adds a rule for each fault that a comment names."""
    rubric = rubric_in(request)
    missed = [fault for fault in ENDINGS if f"The answer is {fault}." in request and fault not in rubric]
    return "\n".join(["```", rubric, *(f"Fail an answer that is {fault}." for fault in missed), "```"])


def reply(model: str, request: str) -> tuple[int, object]:
    scripts = {"simulated-judge": judge, "simulated-teacher": teacher}
    if model not in BOTS and model not in scripts:
        return 404, {"error": {"message": f"The demo has only these models: {', '.join([*BOTS, *scripts])}."}}
    text = response(model, request) if model in BOTS else scripts[model](request)
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": len(request) // 4, "completion_tokens": len(text) // 4}
    return 200, {"model": model, "choices": [choice], "usage": usage}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        try:
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            status, body = reply(asked["model"], asked["messages"][-1]["content"])
        except (ValueError, LookupError, TypeError):
            status, body = 400, {"error": {"message": "The demo answers only chat completions."}}
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128


def server(port: int) -> Server:
    try:
        return Server(("127.0.0.1", port), Handler)
    except OSError as error:
        raise MirrorJudgeError(f"Port {port} cannot be used: {error}. Choose another with --port.") from error
