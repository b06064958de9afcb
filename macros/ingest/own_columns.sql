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
    The typed rows of `sql`, which has the columns `own` as judge_own_1 and so on, with three more:
    own_values, the entries that may be stored; conversation, a cluster for rows with no prompt_id; and unsearched_columns.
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
        {{ "nullif(concat_ws(chr(30), " ~ entries | join(', ') ~ "), '')" if entries else 'cast(null as string)' }} as own_values,
        {{ conversation }} as conversation,
        cast({{ mirror_judge.quote_text(unsearched | join(', ')) if unsearched else 'null' }} as string) as unsearched_columns
    from {{ rows }}
{% endmacro %}


{# A CSV file from pandas has True for true, and 7.0 for 7. #}
{% macro entry_of_values(column, name, values) -%}
    case
        {%- for value in values if modules.re.fullmatch('True|False|TRUE|FALSE|-?\\d+[.]0', value) %}
        when {{ column }} = '{{ value }}' then {{ mirror_judge.entry(mirror_judge.quote_text(name), "'" ~ value | lower | replace('.0', '') ~ "'") }}
        {%- endfor %}
        when {{ column }} in ({% for value in values %}{{ mirror_judge.quote_text(value) }}{{ ', ' if not loop.last }}{% endfor %})
            then {{ mirror_judge.entry(mirror_judge.quote_text(name), column) }}
    end
{%- endmacro %}


{# A column that names conversations is the cluster in each experiment where it has 20 values or more, and joins some cases. #}
{% macro conversation_of(rows, id, named) %}
    {% set experiment = "coalesce(experiment_id, '')" %}
    {% set choices = ['cast(null as string)'] %}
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
    {% if not named %}
        {{ return(([], [])) }}
    {% endif %}
    {% set sql %}
        select {{ mirror_judge.entry_name('entry') }}
        from (select {{ mirror_judge.each_entry(mirror_judge.short_entries(named)) }} as entry from (select * from {{ rows }} limit 20000) as first_rows) as entries
        group by 1
        having count(distinct entry) > 5000
    {% endset %}
    {% set kept = named | reject('in', run_query(sql) | map(attribute=0) | list) | list %}
    {% set room = 200000000 // ([run_query('select count(*) from ' ~ rows)[0][0] | int, 1] | max) if kept | length > 20 else 20 %}
    {% set left_out = [] %}
    {% for column in kept[[room, 20] | max:] %}
        {% do left_out.append(named[column]) %}
    {% endfor %}
    {{ return((kept[:[room, 20] | max], left_out)) }}
{% endmacro %}


{% macro short_entries(columns) -%}
    concat_ws(chr(30){% for column in columns %}, case when length({{ column }}) <= 64 then '{{ column }}' || chr(31) || {{ column }} end{% endfor %})
{%- endmacro %}


{#
    For each column, the values that may be stored: those of at most 64 characters that five cases of an experiment share,
    where the column has at most 50 such values. This is settled before staging, so that no table ever holds another.
#}
{% macro shared_values(rows, id, columns) %}
    {% if not columns %}
        {{ return({}) }}
    {% endif %}
    {% set entries -%}
        (
            select coalesce(experiment_id, '') as experiment, {{ id }} as id, {{ mirror_judge.each_entry(mirror_judge.short_entries(columns)) }} as entry
            from {{ rows }}
        ) as entries
    {%- endset %}
    {% set sql %}
        with counts as (
            select experiment, entry, count(*) as row_count from {{ entries }} group by experiment, entry
        ),
        -- To count distinct cases is slow, and only a value on few rows can have under five.
        shared as (
            select experiment, entry from counts where row_count >= 5000
            union all
            select entries.experiment, entries.entry
            from {{ entries }}
            inner join counts on entries.experiment = counts.experiment and entries.entry = counts.entry
            where counts.row_count between 5 and 4999
            group by entries.experiment, entries.entry
            having count(distinct entries.id) >= 5
        ),
        counted as (
            select entry, count(*) over (partition by experiment, {{ mirror_judge.entry_name('entry') }}) as value_count from shared
        )
        select entry from counted
        where {{ mirror_judge.entry_name('entry') }} not in (
            select {{ mirror_judge.entry_name('entry') }} from counts group by 1 having count(distinct entry) > 5000
        )
        group by entry
        having min(value_count) <= 50
        order by entry
    {% endset %}
    {% set found = {} %}
    {% for row in run_query(sql) %}
        {% set column, _, value = row[0].partition('\x1f') %}
        {% do found.setdefault(column, []).append(value) if column in columns and '\x1f' not in value %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}
