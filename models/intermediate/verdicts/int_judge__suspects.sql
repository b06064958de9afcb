-- The responses that no verdict should rest on, each under one kind of fault. One that a floor rule settled is not among them.
{% set one_side = (matchup_keys() + ['task', 'side']) | join(', ') %}

with judged as (
    select
        {{ pair_as_case('pairs') }},
        prompt_id
    from {{ ref('judge_pair_verdicts') }} as pairs
    where scored_by is distinct from 'floor'

    union all

    select
        {{ item_as_case('items') }},
        prompt_id
    from {{ ref('int_judge__items') }} as items
    where coalesce(failed_rules, '') = ''
),

responses as (
    select
        {{ qualified('details', case_keys() + ['side', 'response_hash', 'response_size', 'response_flaw']) }},
        coalesce(details.prompt_text_id, min(judged.prompt_id)) as prompt
    from {{ ref('int_judge__case_details') }} as details
    inner join judged on {{ same_keys('details', 'judged', case_keys()) }}
    where details.response_size is not null or details.response_flaw is not null
    group by {{ qualified('details', case_keys() + ['side', 'response_hash', 'response_size', 'response_flaw', 'prompt_text_id']) }}
),

-- A distinct count in a window, which not every engine has: the first row of each prompt counts.
marked as (
    select
        *,
        row_number() over (partition by {{ one_side }}, prompt order by case_id) = 1 as is_new_prompt,
        row_number() over (partition by {{ one_side }}, response_hash, prompt order by case_id) = 1 as is_new_to_text,
        count(response_hash) over (partition by {{ case_keys() | join(', ') }}, response_hash) = 2 as is_identical
    from responses
),

-- An item whose trials gave different responses has no hash, and shares its text with none.
counted as (
    select
        *,
        sum(if(is_new_prompt, 1, 0)) over (partition by {{ one_side }}) as all_prompts,
        sum(if(is_new_to_text and response_hash is not null, 1, 0)) over (partition by {{ one_side }}, response_hash) as prompts_of_text
    from marked
),

-- Where every model picks from a few answers, as a classifier does, a repeat is no fault.
shares as (
    select
        *,
        avg(if(prompts_of_text >= 5, 1e0, 0e0)) over (partition by {{ one_side }}) as repeated_share
    from counted
),

closed as (
    select
        *,
        min(repeated_share) over (partition by experiment_id, criterion, task) >= 0.9e0 as is_closed_set
    from shares
),

findings as (
    select
        {{ case_keys() | join(', ') }},
        side,
        coalesce(response_flaw, case
            when is_identical then 'identical'
            -- A short text may well answer many prompts, but not nearly all.
            when prompts_of_text >= greatest(5, if(response_size >= 20 and not is_closed_set, 0.02e0, 0.9e0) * all_prompts) then 'canned'
        end) as kind,
        1 as precedence
    from closed

    {% for side in 'ab' %}
        union all

        select
            {{ pair_as_case('capped') }},
            '{{ side | upper }}' as side,
            'cut_off' as kind,
            2 as precedence
        from ({{ capped_responses(ref('judge_pair_verdicts'), 'length_' ~ side, ['comparison_id'], "scored_by = 'judge'") }}) as capped
    {% endfor %}

    union all

    select
        {{ item_as_case('capped') }},
        'A' as side,
        'cut_off' as kind,
        2 as precedence
    from ({{ capped_responses(ref('int_judge__items'), 'length', scoring_keys() + ['model'], "coalesce(failed_rules, '') = ''") }})
        as capped
)

select
    {{ case_keys() | join(', ') }},
    side,
    min_by(kind, precedence) as kind
from findings
where kind is not null
group by {{ case_keys() | join(', ') }}, side
