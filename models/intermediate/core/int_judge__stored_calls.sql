-- The one scan of the log, without its texts. A number joins and groups faster than seven keys.
{{ config(meta={'empty_without': ['int_judge__classified_calls'], 'is_sparse': true}) }}

select
    {{ row_hash(comparison_keys()) }} as comparison_key,
    {{ (comparison_keys() + call_columns()) | join(', ') }},
    prompt_id,
    prompt_text_id,
    cascade_name{{ and_carried() }},
    {{ pair_traits() | join(', ') }},
    {{ floor_results_in_scope('calls') }}
from {{ ref('int_judge__classified_calls') }} as calls
