-- Every doubt about a claim, as the cases that it touches and what they would be if it were true. The other cases stay as they are.
-- A lead must survive each, or the doubt's `gate` blocks. `touched` is what the row adds to the count of cases in doubt.
-- A doubt that is even-handed has a `loss_level`: it also blocks where, at that level, it shows a loss.

-- Identical responses tie, and so does a suspect case that the candidate won. People can clear a canned response, and no other.
select
    {{ contrast_keys() | join(', ') }},
    scenarios.scenario,
    'responses' as gate,
    if(candidate_fault = 'identical' and incumbent_fault = 'identical', 0e0, least(gain, 0e0)) as gain,
    prompt_id,
    weight,
    weight as touched,
    null as loss_level
from {{ ref('int_judge__contrasts') }}
cross join (values ('sound_responses', ''), ('whole_responses', 'canned')) as scenarios (scenario, excused)
where gain is not null and (candidate_fault <> scenarios.excused or incumbent_fault <> scenarios.excused)

union all

-- Where the log says how much each verdict weighs, narrow wins must not hide heavy losses.
select
    {{ qualified('members', ['claim_id', 'is_swapped']) }},
    pairs.pair_id as case_id,
    'weighted' as scenario,
    'run' as gate,
    if(members.has_candidate_as_b, 1, -1) * (2 * if(pairs.scored_by = 'floor', pairs.score_B, pairs.weighted_score_B) - 1) as gain,
    pairs.prompt_id,
    coalesce(pairs.verdict_weight / avg(pairs.verdict_weight) over (partition by members.claim_id), 1e0) as weight,
    1e0 as touched,
    null as loss_level
from {{ ref('int_judge__members') }} as members
inner join {{ ref('judge_pair_verdicts') }} as pairs on members.comparison_id = pairs.comparison_id
where
    pairs.score_B is not null and members.comparison_id in (
        select weighed.comparison_id from {{ ref('judge_pair_verdicts') }} as weighed
        where weighed.verdict_weight <> weighed.used_calls and weighed.verdict_weight > 0
    )

union all

-- Suspect cases are left out, as wins over a broken incumbent may hide a loss on the rest. It has no gate: a loss blocks by itself.
select
    {{ contrast_keys() | join(', ') }},
    'sound_only' as scenario,
    {{ nulls(['gate', 'gain']) }},
    prompt_id,
    weight,
    weight as touched,
    null as loss_level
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
    weight as touched,
    null as loss_level
from {{ ref('int_judge__missing_cases') }}

union all

select
    {{ (contrast_keys() + ['scenario']) | join(', ') }},
    'repeats' as gate,
    gain,
    prompt_id,
    weight,
    touched,
    null as loss_level
from {{ ref('int_judge__repeated_cases') }}

union all

select
    claim_id,
    false as is_swapped,
    case_id,
    scenario,
    'repeats' as gate,
    gain,
    prompt_id,
    weight,
    weight as touched,
    {{ alarm_budget(0.1) }} as loss_level
from {{ ref('int_judge__uneven_tries') }}

union all

-- Scores past the bad end of the scale are taken as written. One alone is a stray value.
select
    claim_id,
    false as is_swapped,
    case_id,
    'off_scale' as scenario,
    'coverage' as gate,
    coalesce(candidate_score, candidate_stray_score) - coalesce(incumbent_score, incumbent_stray_score) as gain,
    prompt_id,
    weight,
    weight as touched,
    1e0 as loss_level
from {{ ref('int_judge__item_contrasts') }}
where coalesce(candidate_stray_score, incumbent_stray_score) is not null
qualify count(candidate_stray_score) over (partition by claim_id) > 1 + count(incumbent_stray_score) over (partition by claim_id)
