{% import '_shared.sql' as shared with context %}
with own as (select *, candidate_model = model_b as is_b from judge_decisions where comparison_id = $decision),

rates as (
    select 1 as place, if(basis = 'human_corrected', 'Corrected by labels', 'At equal lengths') as label, {{ shared.for_candidate('winrate_B') }}
    from own where basis <> 'mirror'
    union all select 2, if(naive_winrate_B_a_first + naive_winrate_B_b_first is null, 'As judged', 'Both orders'), {{ shared.for_candidate('corrected_winrate_B') }} from own
    union all select 3, 'Only when it is shown second', if(is_b, naive_winrate_B_a_first, 1 - naive_winrate_B_b_first), null, null from own
    union all select 4, 'Only when it is shown first', if(is_b, naive_winrate_B_b_first, 1 - naive_winrate_B_a_first), null, null from own
)

select label, winrate as estimate, winrate_low as low, winrate_high as high, place = min(place) over () as is_main
from rates
where winrate is not null
order by place
