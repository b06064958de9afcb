{# Each checked_<kind> macro returns the value in its usable form, or stops the build. #}

{% macro refuse_value(name, value, wanted) %}
    {# An address may hold a password. #}
    {% set shown = modules.re.sub('://[^" ]*@', '://', tojson(value, value | string)) %}
    {% do mirror_judge.stop(name ~ ' is ' ~ shown ~ '. Set it to ' ~ wanted ~ '.') %}
{% endmacro %}


{% macro checked_word(name, value, spec) %}
    {% set word = value | string | trim | lower %}
    {% if word not in spec.words %}
        {% do mirror_judge.refuse_value(name, value, spec.words | join(' or ')) %}
    {% endif %}
    {{ return(word) }}
{% endmacro %}


{% macro checked_flag(name, value, spec) %}
    {{ return(mirror_judge.checked_word(name, value, {'words': ['true', 'false']}) == 'true') }}
{% endmacro %}


{% macro checked_number(name, value, spec) %}
    {# Through text, because env_var() gives text and true is no number. #}
    {% set number = value | string | float(none) %}
    {% if number is none or not spec.min <= number <= spec.max %}
        {% do mirror_judge.refuse_value(name, value, 'a number from ' ~ spec.min ~ ' to ' ~ spec.max) %}
    {% endif %}
    {{ return(number) }}
{% endmacro %}


{% macro checked_mapping(name, value, example) %}
    {% if value is not mapping %}
        {% do mirror_judge.refuse_value(name, value, 'a mapping, such as ' ~ example) %}
    {% endif %}
    {{ return(value) }}
{% endmacro %}


{% macro checked_range(name, value, spec) %}
    {% if not mirror_judge.is_list(value) or value | length != 2
        or value | reject('number') | list or not value[0] < value[1] %}
        {% do mirror_judge.refuse_value(name, value, 'the lowest and the highest score, such as [1, 5]') %}
    {% endif %}
    {{ return(value) }}
{% endmacro %}


{% macro checked_patterns(name, value, spec) %}
    {% for key, pattern in mirror_judge.checked_mapping(name, value, "{acme: '^acme-'}").items() %}
        {% do mirror_judge.checked_pattern(name ~ '.' ~ key, pattern) %}
    {% endfor %}
    {{ return(value) }}
{% endmacro %}


{# Jinja cannot catch an engine's error, so the usual slips are looked for here, where the var can be named. #}
{% macro checked_pattern(name, pattern) %}
    {% if pattern is not string or not pattern %}
        {% do mirror_judge.refuse_value(name, pattern, 'a regular expression in quotes') %}
    {% endif %}
    {% set shape = namespace(text=modules.re.sub('(?s)\\\\[pPx][{]\\w+[}]|\\\\[^1-9]', 'x', pattern)) %}
    {% set shape.text = modules.re.sub('\\[\\^?\\]?[^\\]]*\\]', 'x', shape.text) %}
    {% if modules.re.search('[(][?]<?[=!]|\\\\[1-9]', shape.text) %}
        {% do mirror_judge.refuse_value(name, pattern, 'a regular expression without look-around or back-references, which DuckDB lacks') %}
    {% endif %}
    {% set has_stray_repeat = modules.re.search('(^|[(|])[*+]|(^|[|])[?]|[*+][*+]|[{](?![0-9]+,?[0-9]*[}])', shape.text) %}
    {% for _ in range(pattern.count('(')) %}
        {% set shape.text = modules.re.sub('[(][^()]*[)]', 'x', shape.text) %}
    {% endfor %}
    {% if has_stray_repeat or modules.re.search('[()\\[\\\\]', shape.text) %}
        {% do mirror_judge.refuse_value(name, pattern, 'a valid regular expression: close each bracket, and put a backslash before a literal ( [ { * + or ?') %}
    {% endif %}
    {{ return(pattern) }}
{% endmacro %}


{# Gives each named check a mapping from rubric_version, or default, to its limit. #}
{% macro checked_limits(name, value, spec) %}
    {% set limits = {} %}
    {% for check, given in mirror_judge.checked_mapping(name, value, '{position: 0.1}').items() %}
        {% if check not in mirror_judge.all_limits() %}
            {% do mirror_judge.stop(name ~ ' names ' ~ check ~ ', which is no check. Use one of: ' ~ mirror_judge.all_limits() | join(', ') ~ '.') %}
        {% endif %}
        {% for rubric, limit in (given if given is mapping else {'default': given}).items() %}
            {% set bounds = {'min': 0, 'max': 3650 if check == 'contract' else 1} %}
            {% do limits.setdefault(check, {}).update({rubric | string: mirror_judge.checked_number(name ~ '.' ~ check, limit, bounds)}) %}
        {% endfor %}
    {% endfor %}
    {{ return(limits) }}
{% endmacro %}


{% macro checked_name(name, value, spec=none) %}
    {% if value is none or value is boolean or value is float or (value is iterable and value is not string) or not value | string | trim %}
        {% do mirror_judge.refuse_value(name, value, 'a text, in quotes if it looks like a number') %}
    {% endif %}
    {{ return(value | string | trim) }}
{% endmacro %}


{% macro checked_names(name, value, spec=none) %}
    {% set names = [] %}
    {% for item in (value if mirror_judge.is_list(value) else [value]) %}
        {% do names.append(mirror_judge.checked_name(name, item)) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{% macro checked_grades(name, value, spec=none) %}
    {% set grades = mirror_judge.checked_names(name, value) | map('lower') | list %}
    {% if grades | length == 1 or grades | unique | list != grades %}
        {% do mirror_judge.refuse_value(name, value, 'two or more grades from the worst to the best, each once, such as [bad, fair, good]') %}
    {% endif %}
    {{ return(grades) }}
{% endmacro %}


{% macro is_list(value) %}
    {{ return(value is sequence and value is not string and value is not mapping) }}
{% endmacro %}


{% macro checked_gates(name, value, spec) %}
    {% set gates = [] %}
    {% for gate in mirror_judge.checked_names(name, value) %}
        {% if gate | lower in ['better', 'regression'] %}
            {% do mirror_judge.stop(name ~ ' lists ' ~ gate ~ ', which cannot be waived. Remove it, and choose what the launch must show in judge_launch_goal.') %}
        {% endif %}
        {% do gates.append(mirror_judge.checked_word(name, gate, {'words': (mirror_judge.gates() + mirror_judge.score_gates()) | reject('in', ['better', 'regression']) | unique | list})) %}
    {% endfor %}
    {{ return(gates) }}
{% endmacro %}


{% macro checked_encoding(name, value, spec) %}
    {% set encoding = value | string | trim | lower %}
    {% if encoding not in ['utf-8', 'utf-16', 'latin-1'] %}
        {% do mirror_judge.refuse_value(name, value, 'utf-8, utf-16 or latin-1, or build with the command mirror-judge, which reads any encoding') %}
    {% endif %}
    {{ return(encoding) }}
{% endmacro %}


{% macro checked_date(name, value, spec) %}
    {% set date = value | string | trim %}
    {% set is_short_month = modules.re.search('-(0[469]|11)-31|-02-3' ~ ('|-02-29' if date[:4] | int % 4 else ''), date) %}
    {% if is_short_month or not modules.re.fullmatch('[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])', date) %}
        {% do mirror_judge.refuse_value(name, date, 'a date such as 2026-03-31') %}
    {% endif %}
    {{ return(date) }}
{% endmacro %}


{% macro checked_alert_ids(name, value, spec) %}
    {% set ids = mirror_judge.checked_names(name, value) %}
    {% for id in ids if not modules.re.fullmatch('[0-9a-f]{8}-[0-9]{4}-[0-9]{2}-[0-9]{2}', id) %}
        {% do mirror_judge.refuse_value(name, id, 'a list of whole ids from judge_alerts, such as [3fa29c01-2026-03-31]') %}
    {% endfor %}
    {{ return(ids) }}
{% endmacro %}
