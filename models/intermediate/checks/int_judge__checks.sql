-- Every gate for every claim and goal, with its status. This last step also puts its codes into words.
{{ config(meta={'empty_without': ['int_judge__leads']}) }}

with answers as (
    {% for question in [
        'is_claim_shown', 'is_test_the_same', 'is_evidence_whole', 'are_cases_sound', 'is_any_part_lost', 'do_others_agree', 'is_judge_fair',
    ] %}
        select * from {{ ref('int_judge__' ~ question) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- A doubt blocks its gate if it undoes the lead, or shows a loss that was hidden.
doubted as (
    select
        {{ qualified('answers', ['claim_id', 'goal', 'gate', 'status', 'evidence', 'remedy', 'caveat']) }},
        gates.gate_order,
        doubts.scenario,
        status <> 'block' and {{ is_undone('answers.goal') }} as is_undone,
        map_concat(words, arguments, {{ doubt_words('doubts') }}) as arguments
    from answers
    inner join {{ ref('int_judge__leads') }} as leads on {{ same_keys('answers', 'leads', ['claim_id', 'goal']) }}
    inner join {{ gate_rows() }} on leads.task = gates.task and answers.gate = gates.gate
    inner join {{ ref('int_judge__claim_words') }} as claim_words on answers.claim_id = claim_words.worded_id
    left join {{ ref('int_judge__estimates') }} as doubts
        on {{ same_keys('answers', 'doubts', ['claim_id', 'gate']) }} and not (doubts.can_people_clear and leads.do_people_confirm)
    -- A model alone has only its minimum to meet.
    where leads.incumbent_model is not null or answers.gate = 'minimum' or (answers.gate = 'direction' and status = 'block')
    qualify row_number() over (partition by answers.claim_id, answers.goal, answers.gate order by doubts.doubt_place) = 1
),

coded as (
    select
        {{ qualified('doubted', ['claim_id', 'goal', 'gate', 'gate_order', 'caveat', 'arguments']) }},
        case when is_undone or status = 'block' then if({{ is_listed('gate', 'judge_waived_gates') }}, 'waived', 'block') else status end
            as status,
        if(is_undone, 'doubt.' || scenario, evidence) as evidence,
        case when is_undone then 'remedy.' || scenario when status in ('pass', 'not_applicable') then 'next.nothing' else remedy end
            as remedy
    from doubted
)

select
    claim_id,
    goal,
    gate,
    cast(gate_order as bigint) as gate_order,
    status,
    evidence as evidence_codes,
    {{ sentences('evidence') }} as evidence,
    {{ sentences('remedy') }} as remedy,
    {{ sentences('caveat') }} as caveat
from coded
cross join {{ all_templates(ref('int_judge__messages')) }}
