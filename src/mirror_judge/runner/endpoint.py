"""One model at its server, and what the server's replies mean."""

import asyncio
import contextlib
import json
import math
import os
import re
from dataclasses import dataclass, field, fields
from typing import Any

import openai

from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner.markers import final_text

RETRIES = 4
PLAIN_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-length", "content-type", "user-agent"}
# The SDK reads this one back from its own request.
PLAIN_HEADERS |= {"x-stainless-raw-response"}
FINISHED = (None, "", "stop", "end_turn", "eos", "eos_token", "stop_sequence", "complete")
BAD_KEY = r"api[ _-]?key.{0,30}(not valid|invalid|expired)|(invalid|incorrect).{0,12}api[ _-]?key"
NO_CREDIT = r"insufficient[ _](quota|credits?|balance|funds)|credit balance|out of credits"
FLAGGED = r"flagged|moderation|content[ _](filter|policy|management)"


class NoAnswerError(Exception):
    """The call stays queued, and uses up none of its attempts."""


class HopelessError(NoAnswerError):
    """No other call would fare better."""


@dataclass(frozen=True)
class Reply:
    """`text` is all that was said, and `final` what follows any thinking. With a `fault`, it holds no verdict."""

    text: str
    final: str = ""
    fault: str | None = None
    facts: dict[str, object] = field(default_factory=dict)
    tokens: list[dict[str, Any]] = field(default_factory=list)
    ending: str | None = None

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
    if status == 400 and re.search("unsupported[ _](parameter|value)", body, re.I):
        return "Leave that setting out."
    return None


async def correct_status(response: Any) -> None:
    """Lets the SDK retry an error that came as a 200, and not retry a lack of credit."""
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
    if remedy(response.status_code, response.text, ""):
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
    return Reply(text, final_text(text), fault, facts | {"served_model_id": body.get("model")}, tokens, ending)


@dataclass(frozen=True)
class Endpoint:
    judge_model_id: str
    base_url: str | None = None
    api_key_env: str | None = None
    token_field: str = "max_completion_tokens"
    input_usd_per_million: float | None = None
    output_usd_per_million: float | None = None
    kind: str = "chat"

    @classmethod
    def of(cls, name: str, entry: dict[str, Any], token_field: str) -> "Endpoint":
        """From an entry of judge_roster or judge_models."""
        given = {one.name: entry[one.name] for one in fields(cls)[1:] if entry.get(one.name) is not None}
        read: dict[str, Any] = {key: float(value) if "usd" in key else str(value) for key, value in given.items()}
        return cls(name, **({"token_field": token_field} | read | {"kind": str(entry.get("kind", "chat")).lower()}))

    def cost(self, input_tokens: Any, output_tokens: Any) -> float | None:
        if self.input_usd_per_million is None or self.output_usd_per_million is None or input_tokens is None:
            return None
        return (
            float(input_tokens * self.input_usd_per_million + (output_tokens or 0) * self.output_usd_per_million) / 1e6
        )

    def key(self) -> str:
        # One provider's key is never sent to another.
        if self.base_url and not self.api_key_env:
            return "none"
        if not (key := os.environ.get(self.key_name)):
            raise MirrorJudgeError(f"{self.key_name} is not set. Set it, to any text if the server needs no key.")
        return key

    @property
    def key_name(self) -> str:
        return self.api_key_env or (
            "api_key_env in judge_roster or judge_models" if self.base_url else "OPENAI_API_KEY"
        )


@dataclass(frozen=True)
class Sampling:
    timeout: int = 120
    max_tokens: int | None = None
    temperature: float | None = None
    seed: int | None = None
    system: str | None = None
    logprobs: bool = False


class Client:
    def __init__(self, endpoint: Endpoint, sampling: Sampling) -> None:
        self.endpoint, self.sampling = endpoint, sampling
        self.sdk = openai.AsyncOpenAI(
            base_url=endpoint.base_url,
            api_key=endpoint.key(),
            timeout=sampling.timeout,
            max_retries=RETRIES,
            http_client=openai.DefaultAsyncHttpxClient(
                event_hooks={"request": [self.own_headers], "response": [self.read_in_time, correct_status]}
            ),
        )

    async def own_headers(self, request: Any) -> None:
        """The SDK would hand OPENAI_CUSTOM_HEADERS and the organisation's id to every server."""
        if self.endpoint.base_url:
            for name in set(request.headers) - PLAIN_HEADERS:
                del request.headers[name]
            request.headers["authorization"] = f"Bearer {self.endpoint.key()}"

    async def read_in_time(self, response: Any) -> None:
        """The SDK's time-out is for each read, so a trickle of blank lines would never meet it."""
        try:
            await asyncio.wait_for(response.aread(), self.sampling.timeout)
        except TimeoutError:
            raise NoAnswerError(f"{self.endpoint.judge_model_id}: no whole answer within --timeout.") from None

    def without_key(self, text: str) -> str:
        # A short key is a local server's placeholder, and would match ordinary words.
        return text.replace(self.sdk.api_key, "[key]") if len(self.sdk.api_key) >= 8 else text

    async def ask(self, question: str | list[Any]) -> Reply:
        """The question is a user's text, or whole messages."""
        sampling, name = self.sampling, self.endpoint.judge_model_id
        messages: list[Any] = [{"role": "system", "content": sampling.system}] if sampling.system else []
        messages += [{"role": "user", "content": question}] if isinstance(question, str) else question
        settings = {self.endpoint.token_field: sampling.max_tokens, "temperature": sampling.temperature}
        settings |= {"seed": sampling.seed, "logprobs": sampling.logprobs or None}
        try:
            response = await self.sdk.chat.completions.with_raw_response.create(
                model=name,
                messages=messages,
                extra_body={key: value for key, value in settings.items() if value is not None},
            )
        except openai.APIStatusError as error:
            status, body = error.status_code, self.without_key(error.response.text)
            words = f"{name}: {status} {' '.join(body.split())}"[:500]
            if advice := remedy(status, body, self.endpoint.key_name):
                raise HopelessError(f"{words}\n{advice}") from None
            if status in (400, 403, 413, 422):
                return Reply(words, fault="refusal" if re.search(FLAGGED, body, re.I) else "bad_request")
            raise NoAnswerError(words) from None
        except openai.APIError as error:
            raise NoAnswerError(f"{name}: {error}") from None
        try:
            return read_reply(json.loads(self.without_key(response.text)))
        except (AttributeError, TypeError):
            return Reply(self.without_key(response.text), fault="unreadable")
