title: Simulator

variables:
  truth: {input: slider, label: B's true win rate (%), min: 5, max: 95, step: 1, default: 55}
  bias: {input: slider, label: Bias to the first slot (points), min: -40, max: 40, step: 1, default: 20}
  pairs: {input: slider, min: 50, max: 5000, step: 50, default: 500}

queries:
  # The mean and spread of what compare_strategies simulates, in closed form, so that a slider answers at once.
  strategies: |
    with chances as (
        select {{ truth }} / 100 as truth, {{ pairs }} as pairs,
            least(1, greatest(0, ({{ truth }} - {{ bias }}) / 100)) as a_first,
            least(1, greatest(0, ({{ truth }} + {{ bias }}) / 100)) as b_first,
            (a_first + b_first) / 2 as mean
    ),
    runs as (
        select truth, pairs,
            unnest(['Always A first', 'Always B first', 'Random order', 'Mirror']) as label,
            unnest([1, 1, 1, 2]) * pairs as calls,
            unnest([a_first, b_first, mean, mean]) as estimate,
            unnest([0, 0, 0, abs(b_first - a_first)]) as ties,
            generate_subscripts([1, 2, 3, 4], 1) as place
        from chances
    )
    select truth, label, calls::int || ' calls' as detail, estimate,
        sqrt(greatest(0, estimate * (1 - estimate) - ties / 4) / pairs) as spread,
        greatest(0, estimate - 1.96 * spread) as low, least(1, estimate + 1.96 * spread) as high,
        case
            when low >= truth - 0.05 and high <= truth + 0.05 then 'stays within 5 points'
            when abs(estimate - truth) > 0.05 then 'wrong on average'
            else 'may miss by over 5 points'
        end as note
    from runs
    order by place

charts:
  strategies:
    query: strategies
    type: custom
    template: intervals
    title: What four ways of ordering the responses would report
    subtitle: The dashed line is the truth and the grey band 5 points either side. 95% of runs land on each bar.
    options: {reference_column: truth, band: 0.05, format: ".1%", empty: Choose the settings above.}
    style: {min_height: 300, max_height: 300}

rows:
  - text: This page is simulated, and reads none of your data.
  - strategies
