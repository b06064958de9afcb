{{ config(meta={'empty_without': ['int_judge__leads']}) }}
{% set leads = ref('int_judge__leads') %}
{# The latest pairs and the labelled ones are few, so they need only not contradict the lead. #}
{% set holds = "leads.rate_low > BAR and rates.has_enough_prompts"
    ~ " and if(rates.scenario in ('latest', 'people'), rates.rate_high >= BAR, rates.rate_low > BAR)" %}

with pairs as (
    {% for scenario in scenarios() %}
        select
            decision_id,
            '{{ scenario }}' as scenario,
            score,
            weight,
            cluster,
            is_touched
        from {{ ref('int_judge__scenario_' ~ scenario) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

plain as (
    {{ mean_intervals(
        'pairs', {'rate': 'score'}, ['decision_id', 'scenario'], 'cluster', weight='weight',
        totals={'touched': "if(is_touched, if(scenario = 'missing_lost', weight, 1), 0)", 'pairs': '1'}
    ) }}
),

rates as (
    -- Scenarios work on plain scores. What the basis takes off the rate stays off, and what it adds stays on the untouched pairs.
    select
        plain.decision_id,
        plain.scenario,
        {% for part in ['', '_low', '_high'] %}
            {% set shift = '(leads.rate' ~ part ~ ' - leads.plain_rate' ~ part ~ ')' %}
            {% set kept = 'least(' ~ shift ~ ', ' ~ shift ~ ' * (1 - plain.touched / plain.pairs))' %}
            {{ clip('plain.rate' ~ part ~ ' + ' ~ kept) }} as rate{{ part }},
        {% endfor %}
        ceil(plain.touched) as pairs_touched,
        not {{ has_few_prompts('plain.rate_effective_clusters') }} or plain.scenario <> 'distinct_texts' as has_enough_prompts
    from plain
    inner join {{ leads }} as leads on plain.decision_id = leads.decision_id
    where plain.touched > 0 and plain.rate is not null

    union all

    select
        latest.decision_id,
        'latest' as scenario,
        {% for part in ['', '_low', '_high'] %}
            {{ clip('latest.rate' ~ part ~ ' + greatest(0, leads.rate - leads.plain_rate)') }} as rate{{ part }},
        {% endfor %}
        latest.rate_count as pairs_touched,
        true as has_enough_prompts
    from {{ ref('int_judge__latest_rates') }} as latest
    inner join {{ leads }} as leads on latest.decision_id = leads.decision_id

    {% for scenario, rate, touched in [
        ('as_judged', 'rate', '0'), ('style_balanced', 'balanced_rate', 'sound_pairs'), ('people', 'people_rate', 'labeled_pairs'),
    ] %}
        union all

        select
            decision_id,
            '{{ scenario }}' as scenario,
            {{ estimate_columns('leads', rate, 'rate' if not loop.first) }},
            {{ touched }} as pairs_touched,
            true as has_enough_prompts
        from {{ leads }} as leads
        where {{ rate }} is not null
    {% endfor %}
)

select
    {{ comparison_columns('leads') }},
    {{ qualified('leads', ['candidate_model', 'incumbent_model']) }},
    rates.scenario,
    {{ estimate_columns('rates', 'rate', 'winrate') }},
    cast(rates.pairs_touched as bigint) as pairs_touched,
    {{ holds.replace('BAR', '0.5e0') }} as does_lead_hold,
    {{ holds.replace('BAR', '0.5e0 - ' ~ number_setting('judge_equivalence_margin')) }} as is_loss_ruled_out
from rates
inner join {{ leads }} as leads on rates.decision_id = leads.decision_id
