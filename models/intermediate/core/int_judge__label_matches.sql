-- Each label, once for every pair or item that it describes.
{{ config(meta={'empty_without': ['stg_judge__labels']}) }}

with labels as (
    select
        *,
        row_number() over (
            partition by task, case_id
            order by
                {{ matchup_keys() | join(', ') }}, rater_id, human_score, is_targeted, labeled_at desc nulls last,
                unreadable, example_value, comment nulls last
        ) as label_number
    from {{ ref('stg_judge__labels') }}
    where rejection is null
),

cases as (
    select {{ pair_as_case('calls') }} from {{ ref('int_judge__stored_calls') }} as calls
    where status in ('used', 'judge_error')
    union all
    select {{ pair_as_case('pairs') }} from {{ ref('int_judge__unjudged_floor_pairs') }} as pairs
    union all
    select {{ item_as_case('calls') }} from {{ ref('int_judge__logged_scores') }} as calls
    where status in ('used', 'judge_error', 'floor')
    union all
    select {{ item_as_case('items') }} from {{ ref('stg_judge__items') }} as items
    where status = 'used' and failed_rules <> ''
),

judged as (
    select distinct {{ named_case_keys() }} from cases
    where case_id in (select labels.case_id from labels)
),

matches as (
    {{ match_side_rows('labels', 'judged', ['task', 'case_id'], matchup_keys(), 'label_number') }}
),

{% set target %}task, case_id, is_matched, is_ambiguous{% for key in matchup_keys() %}, matched_{{ key }}{% endfor %}{% endset %}
{% set rating = 'partition by ' ~ target ~ ', rater_id, criterion, is_targeted' %}
dated as (
    select
        *,
        coalesce(rater_id is not null and labeled_at < max(labeled_at) over ({{ rating }}), false) as is_replaced
    from matches
),

statuses as (
    select
        *,
        case
            when not is_matched then 'unmatched'
            when is_ambiguous then 'ambiguous'
            {% for key in matchup_keys() %}
                when min({{ key }}) over (partition by {{ target }}) <> max({{ key }}) over (partition by {{ target }}) then 'conflict'
            {% endfor %}
            when rater_id is null then 'used'
            when is_replaced then 'duplicate'
            when min(human_score) over ({{ rating }}, is_replaced) <> max(human_score) over ({{ rating }}, is_replaced) then 'conflict'
            when label_number > min(label_number) over ({{ rating }}, is_replaced) then 'duplicate'
            else 'used'
        end as status
    from dated
)

select
    {% for key in matchup_keys() %}
        coalesce(matched_{{ key }}, {{ unnamed(key) }}) as {{ key }},
    {% endfor %}
    {{ qualified('statuses', ['task', 'case_id', 'label_number', 'rater_id', 'human_score', 'labeled_at', 'example_value', 'status']) }},
    is_targeted,
    comment,
    experiment_id is null as serves_every_experiment,
    case status
        when 'used' then {{ unreadable_reason('judge_labels', 'unreadable') }}
        when 'unmatched' then case when task = 'pairwise' then 'label.no_pair' else 'label.no_item' end
        when 'ambiguous' then case when task = 'pairwise' then 'label.several_pairs' else 'label.several_items' end
        when 'conflict' then 'label.conflict'
        when 'duplicate' then case when is_replaced then 'label.replaced' else 'label.repeated' end
    end as reason
from statuses
