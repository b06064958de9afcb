{#
    Each read_<kind> macro gives a value in the kind's type, or null where it cannot be read.
    `family` is the source column's type family: typed columns skip the slow way through text.
#}
{% macro value_kinds() %}
    {{ return({
        'id': {'type': 'string'},
        'version': {'type': 'string'},
        'name': {'type': 'string'},
        'word': {'type': 'string'},
        'text': {'type': 'string'},
        'response': {'type': 'string'},
        'rules': {'type': 'string'},
        'flag': {'type': 'boolean', 'wanted': 'true or false'},
        'count': {'type': 'bigint', 'wanted': 'a whole number, 0 or more, with no thousands separator'},
        'number': {'type': 'double', 'wanted': 'a number'},
        'score': {'type': 'double', 'wanted': 'a number'},
        'amount': {'type': 'double', 'wanted': 'a number, 0 or more'},
        'fraction': {'type': 'double', 'wanted': 'a number from 0 to 1'},
        'time': {'type': 'timestamp', 'wanted': 'an ISO time or an epoch (day and month order, and zone names, are never guessed)'},
    }) }}
{% endmacro %}


{% macro type_family(data_type) %}
    {% for family, pattern in [
        ('text', '(varchar|character varying|string|text)([(].*[)])?'),
        ('integer', 'u?(tiny|small|big|huge)?int(eger)?|long|(decimal|numeric)[(]\\d+, ?0[)]'),
        ('float', 'float|double( precision)?|real|(decimal|numeric)([(].*[)])?'),
        ('flag', 'bool(ean)?'),
        ('nested', '(?s)jsonb?|(struct|map|array)[(<].*|.*\\]'),
        ('zoned_time', 'timestamp with time zone|timestamptz'),
        ('time', 'date|timestamp(_\\w+| without time zone)?'),
    ] if modules.re.fullmatch(pattern, data_type) %}
        {{ return(family) }}
    {% endfor %}
    {{ return('other') }}
{% endmacro %}


{# How SQL exports, pandas and R write a missing value. 'none' is left out: as a verdict it may mean a tie. #}
{% macro is_missing_word(word) %}
    {{ return('(' ~ word ~ " in ('', 'null', 'nan', 'na'))") }}
{% endmacro %}


{% macro read_text(value, family, has_decimal_comma=false) %}
    {{ return(value if family == 'text' else mirror_judge.json_text(value) if family == 'nested' else 'cast(' ~ value ~ ' as ' ~ mirror_judge.string_type() ~ ')') }}
{% endmacro %}


{% macro read_response(value, family, has_decimal_comma=false) %}
    {{ return(mirror_judge.read_text(value, family)) }}
{% endmacro %}


{# The names of failed rules, with a comma and a space between them. A list is read too, and true names no rule in particular. #}
{% macro read_rules(value, family, has_decimal_comma=false) %}
    {% set names = mirror_judge.trim_spaces('translate(' ~ mirror_judge.read_text(value, family) ~ ', ' ~ mirror_judge.quote_text('[]"\'') ~ ", '')") %}
    case
        when lower({{ names }}) in ('true', 'yes', '1', '1.0') then 'failed_rule'
        when lower({{ names }}) not in ('', 'null', 'nan', 'na', 'n/a', 'none', 'no', 'false', '0', '0.0', 'ok', 'pass', 'passed', '-')
            then replace(replace({{ names }}, ', ', ','), ',', ', ')
    end
{% endmacro %}


{# pandas writes the id 1 as 1.0 when another is missing. A version keeps its spelling, as it is part of stored ids. #}
{% macro read_id(value, family, has_decimal_comma=false) %}
    {% set whole = 'when ' ~ mirror_judge.has_text(value, "'.0'") ~ ' then ' ~ mirror_judge.whole_id(mirror_judge.trim_spaces(value)) %}
    {{ return(mirror_judge.read_version(value, family, first_case=whole)) }}
{% endmacro %}


{% macro whole_id(text) -%}
    case when {{ mirror_judge.has_match(text, '^-?(0|[1-9][0-9]*)[.]0\\z') }} then replace({{ text }}, '.0', '') else {{ text }} end
{%- endmacro %}


{# A version or an id, unlike a name (the segment NA), is missing where an export wrote its word for null. #}
{% macro read_version(value, family, has_decimal_comma=false, first_case='') %}
    {% set given = 'case ' ~ first_case ~ ' when ' ~ value ~ " not in ('NA', 'NULL', 'null', 'NaN', 'nan') then " ~ value ~ ' end' %}
    {{ return(mirror_judge.read_name(given if family == 'text' else value, family)) }}
{% endmacro %}


{% macro read_name(value, family, has_decimal_comma=false) %}
    {% if family == 'float' %}
        {# pandas turns whole numbers into floats when one is missing: 7.0 is the id 7. Past 2^53, its digits are lost, and NaN counts as larger. #}
        case
            when abs({{ value }}) > 9007199254740992 then null
            when {{ value }} = floor({{ value }}) then cast(cast({{ value }} as bigint) as {{ mirror_judge.string_type() }})
            else cast({{ value }} as {{ mirror_judge.string_type() }})
        end
    {% else %}
        nullif({{ mirror_judge.trim_spaces(mirror_judge.read_text(value, family)) }}, '')
    {% endif %}
{% endmacro %}


{% macro read_word(value, family, has_decimal_comma=false) %}
    {% if family == 'text' %}
        {% set value = 'replace(replace(replace(' ~ value ~ ", chr(9), ' '), chr(10), ' '), chr(13), ' ')" %}
    {% endif %}
    lower({{ mirror_judge.read_name(value, family) | trim }})
{% endmacro %}


{% macro read_flag(value, family, has_decimal_comma=false) %}
    {% if family == 'flag' %}
        {{ return(value) }}
    {% endif %}
    {% set word = mirror_judge.read_word(value, family) | trim %}
    case
        when {{ word }} in ('true', 't', 'yes', 'y', '1', '1.0') then true
        when {{ word }} in ('false', 'f', 'no', 'n', '0', '0.0') then false
    end
{% endmacro %}


{% macro as_double(value, family, has_decimal_comma) %}
    {% if family in ['integer', 'float', 'flag'] %}
        {{ return('cast(' ~ ('cast(' ~ value ~ ' as int)' if family == 'flag' else value) ~ ' as ' ~ mirror_judge.double_type() ~ ')') }}
    {% endif %}
    {% set text = mirror_judge.trim_spaces('translate(' ~ mirror_judge.read_text(value, family) ~ ", '$%', '')") %}
    {# 1,234 is a thousand or so in one country and about one in another, unless semicolons part the fields. #}
    {% set is_clear = 'true' if has_decimal_comma else 'not ' ~ mirror_judge.has_match(text, '^[-+]?[1-9][0-9]{0,2},[0-9]{3}$') %}
    (
        case when {{ is_clear }} then {{ mirror_judge.with_point_or_comma(text) }} end
        / case when {{ mirror_judge.has_text(mirror_judge.read_text(value, family), "'%'") }} then 100 else 1 end
    )
{% endmacro %}


{% macro with_point_or_comma(text) %}
    {{ return(mirror_judge.parsed_number('replace(' ~ text ~ ", ',', '.')")) }}
{% endmacro %}


{# The bounds also keep out NaN and infinity. #}
{% macro number_between(value, family, has_decimal_comma, low, high) %}
    {% set number = mirror_judge.as_double(value, family, has_decimal_comma) | trim %}
    case when {{ number }} between {{ low }} and {{ high }} then {{ number }} end
{% endmacro %}


{% macro read_fraction(value, family, has_decimal_comma=false) %}
    {{ return(mirror_judge.number_between(value, family, has_decimal_comma, 0, 1)) }}
{% endmacro %}


{% macro read_amount(value, family, has_decimal_comma=false) %}
    {{ return(mirror_judge.number_between(value, family, has_decimal_comma, 0, '1e15')) }}
{% endmacro %}


{# A percentage is left unread: the scale of a score is judge_score_range. #}
{% macro read_number(value, family, has_decimal_comma=false) %}
    {% set number = mirror_judge.as_double(value, family, has_decimal_comma) | trim %}
    case when {{ number }} <> cast('NaN' as {{ mirror_judge.double_type() }}) {% if family == 'text' %}and not {{ mirror_judge.has_text(value, "'%'") }} {% endif %}then {{ number }} end
{% endmacro %}


{% macro read_score(value, family, has_decimal_comma=false) %}
    coalesce(
        {{ mirror_judge.read_number(value, family, has_decimal_comma) | trim }},
        {{ mirror_judge.score_of_word(mirror_judge.read_word(value, family) | trim) if family not in ['integer', 'float'] else 'null' }}
    )
{% endmacro %}


{# A grade in words as its place from 0 to 1 among those that the settings list, or nothing if they list none. #}
{% macro read_grade(name, types) %}
    {% set criterion = mirror_judge.read_name('mapped.criterion', mirror_judge.type_family(types.criterion)) | trim if 'criterion' in types else 'null' %}
    {% set word = mirror_judge.read_word('mapped.' ~ name, mirror_judge.type_family(types[name])) | trim %}
    {%- for condition, grades in mirror_judge.grade_lists("coalesce(" ~ criterion ~ ", 'default')") -%}
        {{ 'case' if loop.first }} when {{ condition }} then case {{ word }}
            {%- for grade in grades %} when {{ mirror_judge.quote_text(grade) }} then {{ mirror_judge.as_sql_double(loop.index0 / (loop.length - 1)) }}{% endfor %}
        end {{ 'end' if loop.last }}
    {%- endfor -%}
{% endmacro %}


{# The word in a score's place, such as pass or true, which needs no scale. #}
{% macro read_score_word(value, family) %}
    {% set word = mirror_judge.no_text() if family in ['integer', 'float'] else mirror_judge.read_word(value, family) | trim %}
    case when {{ mirror_judge.score_of_word(word) }} is not null then {{ word }} end
{% endmacro %}


{% macro read_count(value, family, has_decimal_comma=false) %}
    {% if family in ['integer', 'float'] %}
        case when {{ value }} between 0 and 1e15 and {{ value }} = floor({{ value }}) then cast({{ value }} as bigint) end
    {% else %}
        {# 1.000 is left unread: it may be one or a thousand. #}
        {% set text = mirror_judge.trim_spaces(mirror_judge.read_text(value, family)) %}
        case
            when {{ mirror_judge.has_match(text, '^[0-9]{1,15}([.,]00?)?$') }}
                then cast({{ mirror_judge.with_point_or_comma(text) }} as bigint)
        end
    {% endif %}
{% endmacro %}


{% macro read_time(value, family, has_decimal_comma=false) %}
    {% if family == 'time' %}
        cast({{ value }} as timestamp)
    {% elif family == 'zoned_time' %}
        {{ mirror_judge.zoned_to_utc(value) }}
    {% elif family in ['integer', 'float'] %}
        {{ mirror_judge.epoch_to_utc('cast(' ~ value ~ ' as ' ~ mirror_judge.double_type() ~ ')') }}
    {% else %}
        {% set text = mirror_judge.trim_spaces(mirror_judge.read_text(value, family)) %}
        {# Other zone names are left unread: BST is British to one reader and Bangladeshi to another. #}
        case
            when {{ mirror_judge.has_match(text, '^[0-9]{4}-[0-9-]+[T ][0-9:.]+ ?([-+][0-9:]+|Z|UTC|GMT)$') }}
                then {{ mirror_judge.parsed_time('replace(replace(replace(' ~ text ~ ", ' +', '+'), ' -', '-'), ' Z', 'Z')", has_zone=true) }}
            when {{ mirror_judge.has_match(text, '^[0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}([T ][0-9:.]+)?$') }}
                then {{ mirror_judge.parsed_time('replace(' ~ text ~ ", '/', '-')") }}
            when {{ mirror_judge.has_match(text, '^[0-9]+([.,][0-9]+)?$') }}
                then {{ mirror_judge.epoch_to_utc(mirror_judge.with_point_or_comma(text)) }}
        end
    {% endif %}
{% endmacro %}


{# From 2001 to 2286, an epoch's size tells its unit. Other numbers, such as 20260131, are no epoch. #}
{% macro epoch_to_utc(number) %}
    {% set micros -%}
        cast(round({{ number }} * case
            when {{ number }} between 1e9 and 1e10 then 1e6
            when {{ number }} between 1e12 and 1e13 then 1e3
            when {{ number }} between 1e15 and 1e16 then 1e0
            when {{ number }} between 1e18 and 9e18 then 1e-3
        end) as bigint)
    {%- endset %}
    {{ return(mirror_judge.epoch_micros_to_utc(micros)) }}
{% endmacro %}
