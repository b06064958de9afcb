-- Every call. Those of irregular pairs get their duplicates marked, and one value for each pair attribute.
{{ config(materialized='view', meta={'empty_without': ['int_judge__stored_calls']}) }}
{% set attributes = pair_attributes() + ['prompt_text_id'] %}
{% set pair = "partition by comparison_key, pair_id, status in ('rejected', 'skipped'), is_stale" %}
{% set delivery = pair ~ ', presentation_order, judgment_id' %}
{% set calls = in_view(ref('int_judge__stored_calls')) %}
{% set irregular = in_view(ref('int_judge__irregular_pairs')) ~ ' as irregular' %}

-- Where no input has the pair's texts, its latest call tells which are current. It always does for placed columns,
-- which not every build knows of.
with with_latest as (
    select
        calls.*,
        {{ latest_text_hash('calls', "calls.comparison_key, calls.pair_id, calls.status in ('used', 'judge_error')") }} as latest_hash,
        {{ latest_text_hash('calls', 'calls.comparison_key, calls.pair_id', of_same_texts=true) }} as latest_placed_hash
    from {{ calls }} as calls
    inner join {{ irregular }} on irregular.needs_comparing and irregular.pair_hash = {{ pair_hash('calls') }}
),

irregular_calls as (
    select
        *,
        coalesce(status in ('used', 'judge_error') and (
            {{ has_other_texts('text_hash', 'latest_hash') }} or {{ has_other_texts('text_hash', 'latest_placed_hash') }}
        ), false) as is_stale
    from with_latest
),

compared as (
    select
        *,
        {% for attribute in attributes %}
            {{ min_of(attribute) }} over ({{ pair }}) as least_{{ attribute }},
            {{ max_of(attribute) }} over ({{ pair }}) as most_{{ attribute }},
        {% endfor %}
        -- Of one call's deliveries, the earliest with a verdict counts. The other terms make row order irrelevant.
        row_number() over (
            {{ delivery }}
            order by
                status desc, judged_at nulls last, {{ slot_of_winner('winner', 'presentation_order') }}, winner,
                fault nulls first, unreadable nulls first, offending_value, occurred_at nulls last,
                {{ (call_attributes() + carried_columns() | list) | join(' nulls last, ') }}
        ) > 1 and judgment_id is not null and status in ('used', 'judge_error') as is_duplicate,
        {{ quote_text(setting('judge_repeats')) }} = 'latest' and status in ('used', 'judge_error')
        and judged_at < max(judged_at) over ({{ pair }}, presentation_order) as is_replaced,
        min(winner) over ({{ delivery }}) <> max(winner) over ({{ delivery }}) as has_rival_verdict
    from irregular_calls
),

{% set unchanged = ['comparison_key', 'pair_id', 'presentation_order', 'winner', 'occurred_at'] + comparison_keys() + call_attributes() %}
{% set unchanged = unchanged + carried_columns() | list %}
reconciled as (
    select
        {{ (unchanged + attributes + ['status', 'offending_value', 'fault', 'unreadable']) | join(', ') }},
        cast(null as {{ string_type() }}) as rival_attributes
    from {{ calls }} as calls
    left join {{ irregular }} on irregular.needs_comparing and irregular.pair_hash = {{ pair_hash('calls') }}
    where irregular.pair_hash is null

    union all

    select
        {{ unchanged | join(', ') }},
        -- A rule that fails on any row has failed.
        {% for attribute in attributes %}
            case
                when {{ (attribute in floor_results()) | lower }} or least_{{ attribute }} = most_{{ attribute }} then most_{{ attribute }}
            end as {{ attribute }},
        {% endfor %}
        case when is_stale or is_replaced then 'skipped' when is_duplicate then 'duplicate' else status end as status,
        case when is_duplicate then judgment_id else offending_value end as offending_value,
        case
            when is_stale then 'stale'
            when is_replaced then 'replaced'
            when is_duplicate and has_rival_verdict then 'rival_verdict'
            when is_duplicate then 'delivered_already'
            else fault
        end as fault,
        unreadable,
        case when status = 'used' and not (is_stale or is_duplicate) then nullif(concat_ws(
            ', ',
            {% for attribute in attributes if attribute not in floor_results() %}
                case when least_{{ attribute }} <> most_{{ attribute }} then '{{ attribute }}' end,
            {% endfor %}
            null
        ), '') end as rival_attributes
    from compared
)

select
    {{ (['comparison_key'] + comparison_keys() + call_columns() + pair_traits() + floor_results()) | join(', ') }},
    rival_attributes{{ and_carried() }},
    coalesce(prompt_id, prompt_text_id, pair_id) as prompt_id,
    {{ slot_of_winner('winner', 'presentation_order') }} as judge_choice,
    -- 1 is a vote for B, or for the slot shown first. A tie is 0.
    case winner when 'B' then 1 when 'tie' then 0 when 'A' then -1 end as side_vote,
    case winner when 'B' then 1 when 'tie' then 0 when 'A' then -1 end
    * case presentation_order when 'BA' then 1 when 'AB' then -1 end as slot_vote,
    case when status = 'used' then coalesce(verdict_weight, 1e0) end as weight
from reconciled
