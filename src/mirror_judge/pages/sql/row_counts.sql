select input_name || ', ' || replace(status, '_', ' ') as label, sum(row_count)::bigint as estimate, 0 as low, sum(row_count)::bigint as high, status = 'used' as is_main
from judge_row_accounting
group by input_name, status
order by input_name, estimate desc
