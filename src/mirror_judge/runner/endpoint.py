"""One model at its server."""

import asyncio
import json
import os
import re
from dataclasses import dataclass, fields
from typing import Any

import openai

from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner.replies import FLAGGED, Reply, correct_status, read_reply, remedy

RETRIES = 4
PLAIN_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-length", "content-type", "user-agent"}
# The SDK reads this one back from its own request.
PLAIN_HEADERS |= {"x-stainless-raw-response"}


class NoAnswerError(Exception):
    """The call stays queued, and uses up none of its attempts."""


class HopelessError(NoAnswerError):
    """No other call would fare better."""


class NoMoreTriesError(openai.OpenAIError):
    """The SDK passes its own kind of error on, and tries no further."""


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
        self.is_stopping = False
        self.sdk = openai.AsyncOpenAI(
            base_url=endpoint.base_url,
            api_key=endpoint.key(),
            # This takes the place of any key in OPENAI_CUSTOM_HEADERS.
            default_headers={"Authorization": f"Bearer {endpoint.key()}"} if endpoint.base_url else None,
            timeout=sampling.timeout,
            max_retries=RETRIES,
            http_client=openai.DefaultAsyncHttpxClient(
                event_hooks={"request": [self.before_sending], "response": [self.read_in_time, correct_status]}
            ),
        )

    async def before_sending(self, request: Any) -> None:
        """The SDK would hand OPENAI_CUSTOM_HEADERS and the organisation's id to every server, and through a redirect.

        httpx has taken the key off by now, if a redirect leads to another origin.
        """
        if self.is_stopping:
            raise NoMoreTriesError
        if self.endpoint.base_url or request.url.netloc != self.sdk.base_url.netloc:
            for name in set(request.headers) - PLAIN_HEADERS - {"authorization"}:
                del request.headers[name]

    async def read_in_time(self, response: Any) -> None:
        """The SDK's time-out is for each read, so a trickle of blank lines would never meet it."""
        try:
            await asyncio.wait_for(response.aread(), self.sampling.timeout)
        except TimeoutError:
            raise NoAnswerError(f"{self.endpoint.judge_model_id}: no whole answer within --timeout.") from None

    def without_key(self, text: str) -> str:
        """For errors alone. A short key is a local server's placeholder, and would match ordinary words."""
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
            status, body = error.status_code, error.response.text
            words = f"{name}: {status} {' '.join(self.without_key(body).split())}"[:500]
            if advice := remedy(status, body, self.endpoint.key_name):
                raise HopelessError(f"{words}\n{advice}") from None
            if status in (400, 403, 413, 422):
                return Reply(words, fault="refusal" if re.search(FLAGGED, body, re.I) else "bad_request")
            raise NoAnswerError(words) from None
        except openai.APIError as error:
            raise NoAnswerError(f"{name}: {self.without_key(str(error))}") from None
        try:
            return read_reply(json.loads(response.text))
        except (AttributeError, TypeError):
            return Reply(self.without_key(response.text), fault="unreadable")
