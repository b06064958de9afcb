{% import '_shared.sql' as shared with context %}
with results as (
    select {{ shared.result('score_B', 'candidate_side') }} as result, scored_by, count(*) as pairs
    from {{ shared.any_pairs() }} inner join {{ shared.parts() }} using (comparison_id)
    group by result, scored_by
)

select *, pairs * case result when 'win' then 1e0 when 'tie' then 0.5e0 when 'loss' then 0e0 end as points,
    sum(points) over () as all_points, sum(pairs) filter (result <> 'unscored') over () as scored_pairs from results
order by scored_by desc nulls last, list_position(['win', 'tie', 'loss'], result)
