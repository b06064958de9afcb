{{ config(meta={'empty_without': ['int_judge__claims']}) }}

with claims as (
    select * from {{ ref('int_judge__claims') }}
    where is_pairs and could_ship
),

scenarios as (
    select
        {{ qualified('estimates', ['claim_id', 'scenario', 'cases_touched', 'does_lead_hold', 'is_loss_ruled_out']) }},
        {{ estimate_columns('estimates', 'estimate') }}
    from {{ ref('int_judge__estimates') }} as estimates
    where scenario <> 'segment'
    {% for scenario, gain, touched in [
        ('as_judged', 'gain', '0'), ('style_balanced', 'balanced_gain', 'sound_cases'), ('people', 'people_gain', 'labeled_cases'),
    ] %}
        union all
        select
            claim_id,
            '{{ scenario }}' as scenario,
            {{ touched }} as cases_touched,
            {{ nulls(['does_lead_hold', 'is_loss_ruled_out']) }},
            {{ estimate_columns('claims', gain, 'estimate') }}
        from claims
        where {{ gain }} is not null
    {% endfor %}
)

-- The latest pairs and the labelled ones are few, so they need only not contradict the lead.
select
    {{ comparison_columns('claims', 'claim_id') }},
    candidate_model,
    incumbent_model,
    scenario,
    {{ as_rate('estimate', 'winrate') }},
    cast(cases_touched as bigint) as pairs_touched,
    coalesce(does_lead_hold, gain_low > 0 and if(scenario in ('latest', 'people'), estimate_high >= 0, estimate_low > 0)) as does_lead_hold,
    coalesce(
        is_loss_ruled_out, gain_low > -margin and if(scenario in ('latest', 'people'), estimate_high >= -margin, estimate_low > -margin)
    ) as is_loss_ruled_out
from scenarios
inner join claims on scenarios.claim_id = claims.claim_id
