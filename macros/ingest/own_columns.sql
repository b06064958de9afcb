{# The user's own columns of an input: those that are not ours, are not mapped to one of ours, and hold plain values. #}
{% macro own_columns(input_name, parts, maps) %}
    {% set taken = mirror_judge.inputs()['judge_pairs' if input_name == 'judge_prompts' else input_name].columns | list %}
    {% do taken.extend(mirror_judge.other_names(input_name).values() | sum(start=['filename', 'run_name', 'line_number'])) %}
    {% for name in mirror_judge.setting('judge_segments') + mirror_judge.setting('judge_ignored_columns') %}
        {% do taken.append(mirror_judge.plain_name(name)) %}
    {% endfor %}
    {# A part of an id, such as a dataset's name, still describes the case. #}
    {% for map in maps %}
        {% for name, expression in map.expressions.items() if name not in ['pair_id', 'item_id', 'content_id', 'judgment_id'] %}
            {% for read in mirror_judge.names_in(expression) %}
                {% do taken.append(mirror_judge.plain_name(read)) %}
            {% endfor %}
        {% endfor %}
    {% endfor %}
    {% set found = [] %}
    {% for part in parts if part.own_columns %}
        {% for column, type in part.types.items() if mirror_judge.plain_name(column) not in taken %}
            {% do found.append(column | trim | lower) if mirror_judge.type_family(type) in ['text', 'integer', 'float', 'flag'] %}
        {% endfor %}
    {% endfor %}
    {{ return(found | unique | sort) }}
{% endmacro %}


{#
    The typed rows of `sql`, which has the columns `own` as judge_own_1 and so on, with four more: own_values, the
    entries that may be stored; may_have_own_values, which is quicker to test; conversation, a cluster for rows with no prompt_id; and unsearched_columns.
#}
{% macro with_own_values(input_name, sql, own) %}
    {% set columns = mirror_judge.inputs()[input_name].columns %}
    {% set rows = '(' ~ sql ~ ') as own_rows' %}
    {% set id = 'item_id' if 'item_id' in columns else 'coalesce(pair_id, prompt)' if input_name == 'judge_prompts' else 'pair_id' %}
    {% set named = {} %}
    {% for name in own %}
        {% do named.update({'judge_own_' ~ loop.index: name}) %}
    {% endfor %}
    {% set conversation = mirror_judge.conversation_of(rows, id, named) %}
    {% set searched, unsearched = mirror_judge.columns_to_search(rows, {} if mirror_judge.setting('judge_core_only') else named) %}
    {% set entries = [] %}
    {% for column, name in mirror_judge.segment_columns().items() %}
        {% do entries.append(mirror_judge.entry(mirror_judge.quote_text(name), 'translate(' ~ column ~ ", chr(30) || chr(31), '  ')")) %}
    {% endfor %}
    {% for column, values in mirror_judge.shared_values(rows, id, searched).items() %}
        {% do entries.append(mirror_judge.entry_of_values(column, named[column], values)) %}
    {% endfor %}
    select
        *,
        {{ "nullif(concat_ws(chr(30), " ~ entries | join(', ') ~ "), '')" if entries else mirror_judge.no_text() }} as own_values,
        {{ (entries != []) | lower }} as may_have_own_values,
        {{ conversation }} as conversation,
        cast({{ mirror_judge.quote_text(unsearched | join(', ')) if unsearched else 'null' }} as {{ mirror_judge.string_type() }}) as unsearched_columns
    from {{ rows }}
{% endmacro %}


{# A CSV file from pandas has True for true, and 7.0 for 7. #}
{% macro entry_of_values(column, name, values) %}
    {% set entries = {} %}
    {% for value in values %}
        {% set plain = value | lower | replace('.0', '') if modules.re.fullmatch('(?i)true|false|-?\\d+[.]0', value) else value %}
        {% do entries.update({value: name ~ '\x1f' ~ plain}) %}
    {% endfor %}
    {{ return(mirror_judge.looked_up(column, entries)) }}
{% endmacro %}


{# A column that names conversations is the cluster in each experiment where it has 20 values or more, and joins some cases. #}
{% macro conversation_of(rows, id, named) %}
    {% set experiment = "coalesce(experiment_id, '')" %}
    {% set choices = [mirror_judge.no_text()] %}
    {% for column, name in named.items() if modules.re.fullmatch('(conversation|conv|convo|session|thread|chat|dialog|dialogue)[ _-]?id', name) %}
        {% set found = [] %}
        {% for row in run_query('select ' ~ experiment ~ ' from ' ~ rows ~ ' where ' ~ column ~ ' is not null group by 1 having count(distinct '
            ~ column ~ ') between 20 and count(distinct ' ~ id ~ ') - 1 order by 1') %}
            {% do found.append(mirror_judge.quote_text(row[0])) %}
        {% endfor %}
        {% if found %}
            {% do choices.append('case when ' ~ experiment ~ ' in (' ~ found | join(', ') ~ ") then 'conversation:' || left(md5(" ~ column ~ '), 16) end') %}
        {% endif %}
    {% endfor %}
    {{ return('coalesce(' ~ choices | join(', ') ~ ')') }}
{% endmacro %}


{# Ids and texts show themselves in the first rows. Of the rest, as many are searched as fit in 200 million cells. #}
{% macro columns_to_search(rows, named) %}
    {% set kept = [] %}
    {% for columns in named | batch(50) %}
        {% set counts = run_query('select count(distinct ' ~ columns | join('), count(distinct ') ~ ') from (select * from ' ~ rows ~ ' limit 20000) as first_rows')[0] %}
        {% for column in columns %}
            {% do kept.append(column) if counts[loop.index0] <= 5000 %}
        {% endfor %}
    {% endfor %}
    {% set room = [20, 200000000 // (run_query('select count(*) + 1 from ' ~ rows)[0][0] | int) if kept | length > 20 else 0] | max %}
    {% set left_out = [] %}
    {% for column in kept[room:] %}
        {% do left_out.append(named[column]) %}
    {% endfor %}
    {{ return((kept[:room], left_out)) }}
{% endmacro %}


{#
    For each column, the values that may be stored: those of at most 64 characters that five cases of an experiment share,
    where the column has at most 50 such values. This is settled before staging, so that no table ever holds another.
#}
{% macro shared_values(rows, id, columns) %}
    {% set found = {} %}
    {% for batch in columns | batch(50) %}
        {# To count distinct cases is slow, and only a value on few rows can have under five. #}
        {% set by_rows = run_query(mirror_judge.common_values(rows, batch, 'count(*)')) %}
        {% set thin = by_rows | selectattr(2, 'lt', 1000) | map(attribute=0) | unique | list %}
        {% set by_cases = run_query(mirror_judge.common_values(rows, thin, 'count(distinct ' ~ id ~ ')')) if thin else [] %}
        {% for row in by_rows | rejectattr(0, 'in', thin) | list + by_cases | list if row[3] <= 50 %}
            {% do found.setdefault(row[0], []).append(row[1][1:]) if not modules.re.search('[\x1e\x1f]', row[1]) %}
        {% endfor %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# Each column and value, its greatest `count` in an experiment, and the column's fewest values. The colon keeps a value text in dbt. #}
{% macro common_values(rows, columns, count) %}
    with counts as (
        select
            experiment_id,
            case {% for column in columns %}when {{ column }} is not null then '{{ column }}' {% endfor %}end as name,
            coalesce({{ columns | join(', ') }}, null) as own_value,
            {{ count }} as size
        from {{ rows }}
        group by grouping sets ({% for column in columns %}(experiment_id, {{ column }}){{ ', ' if not loop.last }}{% endfor %})
    ),
    common as (
        select *, count(*) over (partition by experiment_id, name) as value_count from counts where size >= 5 and length(own_value) <= 64
    )
    select name, ':' || own_value, max(size), min(value_count) from common
    where name in (select name from counts group by name having count(distinct own_value) <= 5000)
    group by name, own_value
    order by name, own_value
{% endmacro %}
