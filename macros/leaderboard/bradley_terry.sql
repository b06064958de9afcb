{#
    Ratings, intervals and ranges of rank from a relation with one row per pair. See docs/leaderboard.md.
    A small penalty, a ridge of 0.01, keeps the strengths finite. The rating is 1000 + 400 / ln(10) * strength. The fit takes gradient
    steps, scaled by the curvature and with momentum, until they are under 1e-7 or it has taken 1,000.
    The jackknife leaves out each of 20 groups of prompts. Ranges of rank count the models that clearly differ, after Bonferroni's
    correction. Style control needs 10 pairs of similar length, which must be a twentieth of a model's pairs.
#}
{% macro bradley_terry(
    relation, model_a='model_a', model_b='model_b', score_B='score_B', group_by=[], cluster_by=none, length_gap='0', format_gap='0', max_steps=1000
) %}
    with
    bt_refits as ({{ mirror_judge.strength_refits(relation, model_a, model_b, score_B, group_by, cluster_by, length_gap, format_gap, max_steps) }}),
    bt_gaps as ({{ mirror_judge.strength_gaps('bt_refits') }})
    select * from ({{ mirror_judge.ratings('bt_refits', 'bt_gaps', group_by) }}) as bt_ratings
{% endmacro %}


{#
    Each model's strength in the fit to all pairs (left_out is -1), and in the fits that each leave out one bucket of prompts.
    A board is a group's models that met, even through others.
#}
{% macro strength_refits(relation, model_a, model_b, score_B, group_by, cluster_by, length_gap='0', format_gap='0', max_steps=1000) %}
    {%- set keys, same_group = mirror_judge.leading_keys(group_by), mirror_judge.same_group %}
    with
    bt_pairs as (
        select {{ keys }} least(a, b) as a, greatest(a, b) as b, if(a < b, y, 1 - y) as y, if(a < b, x, -x) as x, if(a < b, f, -f) as f, prompt
        from (
            select
                {{ keys }} {{ model_a }} as a, {{ model_b }} as b, cast({{ score_B }} as double) as y,
                coalesce(cast({{ length_gap }} as double), 0) as x, coalesce(cast({{ format_gap }} as double), 0) as f,
                cast({{ cluster_by or 'row_number() over (order by ' ~ [model_a, model_b, score_B, length_gap ~ ' + 0', format_gap ~ ' + 0'] | join(', ') ~ ')' }} as string) as prompt
            from {{ relation }}
        ) as given
        where a <> b and y is not null
    ),

    -- Length gaps within 0.05 share a cell, at their mean.
    bt_tallies as (
        select {{ keys }} a, b, round(20 * x) as bin, f, bucket, 1e0 * count(*) as n, sum(y) as points, sum(x) as x_sum
        from (select *, (dense_rank() over (partition by {{ keys }} true order by md5(prompt)) - 1) % 20 as bucket from bt_pairs) as bucketed
        group by {{ keys }} a, b, round(20 * x), f, bucket
    ),

    bt_links as (select *, dense_rank() over (order by {{ keys }} 1 + 1) as field from (select distinct {{ keys }} a, b from bt_tallies) as met),

    bt_roots as ({{ mirror_judge.connected_models('bt_links') }}),

    bt_models as (
        select
            fields.*, model,
            dense_rank() over (order by fields.field, root) as board,
            cast(row_number() over (partition by fields.field, root order by model) as int) as place,
            dense_rank() over (partition by fields.field order by size desc, root) as component
        from (select *, count(*) over (partition by field, root) as size from bt_roots) as sized
        inner join (select distinct {{ keys }} field from bt_links) as fields on sized.field = fields.field
    ),

    bt_placed as (
        select one.board, one.place as a, other.place as b, bin, f, bucket, n, points, x_sum
        from bt_tallies
        inner join bt_models as one on {{ same_group('bt_tallies', 'one', group_by) }} and bt_tallies.a = one.model
        inner join bt_models as other on one.board = other.board and bt_tallies.b = other.model
    ),

    bt_totals as (
        select board, a, b, bin, f, sum(n) as n, sum(points) as points, sum(x_sum) / sum(n) as x from bt_placed group by board, a, b, bin, f
    ),

    bt_fits as (
        select *, 32 * board + left_out + 1 as fit
        from (select board, bucket as left_out from bt_placed union distinct select board, -1 as left_out from bt_placed) as refits
    ),

    bt_cells as (
        select fit, bt_totals.a, bt_totals.b, x, bt_totals.f,
            bt_totals.n - coalesce(bt_placed.n, 0) as n, bt_totals.points - coalesce(bt_placed.points, 0) as points
        from bt_totals
        inner join bt_fits on bt_totals.board = bt_fits.board
        left join bt_placed
            on {{ mirror_judge.same_keys('bt_totals', 'bt_placed', ['board', 'a', 'b', 'bin', 'f']) }} and bt_fits.left_out = bt_placed.bucket
    ),

    bt_strengths as ({{ mirror_judge.fit_strengths('bt_cells', max_steps) }}),

    -- A bloc is the models that have taken points from each other, even through others. No refit shifts one that only won or only lost.
    bt_ties as (select board as field, a, b from bt_totals group by board, a, b having sum(points) between 1e-9 and sum(n) - 1e-9),

    bt_tied as ({{ mirror_judge.connected_models('bt_ties') }}),

    bt_blocs as (
        select bt_models.board, place, coalesce(bt_tied.root, place) as bloc
        from bt_models left join bt_tied on bt_models.board = bt_tied.field and bt_models.place = bt_tied.model
    ),

    bt_records as (
        select
            sides.board, sides.place, own.bloc, cast(sum(n) as bigint) as scored_pairs, sum(points) as points,
            sum(sum(if(own.bloc = other.bloc, 0, n))) over (partition by sides.board, own.bloc) as cross_pairs,
            sum(sum(if(own.bloc = other.bloc, 0, points))) over (partition by sides.board, own.bloc) as cross_points,
            count(*) over (partition by sides.board, own.bloc) as bloc_size,
            count(*) over (partition by sides.board) as board_size
        from (
            select board, b as place, a as opponent, n, points from bt_totals
            union all
            select board, a as place, b as opponent, n, n - points as points from bt_totals
        ) as sides
        inner join bt_blocs as own on sides.board = own.board and sides.place = own.place
        inner join bt_blocs as other on sides.board = other.board and sides.opponent = other.place
        group by sides.board, sides.place, own.bloc
    ),

    bt_rated as (
        select
            {{ mirror_judge.leading_keys(group_by, 'bt_models') }} bt_models.board, component, model, left_out, strength, is_converged, scored_pairs,
            bloc, case when cross_points not between 1e-9 and cross_pairs - 1e-9 and cross_pairs > 0 then cross_pairs end as one_sided_pairs,
            case
                when points < 1e-9 then 'winless'
                when points > scored_pairs - 1e-9 then 'unbeaten'
                when cross_points not between 1e-9 and cross_pairs - 1e-9 and least(bloc_size, board_size - bloc_size) > 1 then 'one_sided'
            end as record,
            case when scored_pairs >= {{ mirror_judge.min_prompts() }} then strength end as settled_strength
        from bt_models
        inner join bt_records on {{ mirror_judge.same_keys('bt_models', 'bt_records', ['board', 'place']) }}
        inner join bt_fits on bt_models.board = bt_fits.board
        inner join bt_strengths on bt_fits.fit = bt_strengths.fit and bt_models.place = bt_strengths.place
    )

    -- The centre is that of the models with enough pairs, so that a provisional one moves no other's rating or interval.
    select
        {{ keys }} board, component, model, left_out, is_converged, scored_pairs, bloc, one_sided_pairs, record,
        strength - if(count(settled_strength) over (partition by board, left_out) > 1, avg(settled_strength) over (partition by board, left_out), 0)
            as strength
    from bt_rated
{% endmacro %}
