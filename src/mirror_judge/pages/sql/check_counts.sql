select replace(replace(mark, 'mitigated', 'corrected for'), '_', ' ') as label, count(*) as estimate, 0 as low, count(*) as high, mark = 'fail' as is_main, mark
from ({% include '_checks.sql' %})
group by mark, severity
order by severity
