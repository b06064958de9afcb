-- Each row of judge_topics, once for every labelled case that it describes. A case keeps its firmest topic of each kind.
{{ config(meta={'empty_without': ['stg_judge__topics']}) }}

with topics as (
    select
        *,
        row_number() over (
            partition by task, case_id order by {{ matchup_keys() | join(', ') }}, kind, topic, membership, fix
        ) as topic_number
    from {{ ref('stg_judge__topics') }}
    where rejection is null
),

labeled as (
    select {{ named_case_keys() }} from {{ ref('int_judge__case_labels') }}
    where {{ only_if_set('judge_topics') }}
),

matches as (
    {{ match_side_rows('topics', 'labeled', ['task', 'case_id'], matchup_keys(), 'topic_number') }}
)

select
    {% for key in matchup_keys() %}
        coalesce(matched_{{ key }}, {{ unnamed(key) }}) as {{ key }},
    {% endfor %}
    {{ qualified('matches', ['task', 'case_id', 'topic_number', 'kind', 'topic', 'membership', 'fix']) }},
    case
        when not is_matched then 'unmatched'
        when membership < 0.5e0 or row_number() over (
            partition by task, case_id, kind, matched_{{ matchup_keys() | join(', matched_') }}
            order by membership desc, topic_number asc
        ) > 1 then 'skipped'
        else 'used'
    end as status
from matches
