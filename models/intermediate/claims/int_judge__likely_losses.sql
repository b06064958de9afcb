-- The tests for a likely loss in each claim on scores: of its mean, and of three tails that a level mean may hide.
-- Identical responses must score alike, so a gap either way among those shows two judges.
-- The test flips the signs of the prompts' differences. With trials, it is made within items.
{{ config(meta={'empty_without': ['int_judge__item_contrasts']}) }}

with cases as (
    select
        {{ qualified('items', ['claim_id', 'prompt_id', 'weight']) }},
        measure,
        case measure
            when 'mean' then gain
            when 'passes' then pass_gain
            when 'identical' then case when is_identical and not has_other_evidence and candidate_fault is null then gain end
            when 'all_trials' then round(candidate_pass_all - incumbent_pass_all, 12)
            -- One trial strays further than the mean of five.
            else case when candidate_trials = incumbent_trials then if(abs(gain) >= 0.5e0, sign(gain), 0) end
        end as gain,
        case measure
            when 'mean' then {{ dealt_variance('gain', 'candidate_trial_variance', 'incumbent_trial_variance') }}
            when 'passes' then {{ dealt_variance(
                'pass_gain', 'candidate_pass_rate * (1 - candidate_pass_rate)', 'incumbent_pass_rate * (1 - incumbent_pass_rate)'
            ) }}
        end as variance
    from {{ ref('int_judge__item_contrasts') }} as items
    cross join (values ('mean'), ('passes'), ('all_trials'), ('large_moves'), ('identical')) as measures (measure)
),

tests as (
    {{ sign_flips('cases', ['claim_id', 'measure'], 'variance') }}
)

select
    matchups.claim_id as flipped_id,
    {% for measure in ['mean', 'passes', 'all_trials', 'large_moves'] %}
        min({{ loss_p_value('z') }}) filter (
            where measure = '{{ measure }}' and (abs(mean) > margin + 1e-9 or measure in ('passes', 'large_moves'))
        ) as {{ measure }}_p_value,
    {% endfor %}
    max(case when measure = 'identical' and abs(z) > 3.1e0 and abs(mean) > margin then mean end) as identical_gap,
    -- A criterion on which nothing differs can raise no alarm, and needs no share of them.
    greatest(1, count(case when not is_part then max(case when measure = 'mean' then z end) end) over (partition by launch_id))
        as moving_claims
from {{ ref('int_judge__score_matchups') }} as matchups
inner join tests on matchups.claim_id = tests.claim_id
group by matchups.claim_id, launch_id, is_part
