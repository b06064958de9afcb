-- A panel needs one pair on which two judges voted.
with panels as (
    select
        panel_id,
        {{ matchup_keys() | join(', ') }},
        max(judge_count) as judge_count,
        count(*) as total_pairs,
        avg(if(is_unanimous, 1e0, 0e0)) filter (where votes > 1) as agreement
    from {{ ref('int_judge__panel_pairs') }}
    group by panel_id, {{ matchup_keys() | join(', ') }}
    having max(votes) > 1
),

members as (
    select
        members.panel_id,
        {{ family_count('members.judge_family', 'members.comparison_id') }} as family_count,
        sum(uses.cost_usd) as cost_usd
    from {{ ref('int_judge__standings') }} as members
    inner join {{ ref('int_judge__contract_use') }} as uses on members.member_id = uses.subject_id
    group by members.panel_id
),

scores as (
    select
        pairs.*,
        methods.method,
        case methods.method
            when 'majority' then pairs.by_majority when 'weighted' then pairs.by_weighted when 'any' then pairs.by_any else pairs.by_all
        end as method_score
    from {{ ref('int_judge__panel_pairs') }} as pairs
    cross join (values ('majority'), ('weighted'), ('any'), ('all')) as methods (method)
    where pairs.do_all_vote
),

rates as (
    {{ mean_intervals('scores', {'rate': 'method_score'}, ['panel_id', 'method'], 'prompt_id') }}
)

select
    panels.panel_id as comparison_id,
    {{ qualified('panels', matchup_keys()) }},
    rates.method,
    panels.judge_count,
    members.family_count,
    panels.total_pairs,
    rates.rate_count as scored_pairs,
    rates.rate_clusters as scored_prompts,
    {{ estimate_columns('rates', 'rate', 'winrate_B') }},
    rates.rate_effective_count as effective_pairs,
    rates.rate_effective_clusters as effective_prompts,
    rates.rate_sd as score_deviation,
    panels.agreement,
    members.cost_usd,
    case
        when rates.rate is null then {{ message('ensemble.open') }}
        when members.cost_usd is null then {{ message('ensemble.no_cost') }}
    end as reason,
    {{ nulls(['calls_saved', 'cost_saved_usd']) }}
from panels
inner join members on panels.panel_id = members.panel_id
inner join rates on panels.panel_id = rates.panel_id

union all

select
    {{ panel_id('rates') }} as comparison_id,
    {{ qualified('rates', matchup_keys()) }},
    'cascade' as method,
    {{ qualified('rates', ['judge_count', 'family_count', 'total_pairs']) }},
    rates.rate_count as scored_pairs,
    rates.rate_clusters as scored_prompts,
    {{ estimate_columns('rates', 'rate', 'winrate_B') }},
    rates.rate_effective_count as effective_pairs,
    rates.rate_effective_clusters as effective_prompts,
    rates.rate_sd as score_deviation,
    null as agreement,
    rates.cost_usd,
    concat_ws(' ', {{ message('ensemble.no_agreement') }}, case
        when rates.cost_saved_usd is null then {{ message('ensemble.no_saving') }}
    end) as reason,
    {{ qualified('rates', ['calls_saved', 'cost_saved_usd']) }}
from {{ ref('int_judge__cascades') }} as rates
