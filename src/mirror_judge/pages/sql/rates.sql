with own as (from judge_decisions where comparison_id = $decision),

rates as (
    select 1 as place, if(basis = 'human_corrected', 'Corrected by labels', 'Adjusted for length') as label, winrate, winrate_low, winrate_high
    from own where basis <> 'mirror'
    union all select 2, if(winrate_shown_first + winrate_shown_second is null, 'As judged', 'Both orders'),
        corrected_winrate, corrected_winrate_low, corrected_winrate_high from own
    union all select 3, 'Only when it is shown second', winrate_shown_second, null, null from own
    union all select 4, 'Only when it is shown first', winrate_shown_first, null, null from own
)

select label, winrate as estimate, winrate_low as low, winrate_high as high, place = min(place) over () as is_main
from rates
where winrate is not null
order by place
