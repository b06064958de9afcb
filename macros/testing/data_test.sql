{#
    Wraps a data test's query, whose rows are failures and carry a `message`.
    dbt prints only their number, so the first few messages are logged too.
#}
{% macro explained_test(sql, can_skip_models=false) %}
    {{ mirror_judge.skip_no_mart() if not can_skip_models }}
    {% if execute and flags.WHICH in ['build', 'test'] %}
        {# dbt picks a test if it builds any of its parents, so --select may bring one in whose other tables do not exist. #}
        {% for id in model.depends_on.nodes if id in graph.nodes and not can_skip_models %}
            {% set node = graph.nodes[id] %}
            {% if node.relation_name in sql and not adapter.get_relation(node.database, node.schema, node.alias) %}
                {% do log('mirror_judge: ' ~ model.name ~ ' checks nothing yet, as ' ~ node.name ~ ' is not built.', info=true) %}
                {{ return('select 1 as message where false') }}
            {% endif %}
        {% endfor %}
        {% for row in run_query('select distinct message from (' ~ sql ~ ') as failures order by message limit 5') %}
            {% do log('mirror_judge: ' ~ row[0], info=true) %}
        {% endfor %}
    {% endif %}
    {{ sql }}
{% endmacro %}


{# A failing test skips only the models that descend from all of its parents, and this parent has no child. #}
{% macro skip_no_mart() -%}
    -- depends_on: {{ ref('mirror_judge', 'judge_row_accounting') }}
{%- endmacro %}


{# A comparison in words, from the keys of the relation called `alias`. #}
{% macro comparison_label(alias) -%}
    case when {{ alias }}.experiment_id = 'default' then 'the log' else {{ alias }}.experiment_id end || coalesce(' (' || nullif(concat_ws(
        ', ',
        nullif({{ alias }}.model_a || ' against ' || {{ alias }}.model_b, 'unknown against unknown'),
        nullif({{ alias }}.criterion, 'default'),
        'judge ' || nullif({{ alias }}.judge_model_id, 'unknown')
    ), '') || ')', '')
{%- endmacro %}


{# A row of judge_row_accounting in words. #}
{% macro accounting_message(input_name, row_count, status, reason, example) -%}
    {{ input_name }} || ' has ' || cast({{ row_count }} as {{ mirror_judge.string_type() }}) || ' ' || {{ status }} || ' row(s) where ' || {{ reason }}
    || coalesce(' (for example: ' || nullif({{ example }}, '') || ')', '') || '.'
{%- endmacro %}


{% macro input_names_query() -%}
    {% for input_name in mirror_judge.staged_inputs() -%}
        select '{{ input_name }}' as input_name, {{ mirror_judge.input_is_set(input_name) }} as is_set {{ 'union all' if not loop.last }}
    {% endfor %}
{%- endmacro %}
