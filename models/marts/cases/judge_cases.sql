{{ config(meta={'empty_without': ['int_judge__kept_cases']}) }}
{% set keys = case_keys() %}
{% set cases = ref('int_judge__kept_cases') %}

with calls as (
    select
        {{ qualified('cases', keys) }},
        {{ qualified('calls', pair_texts() + contract_keys() + ['rationale', 'presentation_order']) }},
        cast(null as string) as response,
        calls.winner as verdict,
        null as latest_score
    from {{ ref('int_judge__classified_calls') }} as calls
    inner join {{ cases }} as cases on {{ is_case_of_pair('cases', 'calls') }}
    where {{ flag_setting('judge_keep_text') }} and calls.status in ('used', 'judge_error')

    union all

    select
        {{ qualified('cases', keys) }},
        calls.prompt,
        {{ nulls(['response_a', 'response_b']) }},
        {{ qualified('calls', ['reference', 'context'] + contract_keys() + ['rationale']) }},
        null as presentation_order,
        calls.response,
        {{ verdict_of('calls.score', 'cases') }} as verdict,
        -- A failed call comes after every score.
        case when calls.is_latest_run then if(calls.failed_rules <> '', 0e0, coalesce(calls.score, 2e0)) end as latest_score
    from {{ ref('int_judge__score_calls') }} as calls
    inner join {{ cases }} as cases on {{ is_case_of_item('cases', 'calls') }}
    where {{ flag_setting('judge_keep_text') }} and calls.status in ('used', 'judge_error')
),

logged as (
    select
        {% for text in pair_texts() + ['response'] %}
            {{ agreed(text) }} as {{ text }},
        {% endfor %}
        {{ keys | join(', ') }}
    from calls
    group by {{ keys | join(', ') }}
),

lowest as (
    select {{ (keys + ['response']) | join(', ') }} from calls
    where latest_score is not null and response is not null
    qualify row_number() over (partition by {{ keys | join(', ') }} order by latest_score, response) = 1
),

listed as (
    select distinct {{ qualified('listed', matchup_keys() + ['pair_id']) }}, {{ qualified('texts', pair_texts()) }}
    from {{ ref('int_judge__listed_pairs') }} as listed
    inner join {{ ref('stg_judge__pairs') }} as texts on {{ same_keys('listed', 'texts', ['pair_id', 'text_hash']) }}
    where {{ flag_setting('judge_keep_text') }}
),

reasons as (
    select distinct
        {{ (keys + contract_keys() + ['rationale']) | join(', ') }},
        coalesce(presentation_order, '') as presentation_order,
        coalesce(verdict, 'error') as verdict
    from calls
    where rationale <> ''
),

rationales as (
    select
        {{ keys | join(', ') }},
        {{ json_rows(contract_keys() + ['presentation_order', 'verdict', 'rationale']) }} as rationales
    from reasons
    group by {{ keys | join(', ') }}
),

remarks as (
    select distinct
        {{ keys | join(', ') }},
        coalesce(rater_id, '') as rater_id,
        comment
    from {{ ref('int_judge__label_matches') }}
    where status = 'used' and comment <> ''
),

comments as (
    select
        {{ keys | join(', ') }},
        {{ json_rows(['rater_id', 'comment']) }} as comments
    from remarks
    group by {{ keys | join(', ') }}
)

select
    {{ qualified('cases', ['experiment_id', 'criterion', 'task']) }},
    {{ case_names('cases') }},
    {% for text in pair_texts() if text != 'context' %}
        coalesce(logged.{{ text }}, listed.{{ text }}, {{ 'items.' ~ text if text in item_texts() else 'null' }}) as {{ text }},
    {% endfor %}
    coalesce(logged.response, items.response) as response,
    rationales.rationales,
    {{ qualified('cases', ['is_labeled', 'is_flipped', 'is_queued', 'case_count']) }},
    comments.comments,
    coalesce(logged.context, listed.context, items.context) as context,
    -- It stands apart from response, as a label or an example must not take one trial for the whole item.
    case when coalesce(logged.response, items.response) is null then lowest.response end as lowest_response
from {{ cases }} as cases
left join logged on {{ same_keys('cases', 'logged', keys) }}
left join lowest on {{ same_keys('cases', 'lowest', keys) }}
left join listed on {{ is_case_of_pair('cases', 'listed') }}
left join {{ ref('stg_judge__items') }} as items on items.status = 'used' and {{ is_case_of_item('cases', 'items') }}
left join comments on {{ same_keys('cases', 'comments', keys) }}
left join rationales on {{ same_keys('cases', 'rationales', keys) }}
