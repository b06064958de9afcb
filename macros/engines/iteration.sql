{# The two computations that repeat until they settle. DuckDB recurses. Spark cannot aggregate in a recursion, so it folds an array. #}

{# From links (field, a, b) to each model with the first name among those that it is linked to: field, model, root. #}
{% macro connected_models(links) %}
    {{ return(adapter.dispatch('connected_models', 'mirror_judge')(links)) }}
{% endmacro %}

{% macro default__connected_models(links) %}
    select field, node.model, node.root
    from (
        select field, aggregate(
            links, transform(models, model -> named_struct('model', model, 'root', model)),
            (nodes, link) -> transform(
                array(transform(filter(nodes, node -> node.model in (link.a, link.b)), node -> node.root)),
                roots -> transform(nodes, node -> named_struct('model', node.model, 'root', if(array_contains(roots, node.root), array_min(roots), node.root)))
            )[0]
        ) as nodes
        from (select field, collect_list(struct(a, b)) as links, array_union(collect_set(a), collect_set(b)) as models from {{ links }} group by field)
    )
    lateral view explode(nodes) as node
{% endmacro %}

{% macro duckdb__connected_models(links) %}
    with recursive
    both_ways as (select field, a, b from {{ links }} union all select field, b as a, a as b from {{ links }}),
    reach as (
        select field, a as model, a as root from both_ways group by all having a < min(b)
        union
        select reach.field, b as model, root from reach inner join both_ways on reach.field = both_ways.field and model = a
    )
    select field, model, min(root) as root from reach group by all
{% endmacro %}


{#
    From cells (fit, a, b, x, f, n, points) to fit, place, strength and is_converged. Places 1 and up are models, -1 is x and 0 is f.
    Each step is the gradient over a bound on the curvature, centred, with Nesterov's momentum, which starts anew when it points uphill.
#}
{% macro fit_strengths(cells, max_steps) %}
    {%- set ridge, tolerance = '0.01e0', '1e-7' %}
    {%- set formulas = {
        'chance': mirror_judge.logistic('%s'),
        'terms': '(2 + abs(sign(%(cell)s.x)) + abs(%(cell)s.f))',
        'move': 'greatest(-1, least(1, (%(slope)s - ' ~ ridge ~ ' * %(ahead)s) / (%(curve)s + ' ~ ridge ~ ')))',
        'tolerance': tolerance,
    } %}
    {{ return(adapter.dispatch('fit_strengths', 'mirror_judge')(cells, max_steps, formulas)) }}
{% endmacro %}

{% macro default__fit_strengths(cells, max_steps, formulas) %}
    {%- set gap = 's.ahead[c.b + 1] - s.ahead[c.a + 1] + s.ahead[0] * c.x + s.ahead[1] * c.f' %}
    {#- Spark has no let, so transform(array(value), name -> body)[0] stands in. #}
    select fit, slot - 1 as place, strength, state.is_done as is_converged
    from (
        select fit, aggregate(
            sequence(1, {{ max_steps }}),
            named_struct('v', transform(terms, t -> 0e0), 'ahead', transform(terms, t -> 0e0), 'run', 0e0, 'is_done', false),
            (s, step) -> if(s.is_done, s, transform(
                array(transform(terms, (own, i) -> aggregate(
                    own, array(0e0, 0e0),
                    (sums, c) -> transform(array({{ formulas.chance % gap }}), p -> array(
                        sums[0] + c.weight * (c.points - c.n * p), sums[1] + c.weight * c.weight * c.n * p * (1 - p) * {{ formulas.terms % {'cell': 'c'} }}
                    ))[0],
                    sums -> s.ahead[i] + {{ formulas.move % {'slope': 'sums[0]', 'curve': 'sums[1]', 'ahead': 's.ahead[i]'} }}
                ))),
                moved -> transform(
                    array(aggregate(slice(moved, 3, size(moved)), 0e0, (total, v) -> total + v) / (size(moved) - 2)),
                    centre -> transform(array(transform(moved, (v, i) -> v - if(i > 1, centre, 0e0))), next -> transform(
                        array(if(aggregate(transform(next, (v, i) -> (v - s.ahead[i]) * (v - s.v[i])), 0e0, (total, v) -> total + v) < 0, 0e0, s.run + 1)),
                        run -> named_struct(
                            'v', next, 'ahead', transform(next, (v, i) -> v + run / (run + 3) * (v - s.v[i])), 'run', run,
                            'is_done', array_max(transform(next, (v, i) -> abs(v - s.ahead[i]))) < {{ formulas.tolerance }}
                        )
                    )[0])[0]
                )[0]
            )[0])
        ) as state
        from (
            select fit, transform(array_sort(collect_list(struct(place, own))), one -> one.own) as terms
            from (
                select fit, place, filter(collect_list(struct(a, b, x, f, n, points, weight)), c -> c.weight <> 0) as own
                from {{ cells }}
                lateral view inline(array(struct(-1 as p, x as w), struct(0 as p, f as w), struct(a as p, -1e0 as w), struct(b as p, 1e0 as w))) as place, weight
                group by fit, place
            )
            group by fit
        )
    )
    lateral view posexplode(state.v) as slot, strength
{% endmacro %}

{% macro duckdb__fit_strengths(cells, max_steps, formulas) %}
    with recursive
    cells as materialized (from {{ cells }}),
    state as (
        select fit, unnest(range(-1, max(b) + 1)) as place, 0e0 as v, 0e0 as ahead, 0 as run, 0 as step, false as is_done from cells group by fit
        union all (
            with
            live as (from state where not is_done and step < {{ max_steps }}),
            styles as (select fit, sum(ahead) filter (place = -1) as of_x, sum(ahead) filter (place = 0) as of_f from live group by fit),
            errors as materialized (
                select cells.*, {{ formulas.chance % 'other.ahead - one.ahead + of_x * x + of_f * f' }} as p,
                    points - n * p as slope, n * p * (1 - p) * {{ formulas.terms % {'cell': 'cells'} }} as curve
                from cells
                inner join styles on cells.fit = styles.fit
                inner join live as one on cells.fit = one.fit and a = one.place
                inner join live as other on cells.fit = other.fit and b = other.place
            ),
            sums as (
                select fit, place, sum(weight * slope) as slope, sum(weight * weight * curve) as curve
                from (
                    {% for place, weight in [('-1', 'x'), ('0', 'f'), ('a', '-1e0'), ('b', '1e0')] -%}
                    select fit, {{ place }} as place, {{ weight }} as weight, slope, curve from errors where weight <> 0 {{ 'union all' if not loop.last }}
                    {% endfor %}
                )
                group by fit, place
            ),
            moved as (
                select live.*, ahead + {{ formulas.move % {'slope': 'coalesce(slope, 0)', 'curve': 'coalesce(curve, 0)', 'ahead': 'ahead'} }} as target
                from live left join sums using (fit, place)
            ),
            centred as (select *, target - if(place > 0, avg(target) filter (place > 0) over (partition by fit), 0) as next from moved),
            judged as (
                select *, if(sum((next - ahead) * (next - v)) over (partition by fit) < 0, 0, run + 1) as next_run,
                    max(abs(next - ahead)) over (partition by fit) < {{ formulas.tolerance }} as has_settled
                from centred
            )
            select fit, place, next as v, next + next_run / (next_run + 3) * (next - judged.v) as ahead, next_run as run, step + 1 as step,
                has_settled as is_done
            from judged
        )
    )
    select fit, place, v as strength, is_done as is_converged from state where is_done or step = {{ max_steps }}
{% endmacro %}


{# A row for each name in a list that has a comma and a space between its names. #}
{% macro each_listed(names) %}
    {{ return(adapter.dispatch('each_listed', 'mirror_judge')(names)) }}
{% endmacro %}

{% macro default__each_listed(names) -%}
    explode(split({{ names }}, ', '))
{%- endmacro %}

{% macro duckdb__each_listed(names) -%}
    unnest(string_split({{ names }}, ', '))
{%- endmacro %}
