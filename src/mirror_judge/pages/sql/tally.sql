{% import '_shared.sql' as shared with context %}
with pairs as (
    select comparison_id, score_B, scored_by from judge_pair_verdicts
    union all select panel_id, score_B, scored_by from judge_panel_verdicts
),

results as (
    select case if(is_b, score_B, 1 - score_B) when 1 then 'win' when 0.5 then 'tie' when 0 then 'loss' else 'unscored' end as result,
        scored_by, count(*) as pairs, sum(if(is_b, score_B, 1 - score_B)) as points
    from pairs inner join {{ shared.parts() }} using (comparison_id)
    group by all
)

select *, sum(points) over () as all_points, sum(pairs) filter (result <> 'unscored') over () as scored_pairs from results
order by scored_by desc nulls last, list_position(['win', 'tie', 'loss'], result)
