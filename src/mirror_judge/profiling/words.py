"""What people call their columns, and what they write in them."""

import re


def some(text: str) -> frozenset[str]:
    return frozenset(text.split())


def words_in(name: str) -> list[str]:
    """judge, score and 1 in judgeScore1."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


# In the names of columns.
ID = some("id idx index key uid uuid qid no nr number case example sample item pair ticket")
VERDICT = some("winner verdict choice pick picked preferred preference pref better best won decision vote chosen")
OUTCOME = VERDICT | some("result outcome label judgment judgement")
SCORE = some("score scores rating ratings grade stars points mark pass passed correct success")
SCORE |= some("reward match acc met")
PERSON = some("human humans annotator annotators rater raters worker labeler labeller crowd gold expert person")
RATER = PERSON - some("gold") | some("reviewer")
JUDGE = some("judge grader evaluator autoeval grading")
MODEL = some("model system variant bot candidate arm llm engine provider assistant generator")
CRITERION = some("criterion criteria metric aspect dimension")
EXPERIMENT = some("experiment")
SEGMENT = some("segment category topic domain language lang slice dataset subset app")
PROMPT = some("prompt question instruction query input inputs")
RESPONSE = some("response answer output completion reply generation resps prediction outputs predictions")
REFERENCE = some("reference truth expected ideal target targets")
RATIONALE = some("rationale reason reasoning explanation justification critique comment why")
TIME = some("time timestamp tstamp date created at ts when")
LENGTH = some("length len chars")
ORDER = some("order position shown first swap swapped flip flipped reverse reversed")
SWAPPED = some("swap swapped flip flipped reverse reversed exchange exchanged")
REPEAT = some("repeat rep trial attempt epoch seed retry")
WEIGHT = some("weight points worth")
RUN = some("run commit sha build revision")
TRANSCRIPT = some("steps messages turns traj trajectory transcript actions events history")
ERROR = some("error errored exception crashed timeout skipped")
MEASURE = LENGTH | REPEAT | some("latency duration seconds ms tokens cost usd price count temperature turn weight")
MEASURE |= some("confidence probability threshold version year timestamp time unnamed")
OUR_OTHER_NUMBERS = some(
    "lower_is_better scale_low scale_high failed_rule is_unfinished prompt_varies position_randomized "
    "score_with_reference is_targeted is_tuned_on planned_pairs error_cause"
)
QUALITY = some(
    "accuracy relevance relevancy groundedness faithfulness coherence fluency helpfulness correctness tone quality "
    "clarity safety completeness conciseness precision recall similarity citation cited style consistency overall"
)
# The stems of what there should be little of.
FLAW = re.compile(
    r"toxic|harm|halluc|bias|error|fail|violat|unsafe|refus|risk|noise|loss|leak|flag|defect|wrong|incorrect|"
    r"mistake|severity|penalt|perplex|distance|rank|offens|abus|hate|contradict|irrelev|misuse|jailbr|rude|bad"
)
# The marks that tell twin columns apart. Those of the first list say which twin goes with which verdict.
PLACES = [("a", "b"), ("1", "2"), ("left", "right"), ("first", "second")]
ROLES = [("old", "new"), ("baseline", "candidate"), ("control", "treatment"), ("before", "after")]
MARKS = [*PLACES, *ROLES, ("x", "y")]
SIDES = some("a b 1 2")

# In their values.
MISSING = some("null nan na n/a error") | {""}
FAILURES = some("error errored exception crashed timeout timed_out skip skipped invalid unscored unparseable")
TOTALS = some("total totals sum mean average") | {"grand total"}
TIES = some("tie draw equal same both neither tied bothbad both_bad a=b c") | {"tie (bothbad)"}
SLOTS = [("first", "second"), ("1st", "2nd"), ("left", "right")]
NOUNS = some("model response answer assistant output option")
GRADES = some("true false yes no pass passed fail failed correct incorrect")
# Grades from worst to best. Those of the second list could run either way, so they only order a question's answers.
RANKS = ["terrible awful", "bad poor wrong incorrect fail failed irrelevant unacceptable", "fair partial okay mediocre"]
RANKS += ["good correct pass passed relevant acceptable faithful grounded helpful", "great", "excellent perfect"]
LIKELY_RANKS = ["none", "low no false off", "medium", "high yes true"]
YES, NO = some("true yes 1 t y"), some("false no 0 f n")
UNSWAPPED = some("original normal forward regular straight unswapped")
MODEL_FAMILY = re.compile(r"gpt.?\d|claude|llama|gemini|gemma|mistral|qwen|deepseek|sonnet|haiku|opus")
MODEL_NAME = re.compile(
    MODEL_FAMILY.pattern
    + r"|(^|[\W_])(old|new|base|baseline|candidate|control|treatment|before|after|main|branch|prod|v\d+|a|b)($|[\W_])"
)


def rank_of(grade: str, unknown: bool = False) -> int | None:
    """Below 0 for a bad grade. With `unknown`, a guess for any word."""
    *before, last = words_in(grade) or [""]
    rank = next((place - 2 for place, known in enumerate(RANKS) if last in known.split()), None)
    if rank is None and unknown:
        rank = next((place - 2 for place, known in enumerate(LIKELY_RANKS) if some(known) & {*before, last}), 1)
    if rank is None or not before:
        return rank
    changed = {"partly": 0, "partially": 0, "somewhat": 0, "not": -rank, "non": -rank, "very": 2 * rank}
    return changed.get(before[0], rank if unknown else None)
