select request_id, case when swapped then 'BA' else 'AB' end as shown, pick
from {{ source('evals', 'judgments') }}
