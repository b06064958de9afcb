-- The calls of irregular pairs, with duplicates marked and one value for each pair attribute.
{% set pair = comparison_keys() | join(', ') ~ ", pair_id, status = 'rejected'" %}

with calls as (
    select * from {{ ref('int_judge__classified_calls') }}
    where pair_hash in (select irregular.pair_hash from {{ ref('int_judge__irregular_pairs') }} as irregular)
),

compared as (
    select
        *,
        {% for attribute in pair_attributes() %}
            min({{ attribute }}) over (partition by {{ pair }}) as least_{{ attribute }},
            max({{ attribute }}) over (partition by {{ pair }}) as most_{{ attribute }},
        {% endfor %}
        -- Of one call's deliveries, the earliest with a verdict counts. The other terms make row order irrelevant.
        row_number() over (
            partition by {{ pair }}, presentation_order, judgment_id
            order by
                status desc, judged_at nulls last, judge_choice, winner, reason nulls first, offending_value,
                {{ call_attributes() | join(' nulls last, ') }}
        ) > 1 and judgment_id is not null and status <> 'rejected' as is_duplicate,
        min(winner) over (partition by {{ pair }}, presentation_order, judgment_id)
        <> max(winner) over (partition by {{ pair }}, presentation_order, judgment_id) as has_rival_verdict
    from calls
)

select
    {{ comparison_keys() | join(', ') }},
    pair_id,
    {% for attribute in pair_attributes() %}
        case when least_{{ attribute }} = most_{{ attribute }} then least_{{ attribute }} end as {{ attribute }},
    {% endfor %}
    {{ call_attributes() | join(', ') }},
    presentation_order,
    winner,
    judge_choice,
    case when is_duplicate then 'duplicate' else status end as status,
    case
        when is_duplicate and has_rival_verdict then 'this judgment_id was delivered with more than one verdict'
        when is_duplicate then 'this judgment_id was delivered already'
        when status <> 'used' then reason
        else nullif(concat_ws(
            '; ',
            {% for attribute in pair_attributes() %}
                case when least_{{ attribute }} <> most_{{ attribute }} then 'rows of one pair differ in {{ attribute }}' end,
            {% endfor %}
            reason
        ), '')
    end as reason,
    case when is_duplicate then judgment_id else offending_value end as offending_value,
    pair_hash
from compared
