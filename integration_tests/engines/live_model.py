"""Serves a small open model on 127.0.0.1, and prints its address. It runs in an environment of its own."""

import sys

from transformers import pipeline

from dev.servers.judge_server import completion, judge_server

MODEL, MOST_TOKENS = sys.argv[1], 60
generate = pipeline("text-generation", MODEL, dtype="float32")


def reply(request):
    (result,) = generate(request["messages"], max_new_tokens=MOST_TOKENS, do_sample=False, return_full_text=False)
    text = result["generated_text"]
    status, body = completion(text, "length" if len(generate.tokenizer.encode(text)) >= MOST_TOKENS else "stop", MODEL)
    return status, body | {"usage": None}


with judge_server(reply) as url:
    print(url, flush=True)
    sys.stdin.read()
