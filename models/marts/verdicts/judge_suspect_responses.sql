{{ config(meta={'empty_without': ['int_judge__suspects']}) }}

select
    {{ qualified('suspects', ['experiment_id', 'criterion', 'task']) }},
    {{ case_names('suspects') }},
    case task when 'pairwise' then side end as side,
    kind
from {{ ref('int_judge__suspects') }} as suspects
