{# What is amiss with a call, in words: its fault, or else the attributes that its pair's rows differ in and the values that could not be read. #}
{% macro call_reason(fault, rival_attributes, unreadable) -%}
    case {{ fault }}
        when 'error' then 'the judge gave an error'
        when 'no_verdict' then 'the verdict is empty'
        when 'floor' then 'a failed rule settles it without a judge'
        when 'no_pair_id' then 'pair_id is empty'
        when 'unknown_order' then 'order is not AB or BA'
        when 'no_order' then 'order is empty, which needs position_randomized and a winner'
        when 'letter' then 'judge_choice A or B could be a slot or a side: set judge_choice_letters to slot or side'
        when 'unknown_choice' then 'judge_choice is not first, second, tie or error'
        when 'unknown_winner' then 'winner is not A, B, tie or error'
        when 'contradiction' then 'judge_choice and winner contradict each other'
        when 'verdict_and_error' then 'the call has a verdict and also an error_cause, so a launch counts it as failed'
        when 'stale' then {{ mirror_judge.stale_reason() }}
        when 'delivered_already' then 'this judgment_id was delivered already'
        when 'rival_verdict' then 'this judgment_id was delivered with more than one verdict'
        else case when coalesce({{ rival_attributes }}, {{ unreadable }}) is not null then concat_ws(
            '; ',
            'rows of one pair differ in ' || replace(replace({{ rival_attributes }}, '_text_id', ''), ', ', '; rows of one pair differ in '),
            {{ mirror_judge.unreadable_reason('judge_log', unreadable) }}
        ) end
    end
{%- endmacro %}
