-- Each check counts once for a judge, at its worst. A check that passed anywhere was measured.
with worst as (
    select judge, contract_id, check_name, arg_min(mark, if(mark in ('too_few', 'not_measured'), 100, 0) + severity) as mark
    from ({% include '_checks.sql' %})
    group by all
)

select
    judge,
    {% for name, marks in [('fails', ['fail']), ('warns', ['warn']), ('mitigated', ['mitigated']), ('unmeasured', ['too_few', 'not_measured']), ('passes', ['pass'])] %}
    string_agg(check_name, ', ' order by check_name) filter (mark in {{ marks }}) as {{ name }},
    {% endfor %}
    contract_id
from worst
group by judge, contract_id
order by count(*) filter (mark = 'fail') asc, count(*) filter (mark = 'pass') desc, judge asc, contract_id asc
