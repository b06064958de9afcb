-- What the audit says of one judge, in a line.
select
    string_agg(distinct check_name, ', ' order by check_name) filter (mark = 'fail') as fails,
    string_agg(distinct check_name, ', ' order by check_name) filter (mark = 'warn') as warns,
    2 * count(*) filter (mark in ('too_few', 'not_measured')) > count(*) as is_unchecked
from ({% include '_checks.sql' %})
