{{ config(meta={'empty_without': ['int_judge__strengths']}) }}

with refits as (
    select * from {{ ref('int_judge__strengths') }}
    where kind = 'judge'
),

gaps as (
    {{ strength_gaps('refits') }}
),

pooled as (
    select
        {{ qualified('pairs', scoring_keys() + ['prompt_id']) }},
        {{ models_in_name_order('pairs') }},
        if(pairs.model_a < pairs.model_b, pairs.score_B, 1 - pairs.score_B) as score
    from {{ ref('int_judge__battles') }} as pairs
),

observed as (
    {{ mean_intervals('pooled', {'rate': 'score'}, scoring_keys() + ['one_model', 'other_model'], 'prompt_id') }}
),

boards as (
    select distinct {{ (scoring_keys() + ['board', 'component']) | join(', ') }} from refits
),

compared as (
    select
        boards.*,
        {{ qualified('gaps', ['model_a', 'model_b', 'is_converged', 'is_unbounded']) }},
        {% for part, sign in [('', 0), ('_low', -1), ('_high', 1)] %}
            case when gaps.is_converged and ({{ sign }} = 0 or not gaps.is_unbounded) then 1 / (1 + exp(-{{ clip(
                'gap + ' ~ sign ~ ' * ' ~ critical_value('buckets') ~ ' * se' if sign else 'gap', '-30e0', '30e0'
            ) }})) end as predicted{{ part }},
        {% endfor %}
        coalesce(observed.rate_count, 0) as scored_pairs,
        {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] %}
            if(gaps.model_a < gaps.model_b, observed.rate{{ own }}, 1 - observed.rate{{ other }}) as observed{{ own }},
        {% endfor %}
        observed.rate_effective_count as size
    from gaps
    inner join boards on gaps.board = boards.board
    left join observed
        on
            {{ same_keys('boards', 'observed', scoring_keys()) }}
            and observed.one_model = least(gaps.model_a, gaps.model_b) and observed.other_model = greatest(gaps.model_a, gaps.model_b)
),

-- The likelihood ratio of the two rates, which holds up where an upset is rare.
tested as (
    select
        *,
        sqrt(greatest(0, 2 * size * (
            observed * ln(greatest(observed, 1e-12) / predicted) + (1 - observed) * ln(greatest(1 - observed, 1e-12) / (1 - predicted))
        ))) as z,
        count(observed) over (partition by board) / 2 as tests
    from compared
)

select
    tested.experiment_id,
    {{ contract_columns('contracts') }},
    {{ qualified('tested', ['criterion', 'model_a', 'model_b']) }},
    cast(tested.component as bigint) as component,
    {{ estimate_columns('tested', 'predicted', 'predicted_winrate_B') }},
    tested.scored_pairs,
    {{ estimate_columns('tested', 'observed', 'observed_winrate_B') }},
    tested.tests * {{ normal_p_value('z') }} < {{ significance_level() }} as is_misfit,
    case
        when not tested.is_converged then {{ message('meeting.not_converged') }}
        when tested.is_unbounded then {{ message('meeting.unbounded') }}
        when tested.predicted_low is null then {{ message('meeting.one_prompt') }}
        when tested.observed is null then {{ message('meeting.never') }}
    end as reason
from tested
inner join {{ ref('judge_contracts') }} as contracts on tested.contract_id = contracts.contract_id
