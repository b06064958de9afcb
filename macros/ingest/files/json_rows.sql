{#
    The part whose rows lie inside the records of some JSON files. Each of the `steps` is the path of a list, or ends in * for the values of an object.
    A row keeps the fields of the records around it. Those of a whole document may be large, so they are kept only if the map names them.
#}
{% macro unrolled_part(input_name, group, steps, type='VARCHAR') %}
    {% set named = mirror_judge.mapped_names(input_name) %}
    {% set at = namespace(rows=mirror_judge.json_records(group.files, group.options), names=group.names, around=[], is_numbered=false) %}
    {% for step in steps %}
        {% set level, is_document = 'level_' ~ loop.index, loop.first and group.most_records == 1 %}
        {% set kept, added = {}, [] %}
        {% for name in at.names if name != step and step not in ['*', 'by_column'] and (name | lower in named or not is_document) %}
            {% do kept.update({name: type}) if name | lower not in kept | map('lower') %}
        {% endfor %}
        {% for name in kept %}
            {% do at.around.append((name, 'struct_extract(' ~ level ~ ', ' ~ mirror_judge.quote_text(name) ~ ')')) %}
        {% endfor %}
        {% do added.append('from_json(json, ' ~ mirror_judge.quote_text(tojson(kept)) ~ ') as ' ~ level) if kept %}
        {% if 'line_number' in named and not (is_document or at.is_numbered or step == 'entry_value') %}
            {% set at.rows, at.is_numbered = '(select *, row_number() over () as judge_place from ' ~ at.rows ~ ')', true %}
            {% do added.append('cast(row_number() over (partition by judge_file order by judge_place) as varchar) as judge_line') %}
            {% do at.around.append(('line_number', 'judge_line')) %}
        {% endif %}
        {% do at.around.append(('entry', level ~ '_key')) if step.endswith('*') %}
        {% set at.rows = mirror_judge.rows_by_column(at.rows) if step == 'by_column'
            else mirror_judge.rows_within(at.rows, step, level, added, 'columns' in at.names, not is_document and step != 'entry_value') %}
        {% set found = run_query('select to_json(list_sort(list_distinct(flatten(list(distinct json_keys(json))))))::varchar from ' ~ at.rows)[0][0] %}
        {% set at.names = fromjson(found or '[]') %}
        {% if not at.names %}
            {% do mirror_judge.stop(input_name ~ '_columns.rows names ' ~ step ~ ', but ' ~ group.files[0]
                ~ ' has no rows there. Check its spelling and letter case. The file has: ' ~ group.names[:30] | join(', ') ~ '.') %}
        {% endif %}
    {% endfor %}

    {% set inner = at.names | unique | list %}
    {% set taken, columns = inner | map('lower') | list, [] %}
    {% for name, value in at.around | reverse %}
        {% set own = [name, 'outer_' ~ name, 'outer_outer_' ~ name] | map('lower') | reject('in', taken) | first %}
        {% do taken.append(own) %}
        {% do columns.insert(0, value ~ ' as ' ~ mirror_judge.quote_name(name if own == name | lower else own) ~ ', ') %}
    {% endfor %}
    {% set rows = '(select judge_file, ' ~ columns | join ~ 'unnest(from_json(json, ' ~ mirror_judge.quote_text(tojson({}.fromkeys(inner, type))) ~ ')) from ' ~ at.rows ~ ')' %}
    {{ return(dict(mirror_judge.file_part(group.files, rows), is_json=true, inner_names=inner)) }}
{% endmacro %}


{# A row for each member at a path. With `keeps_empty`, a record that has none stays as a row without a score, and so as a judge error. #}
{% macro rows_within(records, step, level, added, has_columns, keeps_empty) %}
    {% set is_keyed, keys = step.endswith('*'), [] %}
    {% for key in step.rstrip('*').split('.') if key %}
        {% do keys.append('."' ~ key ~ '"') %}
    {% endfor %}
    {% set path = '$' ~ keys | join %}
    (
        select * exclude (member{{ ', header' if has_columns }}), case
            when starts_with(member, '{') or member = 'null' then member
            {% if has_columns -%}
            when starts_with(member, '[') then to_json(map(header, json_extract(member, '$[*]')))
            {% endif -%}
            when member is not null then json_object('entry_value', member)
        end as json
        from (
            select * exclude (members), unnest({{ 'if(len(members) > 0, members, [null])' if keeps_empty else 'members' }}) as member
                {%- if is_keyed %}, unnest({{ level }}_keys) as {{ level }}_key{% endif %}
            from (
                select
                    * exclude (json),
                    {% for column in added %}{{ column }}, {% endfor %}
                    {% if has_columns %}json_extract_string(json, '$.columns[*]') as header, {% endif %}
                    {% if is_keyed %}json_keys(json, {{ mirror_judge.quote_text(path) }}) as {{ level }}_keys, {% endif %}
                    json_extract(json, {{ mirror_judge.quote_text(path ~ ('.*' if is_keyed else '[*]')) }}) as members
                from {{ records }}
            )
        )
    )
{% endmacro %}


{# A table that was saved as one list or object for each column, as pandas does by default. #}
{% macro rows_by_column(records) %}
    (
        select judge_file, json_group_object(name, cell) as json
        from (
            select judge_file, name, unnest(cells) as cell, generate_subscripts(cells, 1) as place
            from (
                select judge_file, name, list_concat(json_extract(held, '$[*]'), json_extract(held, '$.*')) as cells
                from (select judge_file, unnest(json_keys(json)) as name, unnest(json_extract(json, '$.*')) as held from {{ records }})
            )
        )
        group by judge_file, place
        order by judge_file, place
    )
{% endmacro %}
