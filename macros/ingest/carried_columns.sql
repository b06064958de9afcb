{# Our name for each of the user's columns that reaches the marts: those of judge_pass_through, and of judge_segments. #}
{% macro carried_columns() %}
    {% set names = {} %}
    {% set ours = mirror_judge.our_names() if mirror_judge.setting('judge_pass_through') or mirror_judge.setting('judge_segments') else [] %}
    {% for name in mirror_judge.setting('judge_pass_through') + mirror_judge.setting('judge_segments') %}
        {% if mirror_judge.plain_name(name) | lower not in ours %}
            {% do names.setdefault(mirror_judge.plain_name(name), name) %}
        {% elif name in mirror_judge.setting('judge_pass_through') %}
            {% do mirror_judge.stop('judge_pass_through names ' ~ name ~ ', which is a column of ours. Remove it, or give yours another name in a view over the log.') %}
        {% endif %}
    {% endfor %}
    {% set columns = {} %}
    {% for name in names.values() %}
        {% do columns.update({'judge_carried_' ~ loop.index: name}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{# The columns of the marts that carry the user's. #}
{% macro our_names() %}
    {{ return('
        calls_ab calls_ba comparison_id confidence_ab confidence_ba content_id contract_id cost_usd criterion day design_effect
        disagreeing_orders error_calls experiment_id failed_rules failed_rules_a failed_rules_b fault few_shot_count first_slot flip format
        format_a format_b has_passed has_responses human_score is_doubtful is_flipped is_repeated is_tuned_on is_unmirrored item_id
        item_name judge_choice judge_confidence judge_model_id judge_score judge_score_b judged_at judgment_id length length_a
        length_adjusted_score length_b logged_at mean_call_score_b model model_a model_b occurred_at offending_value outcome pair_id passed
        passed_trials planned_pairs position_randomized presentation_order probability_b prompt_id prompt_template_hash reason
        repeated_orders rubric_version score score_b score_with_reference scored_by segment served_model_id settled_by status text_hash tie
        tie_kind trials used_calls verdict_ab verdict_ba verdict_weight weight weighted_score_b win_a win_b winner
    '.split()) }}
{% endmacro %}


{# To end a select list: the carried columns under our names, each put into `pattern`. #}
{% macro and_carried(pattern='%s') -%}
    {% for column in mirror_judge.carried_columns() %}, {{ pattern | replace('%s', column) }} as {{ column }}{% endfor %}
{%- endmacro %}


{# The same under the user's names. #}
{% macro and_users_columns(alias, from_mart=false) -%}
    {% for column, name in mirror_judge.carried_columns().items() -%}
        , {{ alias }}.{{ mirror_judge.quote_name(name) if from_mart else column }} as {{ mirror_judge.quote_name(name) }}
    {%- endfor %}
{%- endmacro %}


{# The type of each carried column. A log and its side input must agree on it, so both are looked at. #}
{% macro carried_types(input_name) %}
    {% set tasks = [['judge_log', 'judge_pairs'], ['judge_score_log', 'judge_items']] %}
    {% set own, other = tasks if input_name in tasks[0] else tasks | reverse | list %}
    {% set columns = mirror_judge.carried_columns() if input_name in own + other else {} %}
    {# Reading a var may call ref(), which dbt must also see while it parses. #}
    {% for one in (own + other if columns else []) %}
        {% do mirror_judge.input_source(one) %}
    {% endfor %}
    {% set found = mirror_judge.types_in(own, columns) if columns and execute else {} %}
    {% set absent = columns | reject('in', found) | list if execute and input_name == 'judge_log' else [] %}
    {% for column in absent if columns[column] in mirror_judge.setting('judge_pass_through') and column not in mirror_judge.types_in(other, columns) %}
        {% do mirror_judge.stop('judge_pass_through names ' ~ columns[column] ~ ', and no input has such a column. Spell it as your log does, or remove it.') %}
    {% endfor %}
    {% set types = {} %}
    {% for column in columns %}
        {% do types.update({column: found[column][0] if found.get(column, []) | unique | list | length == 1 else 'string'}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}


{% macro types_in(input_names, columns) %}
    {% set found = {} %}
    {% for input_name in input_names %}
        {% for part in mirror_judge.input_parts(input_name, mirror_judge.input_source(input_name), mirror_judge.input_reader(input_name)) %}
            {% for column, name in columns.items() %}
                {% for theirs, type in part.types.items() if mirror_judge.plain_name(theirs) == mirror_judge.plain_name(name) %}
                    {% set is_plain = mirror_judge.type_family(type) not in ['text', 'nested', 'other'] %}
                    {% do found.setdefault(column, []).append(mirror_judge.type_in_csv(part, theirs) if part.header else type if is_plain else 'string') %}
                {% endfor %}
            {% endfor %}
        {% endfor %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# A CSV file has no types. A column gets one that fits every value, and that keeps an id such as 007 as it is. #}
{% macro type_in_csv(part, column) %}
    {% set kinds = {'bigint': '-?(0|[1-9]\\d{0,17})', 'double': '-?(0|[1-9]\\d{0,14})([.]\\d+)?', 'boolean': '(?i)true|false'} %}
    {% set sql %}
        select case {% for type, pattern in kinds.items() %}
            when bool_and(regexp_full_match({{ mirror_judge.quote_name(column) }}, '{{ pattern }}')) then '{{ type }}'
        {% endfor %} else 'string' end
        from {{ part.relation }}
    {% endset %}
    {{ return(run_query(sql)[0][0]) }}
{% endmacro %}
