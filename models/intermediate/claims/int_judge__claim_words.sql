-- The names and figures that any sentence about a claim may use.
{{ config(meta={'empty_without': ['int_judge__claims']}) }}
{% set scale = ['low', 'high', 'lower_is_better'] %}

with claims as (
    select
        *,
        case
            when candidate_model <> 'unknown' then candidate_model
            when is_pairs then if(is_candidate_b, 'model B', 'model A')
            else 'the model'
        end as candidate,
        if(incumbent_model = 'unknown' and is_pairs, if(is_candidate_b, 'model A', 'model B'), incumbent_model) as incumbent,
        {{ own_difference('gain', 'difference') }},
        case
            when lack = 'few_prompts' and not is_pairs then 'lack.few_shared'
            when lack = 'few_prompts' and error_calls > used_calls then 'lack.few_for_errors'
            else 'lack.' || lack
        end as lack_code,
        case when is_panel then if(is_stage, 'judge.cascade', 'judge.panel') when judge_model_id = 'unknown' then 'judge.unnamed' end
            as judge_code
    from {{ ref('int_judge__claims') }}
),

phrased as (
    select
        *,
        {{ sentences('lack_code', named(
            prompts=whole_number('prompts'), effective=whole_number('floor(effective_prompts + 1e-9)'),
            effective_prompts=counted('floor(effective_prompts)', 'prompt'), basis='basis', lacking='if(items_B = 0, model_b, model_a)'
        )) }} as lack_text,
        {{ sentences("'goal.tally'", named(
            wins=counted('won_cases', 'win'), losses=counted('lost_cases', 'loss', 'losses'),
            ties=counted('scored_cases - won_cases - lost_cases', 'tie')
        )) }} as tally,
        if(basis <> 'mirror' and abs(gain - plain_gain) >= 0.001e0, templates['adjusted.' || basis], '') as adjustment_text,
        coalesce({{ sentences('judge_code', named(judges=whole_number('judge_count'))) }}, judge_model_id)
        || coalesce(' (rubric ' || nullif(nullif(rubric_version, 'unknown'), 'ensemble') || ')', '') as judge
    from claims
    cross join {{ all_templates(ref('int_judge__messages')) }}
)

select
    claim_id as worded_id,
    candidate,
    incumbent,
    judge,
    {{ named(
        candidate='candidate', incumbent='incumbent', judge='judge', lack='lack_text', criterion="nullif(criterion, 'default')",
        quoted=yaml_escaped('criterion'), cases=counted_cases('scored_cases'), rate=interval_text('gain'),
        share=rate_text('gain'), range=range_text('gain'), plain_share=rate_text('plain_gain'), tally='tally', adjusted='adjustment_text',
        plain_rate=interval_text('plain_gain'), shared=counted('shared_items', 'shared item'),
        candidate_score=plain_number(on_own_scale('candidate_mean', scale)), low=plain_number('low'), high=plain_number('high'),
        incumbent_score=plain_number(on_own_scale('incumbent_mean', scale)),
        difference=interval_text('difference', 'plain_number'), allowed=plain_number('(high - low) * margin'), worth=rate_text('margin'),
        candidate_share=percent('candidate_mean'), incumbent_share=percent('incumbent_mean'), best=rate_text('gain_high')
    ) }} as words
from phrased
