"""Maps a log of verdicts: its two sides, the order in which they were shown, and the winner."""

from mirror_judge.profiling import keys, outcomes, second_order, sides, words
from mirror_judge.profiling.draft import Draft
from mirror_judge.profiling.orders import map_order, settle_single_order, unknown_order
from mirror_judge.profiling.table import distinct
from mirror_judge.profiling.verdicts import judges_verdicts, map_verdict
from mirror_judge.project import MirrorJudgeError


def map_log(draft: Draft) -> None:
    source, columns, kind = judges_verdicts(draft)
    draft.used.update(columns)
    draft.ours = [name for name in draft.ours if name != source.get("by")]
    models = sides.model_twins(draft, columns[0], kind)
    draft.used.update([models.one, models.other] if models else [])
    is_long = source.get("by") != "order"
    orders = [column for column in draft.free() if is_long and outcomes.is_order(column)]
    order = orders[0] if orders else outcomes.order_in_file_names(draft.table) if is_long else None
    if order:
        draft.sources["order"] = order
        draft.used.add(order)
    elif unknown := unknown_order(draft):
        raise MirrorJudgeError(
            f"The column {unknown.name} holds {', '.join(list(unknown.counts)[:5])}, which are not two orders. "
            "Write AB where A's response was shown first and else BA, or rename the column."
        )
    if models and not (orders and draft.own("pair_id")):
        second_order.pair_by_models(draft, models)
    # No single text or id is looked for among the twins.
    held = {
        one for two in draft.table.twins() if two.stem & (words.RESPONSE | words.LENGTH) for one in (two.one, two.other)
    } - draft.used
    draft.used |= held
    keys.map_keys(draft, "pair_id", None)
    draft.used -= held

    pair_id = draft.sources["pair_id"]
    by_slot = any(sides.change_places(two, pair_id) for two in draft.table.twins())
    if models and is_long and sides.follow_the_slots(models, pair_id, order):
        sides.map_sides(draft, models, follows_slots=True)
        draft.put(
            "order", f"if({sides.in_order(models)}, 'AB', 'BA')", "The models change places. A's name sorts first."
        )
        draft.sources |= {"order": models.one, "model": models.other}
        draft.sides_are_sorted = True
    else:
        is_unplaced = models and models.marks not in words.PLACES + words.ROLES
        if models and is_unplaced and (order or kind == "markers") and kind != "names":
            raise MirrorJudgeError(
                f"Nothing says whether {models.one.name} or {models.other.name} is model A. "
                "Call them model_a and model_b."
            )
        sides.map_sides(
            draft, models, follows_slots=False, has_texts=not by_slot and not (kind == "names" and not models)
        )
        if kind == "names" and not models:
            sides.name_the_sides(draft, columns[0])
        if order:
            map_order(draft, order, kind == "letters")
    is_ours = columns[0].plain_name == "winner" and kind == "letters" and not draft.entries
    if not (is_ours and (order or draft.has("position_randomized"))):
        map_verdict(draft, source, columns, kind, models, by_slot)
    keys.map_groups(draft, "pair_id")
    has_one_order = not order or distinct([pair_id, order]) == distinct([pair_id]) > 1
    if has_one_order and is_long and not (draft.sides_are_sorted and not order):
        is_open = not (
            order or draft.has("position_randomized") or (models and models.one.counts.keys() & models.other.counts)
        )
        if not (is_open and second_order.ask_for_it(draft, source, columns, kind, by_slot)):
            settle_single_order(draft)
