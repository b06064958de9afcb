{% import '_shared.sql' as shared with context %}
{% set columns = "experiment_id, criterion, model_a, model_b, pair_id, coalesce(segment, 'unknown') as segment" %}
with flipped as not materialized (
    select comparison_id, {{ columns }} from judge_pair_verdicts
    where {{ shared.is_flip() }} and comparison_id in (select comparison_id from {{ shared.parts() }})
    union all
    -- A panel's pair counts once, however many members flipped on it.
    select distinct panel_id, {{ columns }} from judge_pair_verdicts
    inner join (
        select panel_id, comparison_id from judge_panel_members where panel_id in (select comparison_id from {{ shared.parts() }})
    ) using (comparison_id)
    where {{ shared.is_flip() }}
),

flips as (
    select comparison_id, 'segment' as segment_by, segment as slice, count(*) as flips from flipped group by all
    union all
    select comparison_id, segment_by, more.segment, count(*) from flipped
    inner join case_segments as more on {{ shared.same_case('more', 'flipped', ['model_a', 'model_b', 'pair_id']) }}
    group by all
),

segments as (
    select slice as segment, segment_by, is_other_way, scored_pairs, winrate, winrate_low, winrate_high, is_flagged, comparison_id,
        coalesce(flips, 0) as flipped_pairs
    from judge_decision_slices left join flips using (comparison_id, segment_by, slice)
    where decision_id = $decision and dimension = 'segment'
)

from (
    from segments
    union all by name
    -- A group that the launch found in another column of the log.
    select group_value as segment, group_by as segment_by, cases as scored_pairs, figure_inside as winrate, comparison_id, finding,
        exists (from (show tables) where name = 'int_judge__groups') as can_be_listed
    from judge_groups
    where comparison_id = $decision and kind = 'prompts' and (group_by, group_value) not in (select (segment_by, segment) from segments)
)
order by finding asc nulls last, winrate desc, segment_by asc, segment asc, is_other_way asc
