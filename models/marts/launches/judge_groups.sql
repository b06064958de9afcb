{{ config(meta={'empty_without': ['int_judge__launch_parts']}) }}

with claims as (
    select
        leads.*,
        claim_words.words
    from {{ ref('int_judge__launch_parts') }} as parts
    inner join {{ ref('int_judge__leads') }} as leads on {{ same_keys('parts', 'leads', ['claim_id', 'goal']) }}
    inner join {{ ref('int_judge__claim_words') }} as claim_words on parts.claim_id = claim_words.worded_id
    where parts.scope = '' and parts.goal = {{ launch_goal('parts.has_pairs') }}
),

found as (
    select
        {{ qualified('claims', ['claim_id', 'launch_id', 'task', 'criterion'] + launch_keys()) }},
        if(parts.gate = 'run', 'run', 'prompts') as kind,
        {{ qualified('parts', ['group_by', 'group_value', 'group_cases', 'inside_gain', 'outside_gain', 'finding']) }},
        parts.gate is not null and not claims.is_firm_loss as is_blocking,
        cast(null as timestamp) as began_at,
        cast(null as timestamp) as ended_at,
        'group.' || parts.finding as code,
        map_concat(words, {{ group_words() }}) as arguments
    from claims
    inner join {{ ref('int_judge__group_findings') }} as parts on {{ same_keys('claims', 'parts', ['claim_id', 'goal']) }}
    -- Where the whole is lost, only a group that differs is news.
    where parts.differs or not claims.is_worse

    union all

    select
        {{ qualified('claims', ['claim_id', 'launch_id', 'task', 'criterion'] + launch_keys()) }},
        'run' as kind,
        {{ qualified('parts', ['group_by', 'group_value']) }},
        parts.cases as group_cases,
        parts.gain as inside_gain,
        doubts.estimate as outside_gain,
        'carries_result' as finding,
        true as is_blocking,
        {{ qualified('parts', ['began_at', 'ended_at']) }},
        if(parts.is_stock and goal <> 'better', 'responses.stock', 'doubt.' || parts.scenario) as code,
        map_concat(words, {{ doubt_words('doubts') }}) as arguments
    from claims
    inner join {{ ref('int_judge__run_groups') }} as parts on claims.claim_id = parts.claim_id
    inner join {{ ref('int_judge__estimates') }} as doubts on {{ same_keys('parts', 'doubts', ['claim_id', 'scenario']) }}
    where ({{ is_undone() }} or (parts.is_stock and goal <> 'better')) and not (doubts.can_people_clear and claims.do_people_confirm)
),

-- Of several judges on one criterion, the one that sees the widest gap speaks.
widest as (
    select * from found
    qualify row_number() over (
        partition by launch_id, criterion, task, group_by, group_value
        order by is_blocking desc, round(abs(inside_gain - outside_gain), 9) desc, claim_id asc
    ) = 1
)

select
    {{ qualified('widest', ['launch_id'] + launch_keys() + ['criterion', 'task', 'group_by', 'group_value', 'kind', 'finding']) }},
    cast(group_cases as bigint) as cases,
    if(task = 'pairwise', (1 + inside_gain) / 2, inside_gain) as figure_inside,
    if(task = 'pairwise', (1 + outside_gain) / 2, outside_gain) as figure_outside,
    is_blocking,
    {{ on_criterion('criterion') }} || {{ sentences('code') }} as description,
    claim_id as comparison_id,
    began_at,
    ended_at,
    cast(row_number() over (
        partition by launch_id
        order by
            is_blocking desc, finding desc, round(abs(inside_gain - outside_gain) * sqrt(group_cases), 9) desc, criterion asc, task asc,
            group_by asc, group_value asc
    ) as bigint) as answer_rank
from widest
cross join {{ all_templates(ref('int_judge__messages')) }}
