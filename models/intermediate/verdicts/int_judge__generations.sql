-- Each set of texts that a pair has had in the log, with what its calls said of it. A log without texts has no row.
{{ config(meta={'empty_without': ['int_judge__classified_calls']}) }}
{% set keys = (comparison_keys() + ['pair_id']) | join(', ') %}

with calls as (
    select
        *,
        -- Whichever way round the responses were logged.
        coalesce(
            text_hash, cast(least(response_hash_a, response_hash_b) as string) || cast(greatest(response_hash_a, response_hash_b) as string)
        ) as texts
    from {{ ref('int_judge__classified_calls') }}
    where status not in ('rejected', 'floor') and has_details
),

generations as (
    select
        {{ keys }},
        texts,
        {% for detail in ['prompt_text_id'] + pair_details() %}
            coalesce(max(case presentation_order when 'AB' then {{ detail }} end), max({{ detail }})) as {{ detail }},
        {% endfor %}
        {% for shown in ['AB', 'BA'] %}
            sign(avg(case presentation_order when '{{ shown }}' then {{ score_of_side('logged_side') }} end) - 0.5e0) as lean_{{ shown }},
        {% endfor %}
        avg({{ score_of_side('logged_side') }}) as mean_score_B,
        min(judged_at) as first_judged_at
    from calls
    group by {{ keys }}, texts
)

select
    {{ keys }},
    {{ (['texts', 'first_judged_at', 'prompt_text_id'] + pair_details()) | join(', ') }},
    case when lean_AB = lean_BA then (1 + lean_AB) / 2 when lean_AB <> lean_BA then 0.5e0 else mean_score_B end as score_B
from generations
