-- The plain figures of each pool. Only a pool of two parts needs its pairs read again.
{{ config(meta={'empty_without': ['int_judge__pools']}) }}
{% set counts = ['total_pairs', 'scored_pairs', 'floor_pairs', 'used_calls', 'error_calls'] %}

with sums as (
    select
        {{ qualified('pools', ['pool_id', 'comparison_id', 'is_deciding']) }},
        {% for count in counts %}
            cast(sum(parts.{{ count }}) as bigint) as {{ count }},
        {% endfor %}
        {% for name, rate in [
            ('tie_rate', 'parts.tie_rate'),
            ('naive_winrate_B_a_first', turned('parts.naive_winrate_B_a_first', 'pools', 'parts.naive_winrate_B_b_first')),
            ('naive_winrate_B_b_first', turned('parts.naive_winrate_B_b_first', 'pools', 'parts.naive_winrate_B_a_first')),
        ] %}
            sum(parts.total_pairs * {{ rate }}) / sum(parts.total_pairs + 0 * {{ rate }}) as {{ name }},
        {% endfor %}
        sum(if(pools.is_swapped, parts.scored_pairs, 0)) as swapped_pairs
    from {{ ref('int_judge__pools') }} as pools
    inner join {{ ref('int_judge__plain_rates') }} as parts on pools.part_id = parts.comparison_id
    group by {{ qualified('pools', ['pool_id', 'comparison_id', 'is_deciding']) }}
),

pairs as (
    select * from {{ ref('int_judge__pool_pairs') }}
    where pool_id in (
        select sums.pool_id from sums
        where sums.swapped_pairs > 0
    )
),

pooled as (
    {{ mean_intervals('pairs', {'rate': 'score_B'}, 'pool_id', 'prompt_id') }}
)

select
    sums.*,
    {{ qualified('own', matchup_keys() + ['is_panel', 'judge_count', 'family_count']) }},
    {{ contract_columns('own') }},
    {% for ours, theirs in [
        ('corrected_winrate_B', 'rate'), ('corrected_winrate_B_low', 'rate_low'), ('corrected_winrate_B_high', 'rate_high'),
        ('scored_prompts', 'rate_clusters'), ('effective_prompts', 'rate_effective_clusters'),
        ('effective_pairs', 'rate_effective_count'), ('score_deviation', 'rate_sd'),
    ] %}
        coalesce(pooled.{{ theirs }}, own.{{ ours }}) as {{ ours }},
    {% endfor %}
    sums.scored_pairs - sums.floor_pairs as judged_pairs
from sums
inner join {{ ref('int_judge__plain_rates') }} as own on sums.comparison_id = own.comparison_id
left join pooled on sums.pool_id = pooled.pool_id
