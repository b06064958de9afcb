-- Each distinct row of judge_pairs, once for every logged pair that it describes.
{{ config(meta={'empty_without': ['stg_judge__pairs']}) }}
{% set columns = matchup_keys() + ['pair_id', 'prompt_text_id', 'text_hash', 'occurred_at'] + pair_attributes() + pair_details() %}
{% set columns = columns | join(', ') %}

with variants as (
    select
        {{ columns }},
        count(*) as copies,
        min(own_values) as own_values{{ and_carried(smallest('%s')) }},
        min(unreadable) as unreadable,
        min(unreadable_value) as unreadable_value,
        row_number() over (partition by pair_id order by {{ columns }}) as variant
    from {{ ref('stg_judge__pairs') }}
    where pair_id is not null
    group by {{ columns }}
),

logged_pairs as (
    select distinct {{ (matchup_keys() + ['pair_id']) | join(', ') }}
    from {{ ref('stg_judge__log') }}
    where {{ only_if_set('judge_pairs') }}
),

matches as (
    {{ match_side_rows('variants', 'logged_pairs', ['pair_id'], matchup_keys(), 'variant') }}
),

-- A row that awaits judging has no target, and stands for its own keys.
targeted as (
    select
        {{ columns }},
        {% for key in matchup_keys() %}
            case when is_matched then matched_{{ key }} else {{ key }} end as target_{{ key }},
        {% endfor %}
        {{ qualified('matches', ['variant', 'copies', 'own_values', 'unreadable', 'unreadable_value', 'is_matched', 'is_ambiguous']) }}
        {{ and_carried('matches.%s') }}
    from matches
)

select
    *,
    case
        when is_ambiguous then 'ambiguous'
        when count(*) over (
            partition by
                pair_id, is_matched, is_ambiguous,
                target_{{ matchup_keys() | join(', target_') }}
        ) > 1 then 'conflict'
        when is_matched then 'used'
        else 'unmatched'
    end as status
from targeted
