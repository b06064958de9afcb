{{ config(meta={'empty_without': ['int_judge__labeled_cases']}) }}

with disagreements as (
    select
        cases.experiment_id,
        {{ contract_columns('cases') }},
        {{ qualified('cases', ['criterion', 'task', 'comparison_id']) }},
        {{ case_names('cases') }},
        cases.segment,
        cases.judge_verdict,
        cases.human_verdict,
        cases.score as judge_score,
        cases.human_score,
        coalesce(cases.is_flipped, false) as fits_position,
        coalesce(sign(cases.score - cases.human_score) = cases.length_lean, false) as fits_verbosity,
        coalesce(sign(cases.score - cases.human_score) = cases.format_lean, false) as fits_format,
        coalesce(sign(cases.score - cases.human_score) = cases.family_lean, false) as fits_self_preference,
        {{ qualified('cases', ['is_targeted', 'length_gap', 'format', 'family']) }},
        prompt_topics.topic as prompt_topic,
        failure_topics.topic as failure_topic,
        cases.is_tuned_on
    from {{ ref('int_judge__labeled_cases') }} as cases
    {% for kind in ['prompt', 'failure'] %}
        left join {{ ref('int_judge__topic_matches') }} as {{ kind }}_topics
            on
                {{ kind }}_topics.status = 'used' and {{ kind }}_topics.kind = '{{ kind }}'
                and {{ same_keys('cases', kind ~ '_topics', case_keys()) }}
    {% endfor %}
    where cases.judge_verdict <> cases.human_verdict
)

select
    experiment_id,
    {{ contract_columns('disagreements') }},
    {{ qualified('disagreements', ['criterion', 'task', 'comparison_id', 'model_a', 'model_b', 'pair_id', 'model', 'item_id']) }},
    {{ qualified('disagreements', ['segment', 'judge_verdict', 'human_verdict', 'judge_score', 'human_score']) }},
    {{ qualified('disagreements', ['fits_position', 'fits_verbosity', 'fits_format', 'fits_self_preference']) }},
    {{ qualified('disagreements', ['is_targeted', 'length_gap', 'format', 'family', 'prompt_topic', 'failure_topic']) }},
    nullif(concat_ws(
        ', ',
        case when fits_position then 'position' end,
        case when fits_verbosity then 'verbosity' end,
        case when fits_format then 'format' end,
        case when fits_self_preference then 'self_preference' end
    ), '') as consistent_biases,
    is_tuned_on
from disagreements
