-- Every doubt about a claim, as the cases that it touches and what they would be if it were true. The other cases stay as they are.
-- A lead must survive each, or the doubt's `gate` blocks. `touched` is what the row adds to the count of cases in doubt.

-- Identical responses tie, and so does a suspect case that the candidate won.
select
    {{ contrast_keys() | join(', ') }},
    'sound_responses' as scenario,
    'responses' as gate,
    if(candidate_fault = 'identical' and incumbent_fault = 'identical', 0e0, least(gain, 0e0)) as gain,
    prompt_id,
    1e0 as weight,
    1e0 as touched
from {{ ref('int_judge__contrasts') }}
where gain is not null and coalesce(candidate_fault, incumbent_fault) is not null

union all

-- Suspect cases are left out, as wins over a broken incumbent may hide a loss on the rest. It has no gate: a loss blocks by itself.
select
    {{ contrast_keys() | join(', ') }},
    'sound_only' as scenario,
    {{ nulls(['gate', 'gain']) }},
    prompt_id,
    1e0 as weight,
    1e0 as touched
from {{ ref('int_judge__contrasts') }}
where gain is not null and coalesce(candidate_fault, incumbent_fault) is not null

union all

select
    {{ contrast_keys() | join(', ') }},
    'missing_lost' as scenario,
    'missing_pairs' as gate,
    gain,
    prompt_id,
    weight,
    weight as touched
from {{ ref('int_judge__missing_cases') }}

union all

select
    {{ (contrast_keys() + ['scenario']) | join(', ') }},
    'repeats' as gate,
    gain,
    prompt_id,
    weight,
    touched
from {{ ref('int_judge__repeated_cases') }}
