-- The mean and spread of what compare_strategies simulates, in closed form. A bias is clipped to what a rate has room for.
with chances as (
    select $truth::double / 100 as truth, ceil($pairs::double) as pairs,
        sign($bias::double) * least(abs($bias::double) / 100, truth, 1 - truth) as bias
),

runs as (
    select truth, bias, place, label, ways.calls * pairs as calls, truth + lean * bias as estimate, case ways.calls when 2 then 2 * abs(bias) end as tie_rate,
        sqrt(greatest(0, estimate * (1 - estimate) - coalesce(tie_rate, 0) / 4) / pairs) as spread
    from chances, (values (1, 'Always A first', 1, -1), (2, 'Always B first', 1, 1), (3, 'Random order', 1, 0), (4, 'Both orders', 2, 0)) as ways (place, label, calls, lean)
)

select label, calls::bigint as calls, estimate, spread, greatest(0, estimate - 1.96 * spread) as low, least(1, estimate + 1.96 * spread) as high, tie_rate,
    case
        when low >= truth - 0.05 and high <= truth + 0.05 then 'Stays within 5 points'
        when abs(estimate - truth) > 0.05 then 'Wrong on average'
        else 'May miss by over 5 points'
    end as note,
    bias, place = 4 as is_main
from runs
order by place
