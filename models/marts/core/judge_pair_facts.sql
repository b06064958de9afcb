with pairs as (
    select * from {{ in_view(ref('judge_pair_verdicts')) }}
    where score_B is not null
),

effects as (
    {{ design_effects('pairs', 'score_B', ['comparison_id']) }}
)

select
    {{ comparison_columns('pairs') }},
    pairs.pair_id,
    pairs.prompt_id,
    pairs.segment,
    cast(coalesce(pairs.occurred_at, pairs.judged_at, pairs.logged_at) as date) as day,
    pairs.score_B,
    cast(case pairs.score_B when 1 then 1 else 0 end as {{ double_type() }}) as win_B,
    cast(case pairs.score_B when 0 then 1 else 0 end as {{ double_type() }}) as win_A,
    cast(case pairs.score_B when 0.5e0 then 1 else 0 end as {{ double_type() }}) as tie,
    cast(cast(pairs.is_flipped as int) as {{ double_type() }}) as flip,
    cast(
        case pairs.verdict_AB when 'first' then 0.5e0 when 'tie' then 0.25e0 when 'second' then 0 end
        + case pairs.verdict_BA when 'first' then 0.5e0 when 'tie' then 0.25e0 when 'second' then 0 end as {{ double_type() }}
    ) as first_slot,
    pairs.length_a,
    pairs.length_b,
    pairs.cost_usd,
    effects.design_effect{{ and_users_columns('pairs', from_mart=true) }}
from pairs
inner join effects on {{ same_keys('pairs', 'effects', ['comparison_id', 'prompt_id']) }}
