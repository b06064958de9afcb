{{ config(materialized='ephemeral') if is_left_out(['panels']) }}

with scores as (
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
    panels.family_count,
    panels.total_pairs,
    rates.rate_count as scored_pairs,
    rates.rate_clusters as scored_prompts,
    {{ estimate_columns('rates', 'rate', 'winrate_B') }},
    rates.rate_effective_count as effective_pairs,
    rates.rate_effective_clusters as effective_prompts,
    rates.rate_sd as score_deviation,
    panels.agreement,
    panels.cost_usd,
    case
        when rates.rate is null then 'Absent votes leave every pair open, or judge_weights gives each judge that scored a weight of 0.'
        when panels.cost_usd is null then 'No cost: the log has no cost_usd.'
    end as reason,
    {{ nulls(['calls_saved', 'cost_saved_usd']) }}
from {{ ref('int_judge__panels') }} as panels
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
    'No agreement: the later judges see only the hard pairs.'
    || if(rates.cost_saved_usd is null, ' No cost saved: a judge has no cost_usd.', '') as reason,
    {{ qualified('rates', ['calls_saved', 'cost_saved_usd']) }}
from {{ ref('int_judge__cascades') }} as rates
