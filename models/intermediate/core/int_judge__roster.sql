-- The roster for each experiment, criterion and task. An entry that leaves out its rubric or hash means the judge's latest contract.
-- Without a roster, the cascade that the latest call names is one.
{% set question = question_keys() | join(', ') %}
{% set names_a_cascade = 'experiment_id in (select calls.experiment_id from %s as calls where calls.cascade_name is not null)' %}
{% set by_time = 'cast(%s as ' ~ string_type() ~ ') || cascade_name' %}

with entries as (
    {{ setting_rows('judge_roster', contract_keys() + ['kind']) }}
),

logged as (
    {% for source, task in [(ref('int_judge__stored_calls'), 'pairwise'), (ref('stg_judge__score_log'), 'pointwise')] %}
        select
            {{ (['experiment_id', 'criterion'] + contract_keys()) | join(', ') }},
            '{{ task }}' as task,
            max(judged_at) as last_used_at,
            max(case when cascade_name is not null then judged_at end) as last_cascaded_at,
            {{ value_at_most('cascade_name', by_time % 'judged_at') }} as cascade_name
        from {{ source }}
        where {{ 'true' if setting('judge_roster') else names_a_cascade % source }}
        group by {{ (['experiment_id', 'criterion'] + contract_keys()) | join(', ') }}
        {{ 'union all' if loop.first }}
    {% endfor %}
),

named as (
    select
        {{ question }},
        {{ value_at_most('cascade_name', by_time % 'last_cascaded_at') }} as cascade_name
    from logged
    where not {{ flag_setting('judge_roster') }}
    group by {{ question }}
    having max(last_cascaded_at) = max(last_used_at)
),

rubrics as (
    {{ rubric_criteria() }}
),

questions as (
    select
        coalesce(pairs.target_experiment_id, {{ unnamed('experiment_id') }}) as experiment_id,
        coalesce(pairs.criterion, rubrics.name, {{ unnamed('criterion') }}) as criterion,
        'pairwise' as task
    from {{ ref('int_judge__pair_matches') }} as pairs
    left join rubrics on pairs.criterion is null
    union distinct
    select
        experiment_id,
        criterion,
        'pointwise' as task
    from {{ ref('stg_judge__items') }}
    union distinct
    select {{ question }} from logged
),

asked as (
    select
        questions.*,
        {{ qualified('entries', ['place', 'kind', 'judge_model_id', 'rubric_version']) }},
        {{ roster_hash('entries', 'questions.criterion') }} as prompt_template_hash
    from questions
    cross join entries
    where {{ roster_serves('entries', 'questions.criterion') }} and (entries.kind <> 'nli' or questions.task = 'pointwise')

    union all

    select
        {{ qualified('named', question_keys()) }},
        places.n as place,
        'logged' as kind,
        split_part(named.cascade_name, ' > ', places.n) as judge_model_id,
        'unknown' as rubric_version,
        'unknown' as prompt_template_hash
    from named
    cross join (values (1), (2), (3), (4), (5), (6), (7), (8), (9)) as places (n)
    where split_part(named.cascade_name, ' > ', places.n) <> ''
),

resolved as (
    select
        {{ qualified('asked', question_keys() + ['place', 'kind', 'judge_model_id']) }},
        coalesce(logged.rubric_version, asked.rubric_version) as rubric_version,
        coalesce(logged.prompt_template_hash, asked.prompt_template_hash) as prompt_template_hash,
        row_number() over (
            partition by {{ qualified('asked', question_keys()) }}, asked.place
            order by
                {{ same_keys('asked', 'logged', contract_keys()) }} desc, logged.last_used_at desc nulls last,
                logged.rubric_version desc, logged.prompt_template_hash desc
        ) as preference
    from asked
    left join logged
        on
            {{ same_keys('asked', 'logged', question_keys() + ['judge_model_id']) }}
            and asked.rubric_version in ('unknown', logged.rubric_version)
            and asked.prompt_template_hash in ('unknown', logged.prompt_template_hash)
),

contracts as (
    select
        {{ (question_keys() + contract_keys()) | join(', ') }},
        {{ stable_id(contract_keys()) }} as contract_id,
        min(kind) as kind,
        row_number() over (partition by {{ question }} order by min(place)) as place
    from resolved
    where preference = 1
    group by {{ (question_keys() + contract_keys()) | join(', ') }}
),

teams as (
    select
        {{ question }},
        count(*) as judge_count,
        bool_or(kind in ('nli', 'logged')) as must_cascade,
        {{ joined('judge_model_id', ' > ', 'place') }} as cascade_name,
        left(md5({{ joined('contract_id', ' ', 'place') }}), 12) as cascade_hash
    from contracts
    group by {{ question }}
)

{% set is_ambiguous = (setting('judge_escalation') == 'ambiguous') | lower %}
select
    contracts.*,
    {{ qualified('teams', ['judge_count', 'cascade_name', 'cascade_hash']) }},
    {{ stable_id(['teams.cascade_name', "'cascade'", 'teams.cascade_hash']) }} as cascade_id,
    teams.judge_count > 1 and (teams.must_cascade or {{ is_ambiguous }}) as is_cascade,
    -- In a launch experiment every judge sees every case, and the cascade is only reported.
    teams.judge_count > 1 and (
        teams.must_cascade or ({{ is_ambiguous }} and not {{ is_listed('contracts.experiment_id', 'judge_launch_experiments') }})
    ) as is_stage
from contracts
inner join teams on {{ same_keys('contracts', 'teams', question_keys()) }}
