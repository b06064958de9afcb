-- The pairs of judge_pairs under the keys of the marts, whether or not they have been judged.
{{ config(meta={'empty_without': ['int_judge__pair_matches']}) }}

with listed as (
    select * from {{ ref('int_judge__pair_matches') }}
    where status in ('used', 'unmatched')
),

-- A pair that awaits judging goes where the rows with the same keys went.
homes as (
    select distinct
        {{ matchup_keys() | join(', ') }},
        target_{{ matchup_keys() | join(', target_') }}
    from listed
    where status = 'used'
),

placed as (
    select
        {% for key in matchup_keys() %}
            coalesce(listed.target_{{ key }}, homes.target_{{ key }}, listed.{{ key }}, {{ unnamed(key) }}) as {{ key }},
        {% endfor %}
        listed.occurred_at,
        listed.own_values{{ and_carried('listed.%s') }},
        listed.criterion is null as serves_every_criterion,
        coalesce(listed.prompt_id, listed.prompt_text_id, listed.pair_id) as prompt_id,
        {{ qualified('listed', ['pair_id', 'variant', 'text_hash', 'prompt_text_id'] + pair_traits() + floor_results() + pair_details()) }}
    from listed
    left join homes on listed.status = 'unmatched' and {{ same_group('listed', 'homes', matchup_keys()) }}
),

rubrics as (
    {{ rubric_criteria() }}
),

judged as (
    select {{ matchup_keys() | join(', ') }} from {{ ref('int_judge__stored_calls') }}
    where status in ('used', 'judge_error') and {{ only_if_set('judge_pairs') }}
    union distinct
    select
        {{ qualified('placed', model_pair_keys()) }},
        rubrics.name as criterion
    from placed
    cross join rubrics
    where placed.serves_every_criterion
),

-- A row that names no criterion is due on each one that its two models are judged on, and on each that has a rubric.
spread as (
    select
        {{ qualified('placed', model_pair_keys() + ['pair_id', 'variant', 'text_hash', 'serves_every_criterion'] + pair_attributes()) }},
        {{ qualified('placed', ['prompt_text_id', 'occurred_at', 'own_values'] + pair_details()) }}{{ and_carried('placed.%s') }},
        coalesce(judged.criterion, placed.criterion) as criterion,
        row_number() over (
            partition by {{ qualified('placed', model_pair_keys()) }}, coalesce(judged.criterion, placed.criterion), placed.pair_id
            order by placed.serves_every_criterion, placed.variant
        ) as preference
    from placed
    left join judged on placed.serves_every_criterion and {{ same_keys('placed', 'judged', model_pair_keys()) }}
)

select
    {{ (matchup_keys() + ['pair_id', 'prompt_id', 'text_hash', 'prompt_text_id'] + pair_traits() + pair_details()) | join(', ') }},
    occurred_at,
    own_values{{ and_carried() }},
    {{ floor_results_in_scope('spread') }}
from spread
where preference = 1
