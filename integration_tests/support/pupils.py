"""Scripted judges and teachers for the tests of tune. A response is bad if it is rude or invents a fact."""

import random
import re

from judges import asked

from dev.servers.judge_server import completion

RUBRIC = 'Fail rude answers, such as {"tone": "{response}"}.\n'


def world(seed, task, labels="true", count=300):
    """Cases with their labels: `true` ones, `random` ones that lean one way, or ones that follow `length`."""
    rng, cases = random.Random(seed), []

    def response(name):
        fault = rng.choices(["fine", "rude", "invented"], [55, 20, 25])[0]
        return f"{fault} <{name}> " + "word " * rng.randrange(40)

    for n in range(count):
        case = {"prompt": f"Question <{seed}-{n}>", "experiment_id": "default", "criterion": "default"}
        sides = [response(f"{seed}-{n}{side}") for side in task.sides]
        merits = [len(text) > 110 if labels == "length" else text.startswith("fine") for text in sides]
        if labels == "random" or rng.random() < 0.05:
            merits = [rng.random() < 0.75 for _ in sides]
        for side, text in zip(task.sides, sides, strict=True):
            case |= {f"response{side}": text, f"answer{side}": text}
        if len(sides) == 1:
            score = float(merits[0])
            case |= {"item_id": str(n), "low": 0, "high": 1, "lower_is_better": False, "pass_mark": 0.5}
            verdict = "pass" if score else "fail"
        else:
            score = (1 + merits[1] - merits[0]) / 2
            case, verdict = case | {"pair_id": str(n)}, {0: "A", 0.5: "tie", 1: "B"}[score]
        comments = [f"It invents a fact <{seed}-{n}>"] * (labels == "true" and "invented" in str(sides))
        cases.append(
            case | {"human_score": score, "human_verdict": verdict, "is_targeted": False, "comments": comments}
        )
    return cases


def judge(text):
    """It knows only the faults that its rubric names, obeys any other rule there, and errs on one call in twenty."""
    rubric = re.search(r"(?s)<rubric>(.*?)</rubric>", text)[1]
    answers = re.findall(r"(?s)<answer(?:_[AB])?>\n(.*?)\n</answer", text)
    rng = random.Random(text)

    def merit(answer):
        if remembered := re.search(re.escape(answer.split()[1]) + r" is (good|bad)", rubric):
            return remembered[1] == "good"
        if rng.random() < 0.05:
            return rng.random() < 0.5
        if "longer" in rubric:
            return len(answer) > 110
        return "everything" in rubric or answer.split()[0] not in rubric

    merits = [merit(answer) for answer in answers]
    if len(merits) == 1:
        return f"It looks so to me. [[{merits[0]:d}]]"
    return "It looks so to me. [[A]]" if "first" in rubric else f"It looks so to me. [[{'CAB'[merits[0] - merits[1]]}]]"


def learner(text, rubric):
    return rubric + "\nFail invented facts." * ("It invents a fact" in text and "invented" not in rubric)


def memoriser(text, rubric):
    notes = re.findall(r"(?s)<answer>\w+ (<.*?>).*?<people_said>(\w+)", text)
    return rubric + "".join(f"\n{name} is {'good' if said == 'pass' else 'bad'}." for name, said in notes)


def saying(*rules):
    return lambda text, rubric: f"{RUBRIC}{random.Random(text).choice(rules)} {random.Random(text).random()}"


class School:
    """One server for the judge `j` and the teacher `t`."""

    def __init__(self, teacher):
        self.teacher, self.lessons, self.requests = teacher, [], []

    def __call__(self, request):
        self.requests.append(text := asked(request))
        if request["model"] == "j":
            return completion(judge(text))
        self.lessons.append(text)
        rubric = self.teacher(text, re.search(r"(?s)<rubric>\n(.*?)\n</rubric>", text)[1].strip())
        return completion(rubric and f"Here it is.\n```text\n{rubric}\n```")
