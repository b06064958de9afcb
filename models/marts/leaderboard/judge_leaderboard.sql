{{ config(meta={'empty_without': ['int_judge__ratings']}) }}
{% set keys = scoring_keys() %}

with ratings as (
    select * from {{ ref('int_judge__ratings') }}
),

misfits as (
    select distinct {{ (keys + ['model_a']) | join(', ') }} from {{ ref('judge_head_to_head') }}
    where is_misfit
),

upsets as (
    select distinct {{ (keys + ['model_a']) | join(', ') }} from {{ ref('judge_head_to_head') }}
    where is_misfit and observed_winrate_B_low > 0.5e0 and predicted_winrate_B < 0.5e0
),

failures as (
    select distinct {{ (keys + ['check_name']) | join(', ') }} from {{ ref('int_judge__audit_checks') }}
    where task = 'pairwise' and status = 'fail' and not is_mitigated
),

audits as (
    select
        {{ keys | join(', ') }},
        {{ joined('check_name', ', ', 'check_name') }} as failed_checks
    from failures
    group by {{ keys | join(', ') }}
),

models as (
    select
        judge.*,
        {% for part in ['', '_low', '_high'] %}
            case when doubted.has_overlap then style.rating{{ part }} end as style_controlled_rating{{ part }},
        {% endfor %}
        {{ estimate_columns('people', 'rating', 'human_rating') }},
        people.rank as human_rank,
        people.board as human_board,
        -- Ranks among the models that both rated, equal ones at their mean.
        {% for name in ['judge', 'people'] %}
            rank() over (partition by judge.board, people.board order by {{ name }}.rank)
            + count(*) over (partition by judge.board, people.board, {{ name }}.rank) / 2 as {{ name }}_place,
        {% endfor %}
        sum(judge.scored_pairs) over (partition by judge.board) as board_pairs,
        count(*) over (partition by judge.board) as board_size,
        sum(if(judge.rank_best = 1, 1, 0)) over (partition by judge.board) - 1 as rivals,
        judge.scored_pairs < {{ min_prompts() }} as provisional,
        nullif(concat_ws(', ', doubted.doubts, case when upsets.model_a is not null then 'head_to_head' end), '') as doubts,
        style.model is not null as has_styles
    from ratings as judge
    {% for kind in ['style', 'people'] %}
        left join ratings as {{ kind }} on {{ kind }}.kind = '{{ kind }}' and {{ same_keys('judge', kind, keys + ['model']) }}
    {% endfor %}
    left join {{ ref('int_judge__rating_doubts') }} as doubted on {{ same_keys('judge', 'doubted', keys + ['model']) }}
    left join upsets on {{ same_keys('judge', 'upsets', keys) }} and judge.model = upsets.model_a
    where judge.kind = 'judge'
),

headed as (
    select
        *,
        case
            when coalesce(rank, 0) <> 1 then null
            when provisional then 'board.provisional'
            when doubts is not null then 'board.doubted'
            else if(rivals > 0, 'board.first_with_rivals', 'board.first')
        end as headline_code
    from models
),

correlations as (
    select
        board,
        human_board,
        covar_pop(judge_place, people_place) / nullif(stddev_pop(judge_place) * stddev_pop(people_place), 0) as spearman
    from models
    where rating is not null and human_rating is not null
    group by board, human_board
    having count(*) > 2
)

select
    models.experiment_id,
    {{ contract_columns('contracts') }},
    {{ qualified('models', ['criterion', 'model', 'component']) }},
    {{ estimate_columns('models', 'rating') }},
    {{ qualified('models', ['rank', 'rank_best', 'rank_worst', 'scored_pairs', 'status']) }},
    {{ estimate_columns('models', 'style_controlled_rating') }},
    {{ estimate_columns('models', 'human_rating') }},
    models.human_rank,
    correlations.spearman as human_rank_correlation,
    misfits.model_a is not null as has_misfit,
    audits.failed_checks,
    nullif(concat_ws(
        ' ',
        case models.status
            when 'not_converged' then {{ message('rating.not_converged') }}
            when 'one_prompt' then {{ message('meeting.one_prompt') }}
            when 'unbeaten' then {{ message('rating.unbeaten') }}
            when 'one_sided' then {{ message('rating.one_sided') }}
            when 'winless' then {{ message('rating.winless') }}
        end,
        case
            when not models.has_styles then {{ message('rating.no_styles') }}
            when models.style_controlled_rating is null then {{ message('rating.no_overlap') }}
        end,
        case when models.human_rating is null then {{ message('rating.no_labels') }} end
    ), '') as reason,
    -- The largest board first, and its best model on top.
    cast(row_number() over (
        order by
            models.board_pairs desc, {{ qualified('models', ['experiment_id', 'criterion', 'contract_id', 'component']) }},
            models.rank asc nulls last, models.model asc
    ) as bigint) as answer_rank,
    models.doubts,
    models.provisional,
    coalesce(models.rank = 1 and models.rivals = 0 and models.doubts is null and not models.provisional, false) as is_first_alone,
    {{ sentences('headline_code', named(
        model='models.model', size=whole_number('board_size'), pairs=counted('models.scored_pairs', 'pair'),
        obstacle="templates['why.' || coalesce(split_part(models.doubts, ', ', 1), 'better')]", rivals=counted('rivals', 'other')
    )) }} as headline
from headed as models
cross join {{ all_templates(ref('int_judge__messages')) }}
inner join {{ ref('judge_contracts') }} as contracts on models.contract_id = contracts.contract_id
left join correlations on {{ same_keys('models', 'correlations', ['board', 'human_board']) }}
left join misfits on {{ same_keys('models', 'misfits', keys) }} and models.model = misfits.model_a
left join audits on {{ same_keys('models', 'audits', keys) }}
